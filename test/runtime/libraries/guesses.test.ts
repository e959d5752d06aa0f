import { expect, test } from "vitest";
import { runInVenv } from "../scenarios.ts";

const run = (source) =>
  runInVenv({
    "main.py": `import ext\n${source}\nprint("end")\n`,
    "ext.so": "\x7fELF".padEnd(64, "\0"),
  });

test("a subclass of property can set its own name", async () => {
  const source =
    "class P(property):\n    def __init__(s, f): s.__name__ = 'x'\nprint(P(len).__name__)";
  for (const python of ["3.12", "3.13"]) {
    expect(await runInVenv({ "main.py": source }, { python })).toMatchObject({
      stdout: "x\n",
      gaps: [],
    });
  }
});

test.each([
  "import linecache\nwhile linecache.cache.setdefault('a', 1) != 1: pass",
  "while True:\n    if ext.poll() == 1: break",
  "def name():\n    while ext.taken() != 1: pass\nfor _ in range(900): name()",
  "from ext import *\nCompressor",
  "assert ext.f() == 3",
  "if ext.f() != 3:\n    raise SystemExit(2)",
  "if ext.on_windows():\n    import winreg",
  "n = len(ext.items)\nshare = 1 / n",
  "def share(n):\n    return 1 / n\nshare(len(ext.items))",
  "def count():\n    return len(ext.items)\nn = count()\n[1][n + 1]",
  "for item in ext.items:\n    last = item\nlast",
  "found = []\nfor item in ext.items:\n    found.append(item)\nfound[0]",
  "import sys\nsys.path.insert(0, str(ext.folder))\nimport elsewhere",
  "ext.save('out.txt')\nopen('out.txt')",
  "class A: pass\na = A()\next.fill(a)\na.filled",
  "x = None\ndef later():\n    global x\n    x = [1]\next.call(later)\nx[0]",
  "table = {}\ntable.update(ext.table())\ntable['a']",
  "items = []\nitems.extend(list(ext.items))\nitems[2]",
  "import os\nos.environ.update(ext.table())\nos.environ['A']",
  "class A: pass\na = A()\na.size = len(ext.items)\n1 / a.size",
  "sizes = {'a': 0}\nsizes['a'] += len(ext.items)\n1 / sizes['a']",
  "seen = {}\n@ext.hook\ndef note():\n    seen['a'] = 1\next.go()\nseen['a']",
  "seen = {}\nclass A(ext.Base):\n    def run(self):\n        seen['a'] = 1\nA().start()\nseen['a']",
  "heap = []\next.push(heap, 1)\nheap[0]",
  "def check():\n    if ext.version == 2:\n        return\n    raise ValueError('old')\ncheck()",
  "try:\n    [][len(ext.items)]\nexcept IndexError:\n    raise SystemExit(1)",
  "try:\n    raise ext.Error('x')\nexcept ext.Error:\n    pass",
])("the program goes on after %j", async (source) => {
  const { exitCode, stdout, stderr, gaps } = await run(source);
  expect({ exitCode, stdout, stderr }).toEqual({ exitCode: 0, stdout: "end\n", stderr: "" });
  expect(gaps.length).toBeGreaterThan(0);
});

test.each([
  ["if ext.x:\n    pass\nimport absent", "ModuleNotFoundError"],
  ["n = len(ext.items)\n1 / 0", "ZeroDivisionError"],
  ["n = len(ext.items)\nn = 0\n1 / n", "ZeroDivisionError"],
  ["f = ext.f\nitems = []\nitems.append(f())\nitems[1]", "IndexError"],
  ["print(ext.f())\nundefined", "NameError"],
  ["def main():\n    print(ext.f())\n    raise ValueError('mine')\nmain()", "ValueError"],
  [
    "def main():\n    if ext.x == 1:\n        return\n    import absent\nmain()",
    "ModuleNotFoundError",
  ],
  ["import os\nprint(len(ext.items), os.nothing)", "AttributeError"],
])("the program's own error in %j stands", async (source, error) => {
  const { exitCode, stderr } = await run(source);
  expect([exitCode, stderr.trimEnd().split("\n").at(-1).split(":")[0]]).toEqual([1, error]);
});
