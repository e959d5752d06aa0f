import { expect, test } from "vitest";
import { applySetup, diagnose } from "../../src/index.ts";
import {
  expectFixesToWork,
  installed,
  library,
  problemsIn,
  pyproject,
  repo,
  SITE,
} from "./scenarios.ts";

const MYLIB = { "src/mylib/__init__.py": "", "main.py": "import mylib\n" };

const windows = (folder) => ({
  version: 1,
  python: "3.13",
  platform: "windows",
  cwd: "C:/repo",
  command: 'python -c "import mylib"',
  files: {
    [`C:/${folder}/src/mylib.py`]: "",
    "C:/Python/Lib/site-packages/x.pth": "# 100% & more\r\n\r\nC:\\old\\src\r\n",
  },
});

test.each(["a b", "it's", "$(touch x)", "`a`;*", "-rf", "a%PATH%^&b"])(
  "a fix keeps the folder %s as text",
  async (folder) => {
    const linux = repo({
      [`${folder}/src/mylib.py`]: "",
      "main.py": "import mylib",
      "SITE/x.pth": "/old/src",
    });
    const expected = [
      [linux, `${SITE}/x.pth`, `/repo/${folder}/src\n`],
      ...(folder.includes("*")
        ? []
        : [
            [
              windows(folder),
              "C:/Python/Lib/site-packages/x.pth",
              `# 100% & more\r\n\r\nC:\\${folder}\\src\r\n`,
            ],
          ]),
    ];
    for (const [scenario, file, text] of expected) {
      const [{ fix }] = await diagnose(scenario);
      const { files } = await applySetup({ ...scenario, setup: fix });
      expect(files).toEqual({
        ...(await applySetup({ ...scenario, setup: ["true"] })).files,
        [file]: text,
      });
    }
  },
);

test("a fix that brings a new error is not offered", async () => {
  const usesOwn = repo({ "random.py": "mine = 1", "main.py": "from random import mine" });
  const hidesFailure = repo({
    ...MYLIB,
    "src/mylib/__init__.py": "1/0",
    "SITE/.x.pth": "/repo/src",
  });
  for (const scenario of [usesOwn, hidesFailure]) {
    const [finding] = await diagnose(scenario);
    expect(finding.severity).not.toBe("note");
    expect(finding.fix).toBeUndefined();
  }
});

test("a fix takes along the next fault that would stop the program", async () => {
  const scenario = repo({
    ...MYLIB,
    "lib/other.py": "",
    "main.py": "import mylib, other",
    "SITE/a.pth": " /repo/src",
    "SITE/.b.pth": "/repo/lib",
  });
  const findings = await diagnose(scenario);
  expect(findings.map(({ kind, fix }) => [kind, fix.length])).toEqual([
    ["dead-path-line", 2],
    ["pth-not-read", 1],
  ]);
  await expectFixesToWork(scenario, findings);
});

const firstFixOf = async (scenario) => (await diagnose(scenario))[0].fixes[0];

test("a fix keeps line ends and a byte-order mark, and comes with its diff", async () => {
  const scenario = repo({
    "a.py": "\ufeff# a\r\nfrom b import y\r\n# mixed\nx = 1",
    "b.py": "from a import x\ny = 1",
    "main.py": "import a",
  });
  const { lines, actions, overwrites } = await firstFixOf(scenario);
  const { files } = await applySetup({ ...scenario, setup: lines });
  expect(files["/repo/a.py"]).toBe("\ufeff# a\r\n# mixed\nx = 1\r\nfrom b import y");
  expect(actions).toEqual([
    { file: "/repo/a.py", diff: expect.stringContaining("\n+from b import y") },
  ]);
  expect(overwrites).toEqual(["/repo/a.py"]);
});

test("the fix for either of two dead lines leaves neither", async () => {
  const scenario = repo({ ...MYLIB, "SITE/x.pth": "/gone\n/repo/src\n/lost\n" });
  const findings = problemsIn(await diagnose(scenario));
  expect(findings).toHaveLength(2);
  for (const { fix } of findings) {
    expect((await applySetup({ ...scenario, setup: fix })).files[`${SITE}/x.pth`]).toBe(
      "/repo/src\n",
    );
  }
});

test("a package in the base is installed into the venv", async () => {
  const setup = ["pip install pyyaml"];
  const { lines } = await firstFixOf(repo({ "main.py": "import yaml" }, { setup }));
  expect(lines).toEqual([".venv/bin/python -m pip install pyyaml"]);
});

