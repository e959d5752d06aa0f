import { expect, test } from "vitest";
import { answerOf } from "../../src/engine/answer.ts";
import { Machine } from "../../src/engine/machine.ts";
import { plainText } from "../../src/trace/text.ts";
import { withParts } from "../../src/util/lazy-part.ts";
import { hook, repo, SITE } from "../findings/scenarios.ts";
import { COMPILED } from "../runtime/libraries/installed.ts";

const snapshotOf = (files, settings = {}) => new Machine(repo(files, settings)).snapshot();

const OLD_COPY = { "SITE/m.pth": "/repo/src", "SITE/m/__init__.py": "", "src/m/__init__.py": "" };
const HOOKED = { ...hook({ m: "/repo/src/m.py" }), "src/m.py": "" };

test.each([
  [
    "import m",
    { "SITE/m.pth": "# mine\n/repo/src", "src/m.py": "" },
    "`m` is imported from /repo/src/m.py, because line 2 of `m.pth` put /repo/src on `sys.path`.",
  ],
  [
    "import os, m",
    OLD_COPY,
    "`m` is imported from SITE/m/__init__.py, because site-packages (sys.path[4]) is searched before /repo/src (sys.path[5], added by m.pth:1).",
  ],
  [
    "import m",
    HOOKED,
    "`m` is imported from /repo/src/m.py, because the import hook `Finder` (added by hook.pth:1) points to it.",
  ],
  [
    "import m",
    { ...HOOKED, "m.py": "" },
    "`m` is imported from /repo/m.py, because /repo (sys.path[0], the script's folder) is searched before the import hook `Finder` (added by hook.pth:1) is asked.",
  ],
  [
    "import m",
    hook({ m: "/old/m.py" }),
    "`m` is not found, because no folder on `sys.path` contains it. The nearest match is /old/m.py: the import hook `Finder` (added by hook.pth:1) looks for it, but it does not exist.",
  ],
  [
    "import m.new",
    { ...OLD_COPY, "src/m/new.py": "" },
    "`m.new` is not found, because `m` is imported from SITE/m/__init__.py, and the package `m` has no submodule of that name. The nearest match is /repo/src/m/new.py: a submodule is looked for only on `m.__path__`, which does not include its folder.",
  ],
  [
    "from m import x",
    { "m/__init__.py": "", "m.py": "x = 1" },
    "`m` has no `x`. It is imported from /repo/m/__init__.py, because it takes precedence over `m.py` in the same folder.",
  ],
  [
    "import sys\nsys.modules['m'] = None\nimport m",
    { "m.py": "" },
    "`m` cannot be imported, because main.py:2 sets its entry in `sys.modules` to None.",
  ],
  [
    "from . import m",
    {},
    "The relative import from `.` fails, because the importing module is not part of a package.",
  ],
  [
    "try:\n import a\nexcept ImportError:\n pass\ntry:\n import b\nexcept ImportError as e:\n raise RuntimeError from e",
    {},
    "`b` is not found, because no folder on `sys.path` contains it.",
  ],
])("the answer for %j", async (program, files, sentence) => {
  const snapshot = await snapshotOf({ ...files, "main.py": program });
  const answer = await withParts(() => answerOf(snapshot));
  expect(plainText(answer.sentence).replaceAll(SITE, "SITE")).toBe(sentence);
  expect(structuredClone(answer)).toEqual(answer);
});

const MAKES_SUBMODULE = `import sys, importlib.machinery as machinery
class Maker:
    def find_spec(self, name, *_):
        return machinery.ModuleSpec(name, self) if name == "m.made" else None
    create_module = exec_module = lambda *_: None
sys.meta_path.append(Maker())
`;

test.each([
  [
    { "m/__init__.py": MAKES_SUBMODULE },
    "`m.made` is a module with no file, because the import hook `Maker` (added by __init__.py:6) points to it.",
  ],
  [
    { "m.so": COMPILED },
    "`m.made` is assumed to exist, because compiled code in `m` may create it, and that code cannot be run here.",
  ],
])("the answer for a submodule that has no file, given %j", async (files, sentence) => {
  const snapshot = await snapshotOf({ ...files, "main.py": "import m.made" });
  const answer = await withParts(() => answerOf(snapshot, "m.made"));
  expect(plainText(answer.sentence)).toBe(sentence);
});

test("a search is explained by the path of its own moment", async () => {
  const program = "import sys\nsys.path.insert(0, '/repo/a')\nimport m\ndel sys.path[0]";
  const snapshot = await snapshotOf({ "main.py": program, "a/m.py": "", "m.py": "" });
  const { winner, losers } = await withParts(() => snapshot.resolve("m"));
  expect(winner.entry).toMatchObject({ index: 0, at: { file: "/repo/main.py", line: 2 } });
  expect(losers).toMatchObject([{ file: "/repo/m.py", entry: { index: 1, searched: false } }]);
});

test("one question leaves no mark on the next, or on the run", async () => {
  const init = "import sys; sys.path.append('/repo/extra')";
  const files = { "main.py": "", "p/__init__.py": init, "p/q.py": "", "extra/m.py": "" };
  const snapshot = await snapshotOf(files);
  const before = structuredClone(await withParts(() => snapshot.run()));
  expect((await withParts(() => snapshot.resolve("p.q"))).winner.file).toBe("/repo/p/q.py");
  expect((await withParts(() => snapshot.resolve("m"))).winner).toBeUndefined();
  expect(snapshot.run()).toEqual(before);
});

test("a fork leaves its snapshot as it was, and stops at a line that fails", async () => {
  const snapshot = await snapshotOf({ "main.py": "import m" });
  const exitCodes = await withParts(() =>
    [snapshot.after(["touch m.py"]), snapshot].map((one) => one.run().exitCode),
  );
  expect(exitCodes).toEqual([0, 1]);
  const stopped = await withParts(() => snapshot.after(["cat nothing", "touch m.py"]));
  expect(stopped.failedLine.line).toBe("cat nothing");
  expect(stopped.system.metadata("/repo/m.py")).toBeUndefined();
});
