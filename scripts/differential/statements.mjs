// Python that imports things, and that prints what it learns about the import system.
import { indent, INNER_NAMES, lines } from "./draft.mjs";

export function guarded(statement) {
  return `try:\n${indent(statement)}\nexcept Exception as error:\n    print(type(error).__name__, error)`;
}

export function importStatement(draft) {
  const { random } = draft;
  const [name, inner] = [draft.moduleName(), random.pick(INNER_NAMES)];
  const forms = [
    ...[`import ${name}`, `import ${name}`, `import ${name}`, `import ${name}`],
    `import ${name} as module\nprint(module)`,
    `import ${name}.${inner}`,
    `from ${name} import ${random.pick([inner, "VALUE", "VALUE", "absent", "hello as hi"])}`,
    `from ${name} import *\nprint([name for name in dir() if name in ("core", "VALUE", "_own")])`,
    `from . import ${inner}`,
    `from .${inner} import VALUE`,
    `from .. import ${inner}`,
    `from ..${inner} import *`,
    `import ${name}\nprint(${name}.${random.pick(["VALUE", "absent", inner])})`,
    `print(__import__("${name}", fromlist=${random.pick(["[]", '["*"]', `["${inner}"]`])}))`,
    `import importlib\nprint(importlib.import_module(".${inner}", "${name}").__name__)`,
  ];
  return random.pick(forms);
}

const SPEC_FIELDS = ["name", "origin", "parent", "cached", "has_location"];

function aboutModule(draft) {
  const { random } = draft;
  const name = draft.moduleName();
  const field = random.pick(SPEC_FIELDS);
  const attribute = random.pick(["__package__", "__file__", "__path__", "__doc__", "__cached__"]);
  return random.pick([
    `import importlib.util\nspec = importlib.util.find_spec("${name}")\nprint(spec and (spec.${field}, type(spec.loader).__name__))`,
    `import importlib.util\nprint(importlib.util.find_spec("${name}"))`,
    `from importlib.machinery import PathFinder\nprint(PathFinder.find_spec("${name}", ["${draft.root()}"]))`,
    `import ${name} as module\nprint(module.${attribute}, module.__spec__.${field})`,
    `import ${name} as module\nprint(sorted(vars(module)))`,
    `import importlib, ${name}\nprint(importlib.reload(${name}))`,
    `import sys, ${name}\ndel sys.modules["${name}"]\nimport ${name}`,
    `import sys\nsys.modules["${name}"] = None\nimport ${name}`,
    `import pkgutil, ${name}\nprint([(m.name, m.ispkg) for m in pkgutil.iter_modules(${name}.__path__)])`,
    `import pkgutil\nprint([m.name for m in pkgutil.walk_packages(["${draft.root()}"], onerror=print)])`,
    `import pkgutil\nprint(pkgutil.get_data("${name}", "data.txt"))`,
    `import runpy\nprint(runpy.run_module("${name}")["__name__"])`,
    `import importlib.resources\nprint(importlib.resources.files("${name}"))`,
    `import importlib.metadata\nprint(importlib.metadata.version("${name}"))`,
    `import importlib.util as util\nspec = util.spec_from_file_location("loose", "${draft.root()}/${name}.py")\nspec.loader.exec_module(util.module_from_spec(spec))`,
    `open("/repo/src/late.py", "w").close()\nimport importlib\nimportlib.invalidate_caches()\nimport late`,
  ]);
}

function aboutInterpreter(draft) {
  const root = draft.root();
  return draft.random.pick([
    "import sys\nprint(sys.prefix, sys.exec_prefix, sys.base_prefix, sys.base_exec_prefix)",
    "import sys\nprint(sys.executable, sys._base_executable, sys.argv, sys.platlibdir)",
    "import sys\nprint(sys.flags.no_site, sys.flags.no_user_site, sys.flags.isolated, sys.warnoptions)",
    // On Windows we model a console, and the real run writes to a file.
    `import sys\nprint(sys.flags.utf8_mode, sys.getfilesystemencoding()${draft.isWindows ? "" : ", sys.stdout.encoding"})`,
    "import site\nprint(site.getsitepackages(), site.ENABLE_USER_SITE, site.PREFIXES)",
    "import site\nprint(site.getusersitepackages(), site.USER_BASE)",
    "import sysconfig\nprint(sysconfig.get_path('purelib'), sysconfig.get_path('scripts'))",
    "print(__name__, __package__, __spec__ and __spec__.name, globals().get('__file__'), __debug__)",
    "import sys\nprint({p: f for p, f in sys.path_importer_cache.items() if sys.base_prefix not in p})",
    `import os\nprint(os.getcwd(), os.path.realpath("/repo/link/.."), sorted(os.listdir("${root}")))`,
    `import pathlib\nprint(sorted(p.name for p in pathlib.Path("${root}").glob("*/*.py")))`,
    `import site\nsite.addsitedir("${root}")`,
    `import sys\nsys.path.insert(0, "${root}")`,
    `import sys\nsys.path.append("${root}")`,
    `import os\nos.chdir("${root}")`,
    "import sys\ndel sys.path[0]",
  ]);
}

export function mainProgram(draft) {
  const { random } = draft;
  const statement = () => {
    const make = random.pick([importStatement, importStatement, aboutModule, aboutInterpreter]);
    return random.chance(0.9) ? guarded(make(draft)) : make(draft);
  };
  const lazy = `lazy import ${draft.moduleName()} as later\nprint("not yet")\nprint(later.__name__)`;
  const ending = random.usually([], 0.06, ["raise SystemExit('bye')", "exit(5)", "1 / 0"]);
  const isLazy = random.chance(draft.minor >= 15 ? 0.15 : 0.005);
  return lines(random.several(2, 7, statement), isLazy ? lazy : [], ending);
}
