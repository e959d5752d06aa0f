import { describe, expect, test } from "vitest";
import { COMPILED, lastLine, MODES } from "./installed.ts";

const THIS = "import sys\nme = sys.modules[__name__]\n";
const REFUSES = "def __getattr__(name):\n    raise AttributeError(name)\n";
const COPY = "for name in _native.names():\n    setattr(me, name, 1)\n";

describe.each(Object.entries(MODES))("a library that is %s", (_, runWith) => {
  const run = (source, main, others = {}) =>
    runWith({ "lib/_native.so": COMPILED, "lib/__init__.py": source, ...others }, main);

  test.each([
    ["an assignment expression", "if made := 1:\n    pass\n"],
    ["a chain that starts with an attribute", "import os\nos.other = made = 1\n"],
    [
      "an attribute that a branch gives to a standard module",
      "import os\nif not hasattr(os, 'made'):\n    os.made = 1\nfrom os import made\n",
    ],
    [
      "a list that rests on a guess",
      "from . import _native\nnames = list(_native.names)\nglobals().update((name, 1) for name in names)\n",
    ],
    [
      "a function that is cut short while it holds its caller's globals",
      "import sys\ndef fill():\n    into = sys.modules['lib'].__dict__\n    len.nothing\n    into['ma' + 'de'] = 1\nfill()\n",
    ],
    ["a __getattr__ that could not be made", "__getattr__ = len.nothing\n"],
    ["a chain on a continued line", "first = \\\n    made = 1\n"],
    ["a loop whose header is continued", "for first, \\\n    made in [(1, 2)]:\n    pass\n"],
    [
      "a continued global statement",
      "def make():\n    global first, \\\n        made\n    made = 1\nmake()\n",
    ],
    ["a chain that starts with an item", "table = {}\ntable['a'] = made = 1\n"],
    [
      "an assignment whose value changes the module",
      `from .other import NAMES\n${THIS}done = list([setattr(me, name, 1) for name in NAMES])\n`,
    ],
    ["a loop over an alias of the module", `from . import _native\n${THIS}${COPY}`],
    [
      "such a loop in a block, beside a __getattr__",
      `from . import _native\nimport sys\n${REFUSES}if 1:\n    me = sys.modules[__name__]\n    for name in _native.names():\n        setattr(me, name, 1)\n`,
    ],
    [
      "a function that is handed the calling module",
      "from . import _native\ndef fill(into):\n    for name in _native.names():\n        setattr(into, name, 1)\ndef caller():\n    return __import__('lib')\nfill(caller())\n",
    ],
    [
      "compiled code that is handed the module",
      "import sys\nfrom . import _native\n_native.fill(sys.modules[__name__])\n",
    ],
    [
      "a copy of a module that is only partly known",
      "from . import partial\nglobals().update({name: 1 for name in dir(partial) if name[0] != '_'})\n",
    ],
  ])("offers a name from %s", async (_, source) => {
    const others = {
      "lib/partial.py": "from ._native import *\n",
      "lib/other.py": "NAMES = ['made']\n",
    };
    expect((await run(source, "from lib import made", others)).stderr).toBe("");
  });

  test.each([
    ["an exec with its own namespace", "def load(text):\n    exec(text, space)\n"],
    [
      "a __getattr__ that looks in a table, in a module that has a name for itself",
      `${THIS}table = {}\nfor key in "ab":\n    table[key] = 1\ndef __getattr__(name):\n    if name in table:\n        return 1\n    raise AttributeError(name)\n`,
    ],
    ["a setattr on an argument", "def put(module, name):\n    setattr(module, name, 1)\n"],
  ])("lacks a name in spite of %s", async (_, source) => {
    const { stderr } = await run(source, "from lib import gone");
    expect(lastLine(stderr)).toContain("cannot import name 'gone'");
  });

  const MACHINE_CODE = { "lib/_native.so": `${COMPILED}\0lib.errors\0Made\0` };
  test.each([
    ["names it", "lib.errors", { ...MACHINE_CODE, "lib/errors.py": "x = 1\n" }],
    ["has a stub", "lib.errors", { "lib/errors.py": "", "lib/errors.pyi": "class Made: ...\n" }],
    ["has only a stub", "lib.part", { "lib/part/__init__.pyi": "Made: int\n" }],
  ])("has a name that machine code adds to a module, if it %s", async (_, module, files) => {
    const main = `from ${module} import Made\nfrom ${module} import Gone`;
    const { stderr } = await run("from . import _native\n", main, files);
    expect(lastLine(stderr)).toContain("cannot import name 'Gone'");
  });

  test.each([
    ["has", {}, ""],
    ["lacks", { "lib/part.cpython-27-other.so": COMPILED }, "No module named 'lib.part'"],
  ])("%s a submodule with a stub, beside %j", async (_, files, error) => {
    const stub = { "lib/part.pyi": "", ...files };
    const { stderr } = await run("from . import _native\n", "from lib.part import Made", stub);
    expect(lastLine(stderr).replace(/^\w+: /, "")).toBe(error);
  });

  test("lists in its one gap the names that other code takes on trust", async () => {
    const main = "from lib import known, one\nimport lib\nlib.two";
    const { gaps } = await run(
      "from ._native import *\nfrom ._native import own\nknown = 1\n",
      main,
    );
    expect(gaps.filter(({ library }) => library === "lib")).toMatchObject([
      { assumedNames: ["lib.one", "lib.two"] },
    ]);
  });

  test("registers a module under a name that a loop works out", async () => {
    const loop =
      "import sys\nfor name in ['a', 'b']:\n    name = name.upper()\n    sys.modules['lib.' + name] = sys\n";
    expect((await run(loop, "import lib.A, lib.B")).stderr).toBe("");
  });

  test("registers a module when one of its classes is called", async () => {
    const source =
      "import sys\nclass Alias:\n    def __init__(self, name):\n        sys.modules.setdefault(name, sys)\next = Alias('lib.ext')\n";
    expect((await run(source, "import lib.ext")).stderr).toBe("");
  });

  test("probes and copies standard names, and uses the flags of re", async () => {
    const source = `import re, typing
globals().update({name: getattr(typing, name) for name in ["Any", "Nothing"] if hasattr(typing, name)})
if re.match("a", "A", re.I | re.VERBOSE):
    import json
`;
    const main =
      "import lib, re, typing\nprint(lib.Any is typing.Any, hasattr(lib, 'json'), repr(re.I))";
    expect((await run(source, main)).stdout).toBe("True True re.IGNORECASE\n");
  });
});

