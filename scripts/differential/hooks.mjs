// Finders, loaders and path hooks, put together from parts.
import { indent, lines, TOP_NAMES } from "./draft.mjs";

const PREAMBLE = `import os, sys
from importlib import machinery, util`;

function loaderClass(random) {
  const create = random.usually("def create_module(self, spec):\n    return None", 0.25, [
    "def create_module(self, spec):\n    return type(sys)(spec.name, 'made')",
    "def create_module(self, spec):\n    return type('Thing', (), {'__repr__': lambda _: 'it'})()",
    "pass",
  ]);
  const execute = random.usually("def exec_module(self, module):\n    module.VALUE = 2", 0.4, [
    "def exec_module(self, module):\n    exec('print(__name__, __package__)', vars(module))",
    "def exec_module(self, module):\n    raise RuntimeError('loader')",
    "def exec_module(self, module):\n    sys.modules[module.__name__] = os",
    "def load_module(self, name):\n    return sys.modules.setdefault(name, type(sys)(name))",
  ]);
  return `class Loader:
${indent(create)}
${indent(execute)}

class Noisy(machinery.SourceFileLoader):
    def exec_module(self, module):
        print("loading", self.name, self.is_package(self.name))
        super().exec_module(module)`;
}

function answer(draft) {
  const { random } = draft;
  const root = draft.root();
  const sources = Object.keys(draft.files).filter((path) => path.endsWith(".py"));
  const file = random.pick([...sources, "/repo/gone.py"]);
  return random.pick([
    `return util.spec_from_file_location(name, "${file}")`,
    `return util.spec_from_file_location(name, "${file}", loader=Noisy(name, "${file}"))`,
    `return util.spec_from_file_location(name, "${file}", submodule_search_locations=[])`,
    `return machinery.PathFinder.find_spec(name, ["${root}"])`,
    `return machinery.ModuleSpec(name, Loader(), origin="made up", is_package=True)`,
    `return util.spec_from_loader(name, Loader())`,
    `spec = machinery.ModuleSpec(name, None)\nspec.submodule_search_locations = ["${root}/ns"]\nreturn spec`,
    `spec = machinery.PathFinder.find_spec(name)\nif spec and spec.origin:\n    spec.loader = util.LazyLoader(spec.loader)\nreturn spec`,
    `sys.path.append("${root}")`,
    random.pick([
      "return machinery.ModuleSpec(name, None)",
      "return util.find_spec('os.path')",
      "return machinery.ModuleSpec('other', Loader())",
      "raise ModuleNotFoundError('blocked', name=name)",
      "raise KeyError(name)",
      "return False",
    ]),
  ]);
}

function findMethod(draft, signature) {
  const { random } = draft;
  const wanted = [random.pick(TOP_NAMES), draft.moduleName()];
  draft.moduleNames.push(...wanted);
  const body = [
    `if name.partition(".")[0] in ${JSON.stringify(TOP_NAMES)}:`,
    `    print("asked", name${signature.includes("path") ? ", path and list(path)" : ""})`,
    `if name in ${JSON.stringify(wanted)}:`,
    indent(answer(draft)),
  ];
  return `${signature}:\n${indent(body.join("\n"))}`;
}

function metaFinder(draft) {
  const { random } = draft;
  const [signature, finder] = random.pick([
    ["def find_spec(self, name, path, target=None)", "Finder()"],
    ["@classmethod\ndef find_spec(cls, name, path=None, target=None)", "Finder"],
    ["@staticmethod\ndef find_spec(name, *rest)", "Finder"],
  ]);
  const legacy =
    "def find_module(self, name, path=None):\n    return Loader() if name == 'beta' else None";
  const isLegacy = finder === "Finder()" && random.chance(0.2);
  const base = random.usually("", 0.2, ["(__import__('importlib.abc').abc.MetaPathFinder)"]);
  return [
    `class Finder${base}:\n${indent(isLegacy ? legacy : findMethod(draft, signature))}`,
    random.pick([
      `sys.meta_path.append(${finder})`,
      `sys.meta_path.insert(0, ${finder})`,
      `sys.meta_path = sys.meta_path[:2] + [${finder}] + sys.meta_path[2:]`,
    ]),
  ];
}

function pathHook(draft) {
  return [
    `class EntryFinder:
    def __init__(self, entry):
        if not entry.endswith("placeholder"):
            raise ImportError(entry)
    def __repr__(self):
        return "EntryFinder()"
${indent(findMethod(draft, "def find_spec(self, name, target=None)"))}`,
    draft.random.pick([
      "sys.path_hooks.append(EntryFinder)",
      "sys.path_hooks.insert(0, EntryFinder)",
    ]),
    draft.random.pick(["sys.path.append('placeholder')", "sys.path.insert(0, '/placeholder')"]),
  ];
}

function suffixHook({ random }) {
  const suffixes = random.pick(['[".pyi", ".py"]', '[".py", ".pyw", ".txt"]']);
  return [
    `plain = machinery.FileFinder.path_hook((machinery.SourceFileLoader, ${suffixes}))
def hook(entry):
    if entry.startswith(sys.base_prefix):
        raise ImportError(entry)
    return plain(entry)
sys.path_hooks.insert(0, hook)`,
    random.pick(["sys.path_importer_cache.clear()", ""]),
  ];
}

function importWrapper() {
  return `import builtins
def wrapper(name, globals=None, locals=None, fromlist=(), level=0, original=builtins.__import__):
    if name.partition(".")[0] in ${JSON.stringify(TOP_NAMES)}:
        print("import", name, fromlist, level)
    return original(name, globals, locals, fromlist, level)
builtins.__import__ = wrapper`;
}

export function addHook(draft) {
  const { random, sites } = draft;
  const make = random.usually(metaFinder, 0.4, [pathHook, pathHook, suffixHook, importWrapper]);
  const name = `_hook${random.between(1, 9)}`;
  draft.add(`${sites[0]}/${name}.py`, lines(PREAMBLE, loaderClass(random), make(draft)));
  draft.add(`${sites[0]}/${name}.pth`, lines(`import ${name}`));
}