test("a package one folder down is run from there", async () => {
  const command = "python -c 'from p import x'";
  const [{ fixes }] = await diagnose(repo({ "p/p/__init__.py": "x = 1" }, { command }));
  expect(fixes[0].instead.cwd).toBe("/repo/p");
  expect(fixes.flatMap(({ lines }) => lines).join()).not.toContain(".pth");
});

test("an editable install without its source should have been a regular one", async () => {
  const files = { "src/mylib/__init__.py": "" };
  const scenario = installed(files, "import mylib", "pip install -e .", "rm -r src pyproject.toml");
  const [{ fixes, advice }] = await diagnose(scenario);
  expect([fixes, advice.lines]).toEqual([[], ["pip install /repo"]]);
});

test("writing into site-packages is a workaround, and a deletion is named", async () => {
  const misplaced = await firstFixOf(repo({ ...MYLIB, "x.pth": "src" }));
  const copy = await firstFixOf(
    repo({ ...MYLIB, "SITE/x.pth": "/repo/src", "SITE/mylib/__init__.py": "" }),
  );
  expect([misplaced.isWorkaround, copy.isWorkaround, copy.deletes]).toEqual([
    true,
    false,
    [`${SITE}/mylib`],
  ]);
});

test.each([
  ["uv sync", '[project]\nname = "mylib"\nversion = "1"\n', "uv run main.py", []],
  [
    "poetry install",
    pyproject("poetry.core.masonry.api"),
    "poetry run python main.py",
    ["poetry install --no-root"],
  ],
])("the project's own tool installs it: %s", async (line, config, command, setup) => {
  const { lines } = await firstFixOf(
    repo({ ...MYLIB, "pyproject.toml": config }, { command, setup }),
  );
  expect(lines.at(-1)).toBe(line);
});

test("what a library or a distributor ships raises no warning", async () => {
  const own =
    "import os, sys\nsys.path.insert(0, os.path.dirname(__file__) + '/vendor')\nimport six\n";
  const optional = "try:\n    from . import fast\nexcept ImportError as error:\n    print(error)\n";
  const scenario = repo({
    ...library("lib", {
      "lib/__init__.py": own + optional,
      "lib/vendor/six.py": "",
      "lib.pth": "gone",
    }),
    ...library("six", { "six.py": "" }),
    "SITE/conda-site.pth": "/gone",
    ".venv/conda-meta/python-3.13.json": '["lib/python3.13/site-packages/conda-site.pth"]',
    "main.py": "import lib",
  });
  expect((await diagnose(scenario)).filter(({ kind }) => kind !== "untyped-import")).toEqual([]);
});

test.each([
  [499, "`lib`"],
  [500, "Only the first 500 import statements of /repo/main.py"],
])("after %i import statements, the checkers' note says %j", async (count, words) => {
  const program = `${"import sys\n".repeat(count)}import lib`;
  const findings = await diagnose(repo({ "main.py": program, "SITE/lib/__init__.py": "" }));
  expect(findings).toMatchObject([{ severity: "note", title: expect.stringContaining(words) }]);
});

test("a submodule that was never imported is not called missing", async () => {
  const files = { "main.py": "import pkg\npkg.sub", "pkg/__init__.py": "", "pkg/sub.py": "" };
  const [{ title, detail }] = await diagnose(repo(files));
  expect(title).toBe("`pkg.sub` is used, but it has not been imported");
  expect(detail).not.toContain("no such submodule");
});

test("a module that hides a folder of its name is named as the cause", async () => {
  const files = { "main.py": "import app.models", "app.py": "", "app/models.py": "" };
  const [{ title }] = await diagnose(repo(files));
  expect(title).toBe("/repo/app.py hides the folder /repo/app, which has `app.models`");
});

test("a finding says whether its run was approximate", async () => {
  const withProgram = (program) => repo({ "main.py": program, "SITE/x.pth": "/gone" });
  const [exact] = await diagnose(withProgram(""));
  const [rough] = await diagnose(withProgram("import socket\nif socket.gethostname(): pass"));
  expect([exact.approximate, rough.approximate]).toEqual([false, true]);
});

test.each([
  "",
  "ls",
  "nothing",
  "python --version",
  "python -c 'def f(): f()\nf()'",
  "python -m ''",
  "python gone/",
])("the command %j has no findings", async (command) =>
  expect(await diagnose(repo({}, { command }))).toEqual([]),
);

test("bad input throws, and good input is left as it was", async () => {
  await expect(diagnose({ ...repo({}), python: "2.7" })).rejects.toThrow(
    "The Python version must be",
  );
  const scenario = repo({ ...MYLIB, "SITE/.x.pth": "/repo/src" }, { setup: ["touch a"] });
  const copy = structuredClone(scenario);
  await diagnose(scenario);
  expect(scenario).toEqual(copy);
});
