import { describe, expect, test } from "vitest";
import { stateAt } from "../../src/trace/state.ts";
import { inside, runInVenv, stepsOf } from "./scenarios.ts";

const PTH = "/repo/.venv/lib/python3.13/site-packages/x.pth";

describe("a .pth file", () => {
  test("has a step for each line, in order", async () => {
    const run = await runInVenv({
      "src/m.py": "",
      "site/x.pth": "# note\n\n/repo/src\n/repo/src/\n/repo/gone\nimport gone\n/repo\n",
    });
    const [file] = stepsOf(run, "site-file");
    const lines = inside(run, file).filter(({ depth }) => depth === file.depth + 1);
    expect(lines.map((step) => [step.at.line, step.kind, step.outcome ?? step.reason])).toEqual([
      [1, "ignored-line", "comment"],
      [2, "ignored-line", "blank"],
      [3, "path-line", "added"],
      [4, "path-line", "duplicate"],
      [5, "path-line", "missing"],
      [6, "import-line", "ran"],
      [6, "import-line-failed", undefined],
      [7, "ignored-line", "after-error"],
    ]);
  });

  test.each([
    [" /repo/src", "leading-blank"],
    [" import os", "indented-import"],
    ["  # note", "indented-comment"],
    ["from os import path", "from-import"],
    ['"/repo/src"', "quotes"],
    ["~/src", "tilde"],
    ["$HOME/src", "variable"],
    ["/repo/src # note", "trailing-comment"],
    ["/repo/link", "dangling-link"],
    ["src", "relative"],
    ["/repo/gone", null],
  ])("says why %j does not exist", async (line, trap) => {
    const run = await runInVenv({ "src/m.py": "", link: { symlink: "gone" }, "site/x.pth": line });
    expect(stepsOf(run, "path-line")[0]).toMatchObject({ outcome: "missing", trap });
  });

  test.each([
    ["3.11", "kept", "missing"],
    ["3.12", "dropped", "added"],
  ])("with a byte-order mark on %s", async (python, bom, outcome) => {
    const run = await runInVenv(
      { "src/m.py": "", "site/x.pth": "\ufeff/repo/src\r\n" },
      { python },
    );
    expect(stepsOf(run, "site-file")[0].bom).toBe(bom);
    expect(stepsOf(run, "path-line")[0].outcome).toBe(outcome);
  });

  test.each([
    [".x.pth", "hidden"],
    ["x.PTH", "misnamed"],
    ["x.pth.txt", "misnamed"],
    ["x.start", "start-too-new"],
    ["x.egg-link", "egg-link"],
    ["x.pth/inner", "unreadable"],
  ])("named %s is skipped with a reason", async (name, reason) => {
    const run = await runInVenv({ [`site/${name}`]: "/repo\n" });
    expect(stepsOf(run, "site-file-skipped")[0].reason).toBe(reason);
  });
});

describe("an import line", () => {
  const files = { "site/x.pth": "import sys\n" };

  test("runs again before 3.15, under a step that says why", async () => {
    const run = await runInVenv(files, { python: "3.14" });
    expect(stepsOf(run, "import-line").map(({ outcome }) => outcome)).toEqual(["ran", "again"]);
    expect(stepsOf(run, "site-folder").map(({ visit }) => visit)).toEqual(["added", "venv-again"]);
  });

  test("waits for the paths on 3.15, and runs once", async () => {
    const run = await runInVenv(files, { python: "3.15" });
    expect(stepsOf(run, "import-line").map(({ outcome }) => outcome)).toEqual(["queued", "ran"]);
    expect(stepsOf(run, "site-phase").map(({ phase }) => phase)).toEqual(["paths", "import-lines"]);
  });
});

test("every entry of sys.path knows what put it there", async () => {
  const run = await runInVenv(
    {
      "src/m.py": "",
      "site/x.pth": "/repo/src\nimport hook\n",
      "site/hook.py": "import sys\ndef name():\n    return '/from/hook'\nsys.path.append(name())\n",
      "main.py": "import sys\nsys.path.reverse()\n",
    },
    { env: { PYTHONPATH: "lib" } },
  );
  const { sysPath } = stateAt(run.steps, run.steps.length - 1);
  expect(sysPath.map(({ source, at }) => [source, at]).toReversed()).toEqual([
    ["script-folder", undefined],
    ["pythonpath", undefined],
    ["stdlib-zip", undefined],
    ["stdlib", undefined],
    ["stdlib-extensions", undefined],
    ["venv-site", undefined],
    ["path-line", { file: PTH, line: 1 }],
    ["code", { file: PTH.replace("x.pth", "hook.py"), line: 4 }],
  ]);
});

describe("an import line that replaces a function of site", () => {
  const runWith = (hook, others = {}) =>
    runInVenv({
      "site/x.pth": "import hook\n",
      "site/hook.py": `import site, sys\n${hook}`,
      "main.py": "print('main')",
      ...others,
    });

  test("has its wrapper of execsitecustomize called", async () => {
    const wrap =
      "old = site.execsitecustomize\ndef new():\n    old()\n    print('after')\nsite.execsitecustomize = new\n";
    const run = await runWith(wrap, { "site/sitecustomize.py": "print('customized')" });
    expect(run).toMatchObject({ stdout: "customized\nafter\nmain\n", gaps: [] });
  });

  test("gets a gap for one that start-up does not call by name", async () => {
    const { gaps } = await runWith("site.addsitepackages = lambda *args: None\n");
    expect(gaps).toMatchObject([{ message: expect.stringContaining("site.addsitepackages") }]);
  });
});
