import { describe, expect, test } from "vitest";
import { stateAt } from "../../src/trace/state.ts";
import { inside, runInVenv, stepsOf } from "./scenarios.ts";

const importOf = (run, name) => stepsOf(run, "import").find(({ module }) => module === name);

describe("a finder that an import line installs", () => {
  const files = {
    "site/x.pth": "import hook; hook.install()\n",
    "site/hook.py": [
      "import sys, importlib.util",
      "class Finder:",
      "    def find_spec(self, name, path, target=None):",
      "        if name == 'm':",
      "            return importlib.util.spec_from_file_location(name, '/repo/src/m.py')",
      "def install():",
      "    sys.meta_path.append(Finder())",
    ].join("\n"),
    "src/m.py": "",
    "main.py": "import m\n",
  };

  test("is walked, and joins sys.meta_path at its own line", async () => {
    const run = await runInVenv(files, { python: "3.15" });
    const steps = inside(run, stepsOf(run, "import-line")[1]);
    const walked = steps.filter(({ kind }) => kind === "statement").map(({ at }) => at.line);
    expect(walked).toEqual([1, 2, 3, 6, 7]);

    const joins = steps.find(({ kind }) => kind === "finders-changed");
    expect(joins).toMatchObject({ added: ["Finder"], beforePathFinder: false, at: { line: 7 } });
    const index = run.steps.indexOf(joins);
    expect(stateAt(run.steps, index - 1).metaPath).toHaveLength(3);
    expect(stateAt(run.steps, index).metaPath).toHaveLength(4);
  });

  test("is asked after the others, and its answer shows", async () => {
    const run = await runInVenv(files, { python: "3.15" });
    const asked = inside(run, importOf(run, "m")).filter(({ kind }) => kind === "finder");
    expect(asked.map(({ finder, answer, origin }) => [finder, answer, origin])).toEqual([
      ["BuiltinImporter", "none", undefined],
      ["FrozenImporter", "none", undefined],
      ["PathFinder", "none", undefined],
      ["Finder", "module", "/repo/src/m.py"],
    ]);
    expect(inside(run, asked[3]).map(({ at }) => at.line)).toEqual([4, 5]);
  });
});

test.each([
  ["m", { "m.py": "", "site/m.py": "" }, "site-packages/m.py", "later-entry"],
  ["m", { "m.py": "", "m/__init__.py": "" }, "/repo/m.py", "same-folder"],
  ["m", { "m/x.py": "", "site/m.py": "" }, "/repo/m", "bare-folder"],
  ["random", { "random.py": "" }, "python3.13/random.py", "later-entry"],
  ["itertools", { "itertools.py": "" }, "/repo/itertools.py", "built-in"],
  ["runpy", { "runpy.py": "" }, "/repo/runpy.py", "frozen"],
  ["os", { "os.py": "" }, "/repo/os.py", "already-loaded"],
])("import %s with %j names the loser", async (name, files, ending, reason) => {
  const run = await runInVenv({ ...files, "main.py": `import ${name}\n` });
  const losers = stepsOf(run, "candidate-lost");
  expect(losers.map((step) => [step.candidate.endsWith(ending), step.reason])).toEqual([
    [true, reason],
  ]);
});

test.each([
  ["m.pyi", "stub"],
  ["M.py", "letter-case"],
  ["M/__init__.py", "letter-case"],
  ["m.cpython-38-x86_64-linux-gnu.so", "other-abi"],
  ["__pycache__/m.cpython-313.pyc", "cache-only"],
])("%s is a near miss for m", async (file, reason) => {
  const run = await runInVenv({ [file]: "", "main.py": "import m\n" });
  expect(stepsOf(run, "near-miss").map((step) => step.reason)).toEqual([reason]);
});

test("a standard import is folded, unless a local file runs inside it", async () => {
  const main = "import secrets\n";
  expect(importOf(await runInVenv({ "main.py": main }), "secrets").folded).toBe(true);
  const shadowed = await runInVenv({ "main.py": main, "hmac.py": "compare_digest = None\n" });
  expect(importOf(shadowed, "secrets").folded).toBe(false);
});

describe("compiled code", () => {
  const base64 = (...bytes) => ({
    base64: Buffer.from([...bytes, ...Array(80).fill(0)]).toString("base64"),
  });

  test.each([
    ["m.abi3.so", base64(0x7f, 0x45, 0x4c, 0x46)],
    ["m.pyc", base64(0xf3, 0x0d, 0x0d, 0x0a)],
  ])("in %s is opaque, and the run goes on with a gap", async (name, entry) => {
    const run = await runInVenv({ [name]: entry, "main.py": "from m import thing\nprint('on')\n" });
    expect(run).toMatchObject({ exitCode: 0, stdout: "on\n" });
    expect(run.modules.m.file).toBe(`/repo/${name}`);
    expect(run.gaps).toEqual([
      { message: expect.stringContaining(name), at: { file: "/repo/main.py", line: 1 } },
    ]);
  });
});

test("a module without a __spec__ still lacks attributes in the usual way", async () => {
  const run = await runInVenv({ "m.py": "", "main.py": "import m\ndel m.__spec__\nm.gone\n" });
  expect(run.stderr).toMatch(/AttributeError: module 'm' has no attribute 'gone'\n$/);
});