test.each([
  ["__all__ = [\n  'known',  # one\n]", "cannot import name 'other'"],
  ["__all__ = [name for name in dir() if name[0] != '_']", ""],
])("a library that is read takes through * only what %j can list", async (all, error) => {
  const inner = { "lib/inner.py": `from ._native import *\nknown = 1\n${all}\n` };
  const { stderr } = await MODES.read(
    { "lib/_native.so": COMPILED, "lib/__init__.py": "from .inner import *\n", ...inner },
    "from lib import known, other",
  );
  expect(stderr.match(/cannot import name '\w+'/)?.[0] ?? stderr).toBe(error);
});

test("a library that is read can import much of the standard library after a lot of work", async () => {
  const work = "for n in range(9999):\n    import os\n".repeat(5);
  // Each search then costs steps, as it does with setuptools' finder in place.
  const finder = "class Finder:\n    def find_spec(self, *args):\n        sum(range(200))\n";
  const files = {
    "lib/__init__.py": `from . import hook\n${work}import asyncio, wave\n`,
    "lib/hook.py": `import sys\n${finder}sys.meta_path.insert(0, Finder())\n`,
  };
  const main = "import lib, sys\nprint('wave' in sys.modules)";
  expect((await MODES.read(files, main)).stdout).toBe("True\n");
});

test.each([
  [
    "the annotations of a function that it calls",
    "def load(kind: print('ran')):\n    import json\nload(1)\n",
  ],
  [
    "a plain assignment, though it has a name for itself",
    `${THIS}class Loud:\n    print('ran')\nkinds = list([Loud])\n`,
  ],
  ["a module's __getattr__ to take a name that the module has", "from .hooked import known\n"],
])("a library that is read does not run %s", async (_, source) => {
  const hooked = "known = 1\ndef __getattr__(name):\n    print('ran')\n    raise AttributeError\n";
  const files = { "lib/__init__.py": source, "lib/hooked.py": hooked };
  expect(await MODES.evaluated(files, "import lib")).toMatchObject({ stdout: "ran\n" });
  expect(await MODES.read(files, "import lib")).toMatchObject({ stdout: "", stderr: "" });
});

test("a library that is read knows all its names, though one loop makes many costly classes", async () => {
  const names = Array.from({ length: 20 }, (_, index) => `Kind${index}`);
  const classes = names.map((name) => `class ${name}:\n    for n in range(300):\n        pass\n`);
  const loop = `for kind in (${names}):\n    setattr(me, kind.__name__.upper(), 1)\n`;
  const files = { "lib/__init__.py": `${THIS}${classes.join("")}${loop}` };
  const { stderr } = await MODES.read(files, "from lib import KIND19, GONE");
  expect(lastLine(stderr)).toContain("cannot import name 'GONE'");
});

test("a library that is read still asks the __getattr__ of the user's own module", async () => {
  const mine = "known = 1\ndef __getattr__(name):\n    print(name)\n    raise AttributeError\n";
  const files = { "lib/__init__.py": "from mine import known\n" };
  const { stdout } = await MODES.read(files, "import lib", { "mine.py": mine });
  expect(stdout).toBe("__path__\n");
});
