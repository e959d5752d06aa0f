import { expect, test } from "vitest";
import { run } from "../../../src/index.ts";

const FILES = {
  "/repo/main.py": "import old\nprint('done')\n",
  "/repo/old.py": "import warnings\nwarnings.warn('Going away', DeprecationWarning)\n",
};
const SHOWN =
  "/repo/old.py:2: DeprecationWarning: Going away\n" +
  "  warnings.warn('Going away', DeprecationWarning)\n";

function runWith(options, env = {}) {
  const command = `python ${options} main.py`;
  const machine = { python: "3.13", platform: "linux", cwd: "/repo", env };
  return run({ version: 1, ...machine, files: FILES, command });
}

test.each([
  ["", ""],
  ["-W d", SHOWN],
  ["-W always -W ignore:going", ""],
  ["-W ignore:going -W always", SHOWN],
  ["-W default::DeprecationWarning:old:2", SHOWN],
  ["-W default:::ol", ""],
  ["-W loud", "Invalid -W option ignored: invalid action: 'loud'\n"],
  ["-W e::Nope", "Invalid -W option ignored: unknown warning category: 'Nope'\n"],
  ["-W e::a.B", "Invalid -W option ignored: invalid module name: 'a'\n"],
  ["-W e::int", "Invalid -W option ignored: invalid warning category: 'int'\n"],
  ["-W e::::x", "Invalid -W option ignored: invalid lineno 'x'\n"],
  ["-W e:::::", "Invalid -W option ignored: too many fields (max 5): 'e:::::'\n"],
])("python %s", async (options, stderr) => {
  expect(await runWith(options)).toMatchObject({ stdout: "done\n", stderr, gaps: [] });
});

test("PYTHONWARNINGS can make a warning fail the import", async () => {
  const { exitCode, stderr } = await runWith("", { PYTHONWARNINGS: "error" });
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/\nDeprecationWarning: Going away\n$/);
});
