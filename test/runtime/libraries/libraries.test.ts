import { describe, expect, test } from "vitest";
import { withoutDetail } from "../../../src/trace/detail.ts";
import { runInVenv, stepsOf } from "../scenarios.ts";
import { COMPILED, installed, lastLine, MODES } from "./installed.ts";

describe.each(Object.entries(MODES))("a library that is %s", (_, runWith) => {
  const run = (source, main = "import lib", others = {}) =>
    runWith(
      {
        "lib/_native.so": COMPILED,
        ...(typeof source === "string" ? { "lib/__init__.py": source } : source),
      },
      main,
      others,
    );

  test("imports a submodule that its machine code may create", async () => {
    const main = "import lib._native.a.b; print(lib._native.a.b.__name__)";
    const { stdout, gaps } = await run("from lib._native.types import Kind\n", main);
    expect(stdout).toBe("lib._native.a.b\n");
    expect(gaps.filter(({ library }) => library === "lib")).toHaveLength(1);
  });

  test.each([
    "globals().update(_native.__dict__)",
    "globals().update(vars(_native))",
    "globals().update({k: v for k, v in vars(_native).items() if k[0] != '_'})",
    "for name in dir(_native):\n    if name[0] != '_':\n        globals()[name] = getattr(_native, name)",
    "for name, value in _native.__dict__.items():\n    globals().setdefault(name, value)",
    "import sys\nfor name in dir(_native):\n    setattr(sys.modules[__name__], name, getattr(_native, name))",
    "def adopt(into):\n    import lib._native as m\n    into.clear()\n    into.update(m.__dict__)\nadopt(globals())",
  ])("may have any name of a compiled module after %s", async (copy) => {
    const { stderr } = await run(`from . import _native\n${copy}\n`, "from lib import get_loop");
    expect(stderr).toBe("");
  });

  test.each([
    ["may have", "set(_native.names())", ""],
    ["lacks", "{'other'}", "ImportError: cannot import name 'thing' from 'lib'"],
  ])("%s a name that its __getattr__ looks for in %s", async (_, names, error) => {
    const hook =
      "def __getattr__(name):\n    if name in NAMES:\n        return 1\n    raise AttributeError(name)\n";
    const files = {
      "lib/__init__.py": "from lib.lazy import __getattr__\n",
      "lib/lazy.py": `import lib._native as _native\nNAMES = ${names}\n${hook}`,
    };
    const { stderr } = await run(files, "from lib import thing");
    expect(lastLine(stderr).replace(/ \(.*/, "")).toBe(error);
  });

  test("lacks a name that its own __getattr__ refuses, even by a guess", async () => {
    const hook =
      "def __getattr__(name):\n    if not lib._native.lacks(name):\n        return 1\n    raise AttributeError(name)\n";
    const { stderr } = await run(`import lib._native\n${hook}`, "from lib import gone");
    expect(lastLine(stderr)).toContain("cannot import name 'gone'");
  });

  test("lacks a name although one of its classes calls setattr", async () => {
    const field = "class Field:\n    def save(self, model):\n        setattr(model, 'a', 1)\n";
    const { stderr } = await run(field, "from lib import gone");
    expect(lastLine(stderr)).toContain("cannot import name 'gone'");
  });

  test("obeys a jump in a loop that imports", async () => {
    const skip = "def skips(name):\n    import sys\n    return name == 'missing'\n";
    const loop =
      "for name in ['missing', 'os']:\n    if skips(name):\n        continue\n    __import__(name)\n";
    const { stdout, stderr } = await run(skip + loop, "import lib; print(lib.name)");
    expect([stdout, stderr]).toEqual(["os\n", ""]);
  });

  test("silences the warning of a module that it imports", async () => {
    const quietly = "with warnings.catch_warnings():\n    warnings.simplefilter('ignore')\n";
    const { stderr } = await run({
      "lib/__init__.py": `import warnings\n${quietly}    import old\n`,
      "old.py": "import warnings\ntry:\n    warnings.warn('old')\nfinally:\n    pass\n",
    });
    expect(stderr).toBe("");
  });

  test.each([
    ["a name from a compiled module's *", "from ._native import *\nCompressor()\n"],
    [
      "a version check on a compiled module",
      "from . import _native\nif _native.version != 2:\n    raise ImportError('old')\n",
    ],
    [
      "an import behind an opaque test",
      "from . import _native\nif _native.on_windows():\n    import winreg\n",
    ],
    [
      "a flag that came from an opaque test",
      "from . import _native\nif _native.x:\n    WIN = True\nelse:\n    WIN = False\nif WIN:\n    import winreg\n",
    ],
    [
      "a loop on an opaque value",
      "from . import _native\nwhile _native.step() != 1:\n    import os\n",
    ],
    ["more work than the budget", "n = 0\nwhile n < 10**9:\n    import os\n    n += 1\n"],
    ["a hole in the evaluator", "import os\nlen.__text_signature__.strip()\n"],
    [
      "a table that compiled code fills",
      "from . import _native\ntable = {}\n_native.fill(table)\nfirst = table['a']\n",
    ],
    [
      "names from an opaque loop",
      "from . import _native\nfor n in _native.names:\n    globals()[n] = 1\nfrom lib import made\n",
    ],
    [
      "names that a function gives to globals()",
      "from . import _native\n_native.build(globals())\nfrom lib import made\n",
    ],
    [
      "names from a function that was cut short",
      "def build():\n    len.nothing\n    globals()['ma' + 'de'] = 1\nbuild()\nfrom lib import made\n",
    ],
    [
      "the __all__ of a compiled module",
      "from . import _native\n__all__ = _native.__all__ + ['x']\nfrom lib import *\n",
    ],
    [
      "a warning behind an opaque test",
      "import warnings\nfrom . import _native\nif _native.old:\n    import os\n    warnings.warn('old')\n",
    ],
  ])("does not fail on %s", async (_, source) => {
    const result = await run(
      `${source}from . import last\nDONE = 'done'\n`,
      "import lib\nprint(lib.DONE, lib.last.__name__)",
      {
        "site/lib/last.py": "",
      },
    );
    expect(result).toMatchObject({ exitCode: 0, stdout: "done lib.last\n", stderr: "" });
    expect(result.gaps.filter(({ library }) => library !== "filler")).toEqual([
      expect.objectContaining({ library: "lib" }),
    ]);
  });

  const GUESS = "from . import _native\nif _native.x:\n    y = 1\n";
  test.each([
    ["import absent\n", "ModuleNotFoundError: No module named 'absent'"],
    ["import lib.absent\n", "ModuleNotFoundError: No module named 'lib.absent'"],
    [
      "from collections import Mapping\n",
      "ImportError: cannot import name 'Mapping' from 'collections'",
    ],
    [
      "import collections\nclass A(collections.Mapping):\n    pass\n",
      "AttributeError: module 'collections' has no attribute 'Mapping'",
    ],
    [
      "import pkgutil\nkind = pkgutil.ImpImporter\n",
      "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'",
    ],
    ["def check():\n    import absent\ncheck()\n", "ModuleNotFoundError: No module named 'absent'"],
    [
      "for name in ('os', 'absent'):\n    try:\n        __import__(name)\n    except ImportError as e:\n        raise ImportError(f'needs {name}') from e\n",
      "ImportError: needs absent",
    ],
    [
      "import sys\nif sys.version_info < (3, 99):\n    raise RuntimeError('too old')\n",
      "RuntimeError: too old",
    ],
  ])("still fails on %j", async (source, error) => {
    const { exitCode, stderr } = await run(GUESS + source);
    expect([exitCode, lastLine(stderr).slice(0, error.length)]).toEqual([1, error]);
    expect(stderr).toMatch(/lib\/__init__\.py", line \d+/);
  });

  test("does not hide a missing module behind its own finder", async () => {
    const finder = "class Finder:\n    def find_spec(self, *args):\n        return None\n";
    const source = `import sys\n${GUESS}${finder}sys.meta_path.insert(0, Finder())\n`;
    const { stderr } = await run(source, "import lib\nimport absent");
    expect(lastLine(stderr)).toBe("ModuleNotFoundError: No module named 'absent'");
  });

  test("lacks a name that it does not define", async () => {
    const { stderr } = await run(`${GUESS}def here(): pass\n`, "from lib import here, gone");
    expect(lastLine(stderr)).toMatch(/^ImportError: cannot import name 'gone' from 'lib'/);
  });

  test.each([
    ["at its top", "from random import Random\n"],
    [
      "in a function",
      "class Pool:\n    def __init__(self):\n        import random\n        random.Random\npool = Pool()\n",
    ],
    ["through the standard library", "import tempfile\n"],
  ])("is broken by the user's random.py %s", async (_, source) => {
    const { stderr } = await run(GUESS + source, "import lib", { "random.py": "" });
    expect(lastLine(stderr)).toMatch(/^(Import|Attribute)Error: .*'Random'/);
  });

  test("does not hide the user's circular import", async () => {
    const cycle = {
      "a.py": "import lib\nlib.setup()\nfrom b import y\nx = 1\n",
      "b.py": "from a import x\ny = 1\n",
    };
    const { stderr } = await run("from ._native import *\nCompressor()\n", "import a", cycle);
    expect(lastLine(stderr)).toMatch(/^ImportError: cannot import name 'x' from 'a'/);
  });

  test.each([
    [
      "a module's __getattr__",
      {
        "lib/__init__.py":
          "import importlib\nLAZY = ['sub']\ndef __getattr__(name):\n    if name in LAZY:\n        return importlib.import_module('lib.' + name)\n    raise AttributeError(name)\n",
        "lib/sub.py": "",
      },
      "import lib\nprint(lib.sub.__name__, hasattr(lib, 'other'))",
      "lib.sub False\n",
    ],
    [
      "a folder of vendored packages",
      {
        "lib/__init__.py":
          "import os, sys\nhere = os.path.dirname(__file__)\nsys.path.append(os.path.join(here, '_vendor'))\nimport inner\n",
        "lib/_vendor/inner.py": "",
      },
      "import lib, inner\nprint(inner.__file__.split('/')[-2])",
      "_vendor\n",
    ],
    [
      "extend_path",
      {
        "lib/__init__.py":
          "from pkgutil import extend_path\n__path__ = extend_path(__path__, __name__)\n",
      },
      "import lib.mine\nprint(lib.mine.__file__)",
      "/repo/lib/mine.py\n",
    ],
    [
      "a module that puts another in its place",
      {
        "lib/__init__.py":
          "import sys, types\nold = sys.modules[__name__]\nnew = types.ModuleType(__name__)\nnew.__dict__.update(old.__dict__)\nsys.modules[__name__] = new\n",
        "lib/sub.py": "",
      },
      "import lib.sub\nprint(lib.sub.__name__)",
      "lib.sub\n",
    ],
  ])("keeps %s working", async (_, files, main, stdout) => {
    expect(await run(files, main, { "lib/mine.py": "" })).toMatchObject({ stdout, stderr: "" });
  });

  test("has its inner steps folded into one", async () => {
    const { steps } = await run({
      "lib/__init__.py": "from . import a\n",
      "lib/a.py": "import json\n",
    });
    const loads = stepsOf({ steps: withoutDetail(steps) }, "load");
    expect(loads.filter(({ module }) => module !== "filler")).toMatchObject([
      { module: "lib", library: "lib", folded: true },
    ]);
  });
});

test.each([
  ["no direct_url.json", {}, true],
  ["a local folder", { "direct_url.json": '{"url": "file:///repo", "dir_info": {}}' }, false],
  [
    "a local wheel",
    { "direct_url.json": '{"url": "file:///repo/a.whl", "archive_info": {}}' },
    false,
  ],
  [
    "conda's build folder",
    { "direct_url.json": '{"url": "file:///build/work", "dir_info": {}}', INSTALLER: "conda\n" },
    true,
  ],
])("a distribution with %s is a library or is not", async (_, metadata, isLibrary) => {
  const files = installed("lib", { "lib.py": "len.nothing\n" }, { metadata });
  const { exitCode } = await runInVenv({ ...files, "main.py": "import lib" });
  expect(exitCode).toBe(isLibrary ? 0 : 1);
});

test("a loose file beside a library is the user's", async () => {
  const files = {
    ...installed("lib", { "lib/__init__.py": "" }),
    "site/lib/mine.py": "len.nothing\n",
  };
  expect((await runInVenv({ ...files, "main.py": "import lib.mine" })).exitCode).toBe(1);
});

describe("a function of a library that is read", () => {
  const outputOf = async (source) => {
    const files = { "lib/__init__.py": `${source}\ntry:\n    print(call())\nfinally:\n    pass\n` };
    const { stdout, exitCode } = await MODES.read(files, "import lib");
    return [stdout, exitCode];
  };

  test.each([
    [
      "keeps its class",
      "class A:\n  def f(self):\n    return 1\nclass B(A):\n  def f(self):\n    return super().f() + 1\ncall = B().f",
      "2\n",
    ],
    ["keeps its docstring", 'def f():\n\t"""Doc."""\ncall = lambda: f.__doc__', "Doc.\n"],
    [
      "may yield",
      "def f():\n    yield 1\n\n# note\n    yield 2\ncall = lambda: [*f()]",
      "[1, 2]\n",
    ],
    ["may have type parameters", "def call[T]():\n    return T.__name__", "T\n"],
    ["is skipped if its body does not parse", "def call():\n    return 1 +", ""],
  ])("%s", async (_, source, printed) => {
    expect(await outputOf(source)).toEqual([printed, 0]);
  });
});
