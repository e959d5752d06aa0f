import { describe, expect, test } from "vitest";
import { CaptureError } from "../../src/capture/capture.ts";
import { comparisonOf } from "../../src/capture/contents.ts";
import { applySetup, diagnose } from "../../src/index.ts";
import { COMPILED } from "../runtime/libraries/installed.ts";
import { lastLineOf, library, project, shared, SITE } from "./projects.ts";

const BIG = library("big", {
  "big/__init__.py": "from .core import array, zeros\nfrom . import extras\nimport helper\n",
  "big/core.py": "import random\ndef array(): pass\ndef zeros(): pass\nPICK = random.choice\n",
  "big/extras.py": "",
  "big/linalg.py": "from . import extras\ndef norm(): pass\n",
  "big/plot.py": "from . import extras, _backend\n",
  "big/_backend.py": "import os\nimport not_installed\n",
});
const OTHERS = {
  ...library("helper", { "helper.py": "" }),
  ...library("unrelated", { "unrelated.py": "", "unrelated.pth": "import unrelated\n/srv\n" }),
};
const withLibraries = (files, settings) => project({ ...BIG, ...OTHERS, ...files }, settings);

describe("libraries", () => {
  test("a stand-in has the files and names that the user's side reaches", async () => {
    const link = await shared(
      withLibraries({ "main.py": "from big import array\nfrom big.linalg import norm\n" }),
    );
    expect(link.files).toMatchObject({
      [`${SITE}/big/__init__.py`]: "array = None\n",
      [`${SITE}/big/linalg.py`]: "norm = None\n",
      [`${SITE}/big-1.0.dist-info/METADATA`]: "Name: big\nVersion: 1.0\n",
    });
    expect(link.text).not.toMatch(/unrelated|helper|extras|zeros|core/);
  });

  test.each([
    ["a missing dependency", { "main.py": "import big.plot\n" }, "big/_backend.py"],
    ["a missing submodule", { "main.py": "import big.nope\n" }, "big/__init__.py"],
    ["a missing name", { "main.py": "from big import array, gone\n" }, "big/__init__.py"],
    ["a missing attribute", { "main.py": "import big as b\nprint(b.gone)\n" }, "big/__init__.py"],
    ["a user's random.py", { "main.py": "import big\n", "random.py": "" }, "big/core.py"],
  ])("%s ends in the same error", async (_, files, reached) => {
    const scenario = withLibraries(files);
    const link = await shared(scenario);
    expect(link.lastLine).toBe(await lastLineOf(scenario));
    expect(link.files).toHaveProperty([`${SITE}/${reached}`]);
    expect(link.text).not.toMatch(/unrelated|helper|extras/);
  });

  test.each(
    ["3.13", "3.15"].flatMap((python) => [
      [python, "from big import arrays\n"],
      [python, "import big\nbig.arrays()\n"],
      [python, "from big import extra\n"],
      [python, "from own import get_user\n"],
      [python, "import own\nown.get_user()\n"],
    ]),
  )("Python %s suggests the same name for %j", async (python, main) => {
    const files = { ...BIG, ...OTHERS, "main.py": main, "own.py": "def get_users(): pass\n" };
    const scenario = JSON.parse(JSON.stringify(project(files)).replaceAll("3.13", python));
    const link = await shared(scenario);
    expect(link.lastLine).toContain("Did you mean");
    expect(link.lastLine).toBe(await lastLineOf(scenario));
    expect(link.kinds).toEqual(["missing-name"]);
    expect(Object.values(link.roles)).not.toContain("code");
  });

  test("a hint that only the link would give does not stop it, and is pointed out", async () => {
    const many = Array.from({ length: 800 }, (_, index) => `n${index} = 0\n`).join("");
    const main = "from wide import total, totals\n";
    const files = library("wide", { "wide.py": `${many}total = 0\n` });
    const link = await shared(project({ ...files, "main.py": main }));
    expect(comparisonOf(link)).toEqual([
      "The link and your files were each simulated. Nothing was really run.",
      "Both end in ImportError.",
      'The link shows the same findings: "Missing name".',
      `Python's "Did you mean" hint is not the same in the link.`,
      expect.stringMatching(/^The link's error is ImportError: .*'totals'/),
    ]);
  });

  test("a name that a library takes by a relative import is there", async () => {
    const first = library("first", {
      "first/__init__.py": "from .sub.outer import NAME\n",
      "first/sub/__init__.py": "",
      "first/sub/outer.py": "from ..inner import NAME\n",
      "first/inner.py": "import platform\nNAME = 1\n",
    });
    const main = "import first\nimport platform\nplatform.system()\n";
    const scenario = project({ ...first, "main.py": main, "platform.py": "" });
    const link = await shared(scenario);
    expect(link.lastLine).toBe(await lastLineOf(scenario));
    expect(link.files[`${SITE}/first/inner.py`]).toBe("import platform\nNAME = None\n");
  });

  test("a library's import that matters only for its parent package is cut short", async () => {
    const deep = library("deep", {
      "deep/__init__.py": "from deep.sub.leaf import NAME\n",
      "deep/sub/__init__.py": "import platform\nfrom . import leaf\n",
      "deep/sub/leaf.py": "NAME = 1\n",
    });
    const main = "import deep\nimport platform\nplatform.system()\n";
    const link = await shared(project({ ...deep, "main.py": main, "platform.py": "" }));
    expect(link.files[`${SITE}/deep/__init__.py`]).toBe("import deep.sub\n");
  });

  test("a submodule that two modules take from its package stays a submodule", async () => {
    const take = "from big import linalg\n";
    const link = await shared(withLibraries({ "main.py": `${take}import a\n`, "a.py": take }));
    expect(link.run.modules).toHaveProperty(["big.linalg"]);
    expect(link.roles["/repo/main.py"]).toBe("imports");
  });

  test("a circular import behind a library keeps its finding", async () => {
    const link = await shared(
      withLibraries({
        "main.py": "import big\nimport a\n",
        "a.py": "early = 1\nfrom b import y\nx = 1\n",
        "b.py": "from a import early, x\ny = 1\n",
      }),
    );
    expect(link.kinds).toEqual(["circular-import"]);
    expect(link.files["/repo/a.py"]).toBe("early = None\nfrom b import y\nx = None\n");
  });

  test.each([
    ["import old\nold.gone\n", "AttributeError: gone was removed in 2.0"],
    ["from old import moved\n", "ImportError: moved has moved"],
  ])("a module's __getattr__ raises its own error for %j", async (main, error) => {
    const old = `def __getattr__(name):
    if name == "moved":
        raise ImportError(f"{name} has moved")
    raise AttributeError(f"{name} was removed in 2.0")
`;
    const link = await shared(project({ ...library("old", { "old.py": old }), "main.py": main }));
    expect(link.lastLine).toBe(error);
    expect(link.files["/repo/main.py"]).toBe(main);
  });

  test("a start-up hook that its library installs again is installed once", async () => {
    const hook = `import sys, importlib.util
class Finder:
    def find_spec(self, name, path, target=None):
        if name == "alias":
            return importlib.util.spec_from_file_location(name, "/repo/src/real.py")
def install():
    sys.meta_path.append(Finder())
`;
    const tools = library("tools", {
      "tools.pth": "import hook; hook.install()\n",
      "hook.py": hook,
      "tools/__init__.py": "import tools.again\n",
      "tools/again.py": "import hook\nhook.install()\n",
    });
    const files = { ...tools, "src/real.py": "", "main.py": "import tools, alias\n" };
    const link = await shared(project(files));
    expect(link.run.modules.alias.file).toBe("/repo/src/real.py");
    expect(link.text).not.toContain("again");
  });

  test.each([
    ["works", "", "ModuleNotFoundError: No module named 'gone'"],
    ["fails", "import driver\n", "ModuleNotFoundError: No module named 'driver'"],
  ])(
    "a package that imports another module under its own name, which %s",
    async (_, inner, error) => {
      const init = `import sys, importlib
outer = sys.modules.pop("twice")
sys.path.insert(1, __path__[0])
importlib.import_module("twice")
sys.modules["twice"] = outer
`;
      const files = { "twice/__init__.py": init, "twice/twice.py": inner, "twice/sub.py": "" };
      const main = "import twice.sub\nimport gone\n";
      const link = await shared(project({ ...library("twice", files), "main.py": main }));
      expect(link.lastLine).toBe(error);
      expect(Object.values(link.roles)).not.toContain("code");
    },
  );

  test("a warning about what compiled code may import keeps a compiled module", async () => {
    const fast = library("fast", {
      "fast/__init__.py": "from . import extras, _core\n",
      "fast/extras.py": "",
      "fast/_core.abi3.so": COMPILED,
    });
    const link = await shared(project({ ...fast, "main.py": "import fast\n", "random.py": "" }));
    const [worst] = await diagnose(link.scenario);
    expect(worst).toMatchObject({ kind: "stdlib-shadowed", severity: "warning" });
    expect(link.text).not.toContain("extras");
  });

  test("a typo of a namespace package keeps its finding, and none of that package's files", async () => {
    const space = library("space-part", { "space/inner/__init__.py": "" });
    const link = await shared(project({ ...space, "main.py": "import spice\n" }));
    expect(link.kinds).toEqual(["wrong-name"]);
    expect(link.text).not.toMatch(/inner|part/);
  });

  test("a name that the import system sets keeps its value", async () => {
    const main = "from big import __path__, __name__\nimport big.linalg\n";
    const link = await shared(withLibraries({ "main.py": main }));
    expect(link.files[`${SITE}/big/__init__.py`]).toBe("");
  });

  test("a module that a library makes without a file can be imported", async () => {
    const compat = `import sys, types
moves = sys.modules["compat.moves"] = types.ModuleType("compat.moves")
moves.range = range
`;
    const files = { ...library("compat", { "compat.py": compat }) };
    const link = await shared(project({ ...files, "main.py": "from compat.moves import range\n" }));
    expect(link.run.exitCode).toBe(0);
    expect(link.roles[`${SITE}/compat.py`]).toBe("stand-in");
  });
});

describe("requirements", () => {
  const requiring = (files, ...requirements) => ({
    ...library("app", files),
    "site/app-1.0.dist-info/METADATA": `Name: App\nVersion: 1.0\n${requirements.map((one) => `Requires-Dist: ${one}\n`).join("")}`,
    "main.py": "import app\n",
  });
  const detailsOf = async (scenario) =>
    (await diagnose(scenario)).map(({ kind, title, detail }) => ({ kind, title, detail }));
  const listing = (file, text) => ({ "main.py": "import rare_db\n", [file]: text });
  const LIST = '["unrelated", "Rare.DB @ https://hunter2.example/a.whl"]';
  const PROJECT = '[project]\nname = "p"\nversion = "1"\n';

  test.each([
    ["a library", requiring({ "app.py": "import rare_db\n" }, "unrelated", "rare-db>=2")],
    [
      "a library's extra",
      requiring(
        { "app.py": "import rare_db\n" },
        'rare-db @ https://hunter2.example/a.whl ; extra == "db"',
      ),
    ],
    [
      "a library, for a version",
      {
        ...requiring({ "app.py": "from helper import gone\n" }, "unrelated", "helper<1"),
        ...OTHERS,
      },
    ],
    ["requirements.txt", listing("requirements.txt", "unrelated\nrare-db==1  # hunter2\n")],
    ["a project", listing("pyproject.toml", `${PROJECT}dependencies = ${LIST}\n`)],
    ["an extra", listing("pyproject.toml", `${PROJECT}optional-dependencies.db = ${LIST}\n`)],
    ["a group", listing("pyproject.toml", `${PROJECT}[dependency-groups]\ndb = ${LIST}\n`)],
    [
      "Poetry",
      listing(
        "pyproject.toml",
        '[tool.poetry.group.db.dependencies]\nunrelated = "1"\nrare-db = { git = "hunter2" }\n',
      ),
    ],
  ])("what %s asks for gives the same finding", async (_, files) => {
    const scenario = project(files);
    const link = await shared(scenario);
    expect(link.kinds).toEqual([expect.stringMatching(/^missing-(dependency|name)$/)]);
    expect(await detailsOf(link.scenario)).toEqual(await detailsOf(scenario));
    expect(link.text).not.toMatch(/unrelated|hunter2/);
  });
});

describe("the user's side", () => {
  test("a large project keeps only the way to its error, and so a short link", async () => {
    const names = Array.from({ length: 300 }, (_, index) => `m${(index * 7919).toString(36)}`);
    const link = await shared(
      project({
        "main.py": "import app\n",
        "app/__init__.py": `${names.map((name) => `from . import ${name}\n`).join("")}import gone\n`,
        ...Object.fromEntries(names.map((name) => [`app/${name}.py`, "import os\n"])),
      }),
    );
    expect(link.files["/repo/app/__init__.py"]).toBe("import gone\n");
    expect(link.length).toBeLessThan(2000);
  });

  test("a change of sys.path is repeated with its result", async () => {
    const main = "import os, sys\nsys.path.insert(0, os.path.abspath('lib'))\nimport inner\n";
    const link = await shared(project({ "main.py": main, "lib/inner.py": "" }));
    expect(link.files["/repo/main.py"]).toContain('sys.path.insert(0, "/repo/lib")');
  });

  test("a module that is missing because code hid it is missing for that reason", async () => {
    const main = "import sys\nKEY = 'hunter2'\nsys.path.pop(0)\nimport helper\n";
    const link = await shared(project({ "main.py": main, "helper.py": "" }));
    expect(link.files).toMatchObject({
      "/repo/main.py": "import sys\nsys.path.pop(0)\nimport helper\n",
      "/repo/helper.py": "",
    });
  });

  test.each([
    ['raise RuntimeError("the key is hunter2")', "RuntimeError: <removed>"],
    [
      'key = "hunter2"\nint(key)',
      "ValueError: invalid literal for int() with base 10: '<removed>'",
    ],
    [
      'key = "hunter2"\nraise ImportError(f"no driver for {key}")',
      "ImportError: no driver for <removed>",
    ],
    ['class Oops(Exception): pass\nraise Oops("hunter2")', "Oops: <removed>"],
  ])("of the error in %j, only safe words stay", async (main, error) => {
    const link = await shared(project({ "main.py": `${main}\n` }));
    expect(link).toMatchObject({ lastLine: error, isErrorShortened: true });
  });

  test("no link is made where the outcome needs a data file", async () => {
    const files = {
      "main.py": "import mylib\n",
      "folder.txt": "/repo/src",
      "src/mylib.py": "",
      "site/a.pth": "import sys; sys.path.append(open('folder.txt').read())\n",
    };
    await expect(shared(project(files))).rejects.toThrow(CaptureError);
  });
});

describe("installs and commands", () => {
  const PYPROJECT = `[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"
[project]
name = "mylib"
version = "1.0"
authors = [{ name = "hunter2" }]
[project.scripts]
tool = "mylib.cli:main"
[tool.pytest.ini_options]
addopts = "--import-mode=prepend -k hunter2"
`;
  const installed = (lines, command) =>
    applySetup({
      version: 1,
      python: "3.13",
      platform: "linux",
      cwd: "/repo",
      files: {
        "/repo/pyproject.toml": PYPROJECT,
        "/repo/mylib/__init__.py": "",
        "/repo/mylib/cli.py": "def main():\n    import gone\n",
        "/repo/tests/test_a.py": "import mylib\ndef test_a():\n    assert 'hunter2'\n",
        "/repo/tests/test_b.py": "from mylib import gone\n",
      },
      setup: ["python -m venv .venv", "source .venv/bin/activate", "pip install -e .", ...lines],
      command,
    });

  test.each([
    ["a console script", [], "TOKEN=hunter2 tool --password hunter2", "tool", 1],
    ["pytest", ["pip install pytest"], "pytest tests -k hunter2", "pytest tests", 2],
    ["-m", [], "python -m mylib.cli hunter2", "python -m mylib.cli", 0],
    ["-c", [], `python -c "import mylib; print('hunter2')"`, "python -c 'import mylib'", 0],
  ])(
    "%s keeps its outcome, and loses its arguments",
    async (_, lines, typed, command, exitCode) => {
      const link = await shared(await installed(lines, typed));
      expect(link).toMatchObject({ scenario: { command }, run: { exitCode } });
      expect(link.text).not.toContain("hunter2");
      expect(link.length).toBeLessThan(2000);
    },
  );

  test("an editable finder stays real code, and a moved checkout keeps its finding", async () => {
    const link = await shared(
      await installed(["mkdir moved", "mv mylib moved"], "python -P -c 'import mylib'"),
    );
    expect(link.kinds).toContain("stale-install");
    expect(Object.values(link.roles)).toContain("code");
  });
});

describe("the user's name", () => {
  const identity = { home: ["/home/zoë"], userNames: ["zoë", "user"] };

  test("leaves path lines and direct_url.json, inside the home folder or not", async () => {
    const source = "/mnt/My Disk/zoë-work/lib";
    const link = await shared(
      project({
        "main.py": "import mylib\n",
        [`${source}/mylib.py`]: "",
        "site/mylib.pth": `${source}\n`,
        "site/mylib-1.dist-info/METADATA": "Name: mylib\nVersion: 1\nAuthor: zoë\n",
        "site/mylib-1.dist-info/RECORD": "mylib.pth,,\n",
        "site/mylib-1.dist-info/direct_url.json": JSON.stringify({
          url: `file://${encodeURI(source)}`,
          dir_info: { editable: true },
        }),
      }),
      identity,
    );
    expect(link.text).not.toMatch(/zo(ë|%)/);
    expect(link.run.modules.mylib.file).toBe("/mnt/My Disk/dev-work/lib/mylib.py");
  });

  test("stays where it is a module's name", async () => {
    const files = {
      "/data/user/app/__init__.py": "from . import user\n",
      "/data/user/app/user.py": "",
    };
    const settings = { cwd: "/data/user", command: "python -c 'import app'" };
    const link = await shared(project(files, settings), identity);
    expect(link.run.modules["app.user"].file).toBe("/data/dev/app/user.py");
  });
});
