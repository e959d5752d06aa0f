import { describe, expect, test } from "vitest";
import { diagnose } from "../../src/index.ts";
import { library, repo, SITE } from "./scenarios.ts";

const firstFinding = async (files, settings = {}) => (await diagnose(repo(files, settings)))[0];

describe("a file with a standard module's name, which no Python code imports", () => {
  const machineCode = { base64: btoa("\x7fELF".padEnd(64, "\0")) };
  const libraries = {
    ...library("fast", { "fast.abi3.so": machineCode }),
    ...library("plain", { "plain.py": "" }),
  };

  test.each([
    ["random.py", "import fast", ["warning"]],
    ["secrets/__init__.py", "import fast", ["warning"]],
    ["lib/random.py", "import sys\nsys.path.insert(0, 'lib')\nimport fast", ["warning"]],
    ["lib/random.py", "import sys\nsys.path.append('lib')\nimport fast", []],
    ["lib/random.py", "import random, sys\nsys.path.insert(0, 'lib')\nimport fast", []],
    ["random.py", "import plain, _json", ["note"]],
    ["turtle.py", "import fast", ["note"]],
    ["test.py", "import fast", []],
    ["os.py", "import fast", []],
    ["random/data.py", "import fast", []],
  ])("%s with %j gives %j", async (file, program, severities) => {
    const findings = await diagnose(repo({ ...libraries, [file]: "", "main.py": program }));
    const own = findings.filter(({ kind }) => kind === "stdlib-shadowed");
    expect(own.map(({ severity }) => severity)).toEqual(severities);
  });

  test("may be the script itself", async () => {
    const files = { ...libraries, "random.py": "import fast" };
    const { detail, instead } = await firstFinding(files, {
      command: ".venv/bin/python random.py",
    });
    expect(detail).toContain("compiled code from `fast`");
    expect(instead.command).toContain("my_random.py");
  });
});

describe("a removed module", () => {
  test.each([
    ["distutils", "removed in Python 3.12", "setuptools"],
    ["asyncore", "removed in Python 3.12", "pyasyncore"],
    ["cgi", "removed in Python 3.13", "legacy-cgi"],
    ["pkg_resources", "setuptools is not installed", "setuptools<82"],
  ])("%s is not put down to a copy in the base environment", async (name, words, backport) => {
    const { title, fix } = await firstFinding({
      "main.py": `import ${name}`,
      [`/opt/python/lib/python3.13/site-packages/${name}.py`]: "",
    });
    expect(title).toContain(words);
    expect(fix.join()).toContain(backport);
  });

  test("is put down to the venv that has it and was not used", async () => {
    const files = { "main.py": "import cgi", "SITE/cgi.py": "" };
    const { kind } = await firstFinding(files, { command: "/opt/python/bin/python3.13 main.py" });
    expect(kind).toBe("wrong-environment");
  });

  test("calls for an upgrade of the library that imports it", async () => {
    const files = { ...library("old", { "old.py": "import imp" }), "main.py": "import old" };
    const { advice } = await firstFinding(files);
    expect(advice.text).toContain("Python 3.11 or earlier");
    expect(advice.lines.join()).toContain("--upgrade old");
  });
});

test.each([
  ["import collections\ncollections.Mapping", "--upgrade old"],
  ["import dep\ndep.gone", "--upgrade old dep"],
  ["import lazy\nlazy.gone", "--upgrade old lazy"],
])("a missing attribute is put down to the library that reads it: %j", async (source, line) => {
  const refusal = `def __getattr__(name):
    raise AttributeError(f"module 'lazy' has no attribute {name!r}")
`;
  const { advice, evidence } = await firstFinding({
    ...library("old", { "old.py": source }),
    ...library("dep", { "dep.py": "" }),
    ...library("lazy", { "lazy.py": refusal }),
    "main.py": "import old",
  });
  expect(advice.lines.join()).toContain(line);
  expect(evidence.map(({ at }) => at)).toContainEqual({ file: `${SITE}/old.py`, line: 2 });
});

describe("a finder that has only find_module", () => {
  const FINDER = `import sys
__path__ = []
class Importer:
    def find_module(self, name, path=None):
        return self if name == __name__ + ".moves" else None
sys.meta_path.append(Importer())
`;
  const importing = (name) => ({
    ...library("old", { "old/__init__.py": `import old.compat.${name}`, "old/compat.py": FINDER }),
    "main.py": "import old",
  });

  test("is the cause where it has the name", async () => {
    const { title, advice } = await firstFinding(importing("moves"));
    expect(title).toContain("`old` 1.0 provides `old.compat.moves` through `find_module`");
    expect(advice.lines.join()).toContain("--upgrade old");
  });

  test("is not blamed for another name", async () => {
    expect((await firstFinding(importing("other"))).kind).toBe("module-not-found");
  });
});

describe("a library that lacks a module", () => {
  const broken = {
    ...library("lib", { "lib/__init__.py": "import lib.gone" }),
    "main.py": "import lib",
  };
  const RECORD = "SITE/lib-1.0.dist-info/RECORD";

  test.each([
    [{}, "this release may be faulty", "--upgrade"],
    [{ [RECORD]: `${broken[RECORD]}lib/gone.py,,\n` }, `${SITE}/lib/gone.py`, "reinstall"],
    [{ "SITE/lib-2.0.dist-info/RECORD": "" }, "a mix of two versions", "reinstall"],
  ])("of its own, with %j", async (files, words, option) => {
    const { detail, advice } = await firstFinding({ ...broken, ...files });
    expect(detail).toContain(words);
    expect(advice.lines.join()).toContain(option);
  });

  test.each([
    ["dep (<1)", "rules out the installed version", "--upgrade app"],
    ["dep>=1", "probably written for another version", "--upgrade app dep"],
    ['dep<1; python_version < "3"', "probably written for another version", "--upgrade app dep"],
    ["dep>=what?", "probably written for another version", "--upgrade app dep"],
  ])("for another that requires %s", async (requirement, words, line) => {
    const { detail, advice } = await firstFinding({
      ...library("app", { "app.py": "import dep.gone" }, `Requires-Dist: ${requirement}\n`),
      ...library("dep", { "dep/__init__.py": "" }),
      "main.py": "import app",
    });
    expect(detail).toContain(words);
    expect(advice.lines.join()).toContain(line);
  });
});
