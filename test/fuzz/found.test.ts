// Faults that the fuzzer found, and that belong with no other test.
import { expect, test } from "vitest";
import { check, run } from "../../src/index.ts";
import { scenarioWith } from "../shell/helpers.ts";

test.each(["{}", "[{}]"])("pytest names a setting whose value is %s", async (value) => {
  const files = { "pyproject.toml": `[tool.pytest.ini_options]\npythonpath = ${value}\n` };
  const setup = ["uv venv", "uv pip install pytest"];
  const { stderr, exitCode } = await run(
    scenarioWith(files, { setup, command: ".venv/bin/pytest" }),
  );
  expect(stderr).toContain("pythonpath` must be a string or a list of strings");
  expect(exitCode).toBe(4);
});

test("mypy goes on when follow_imports is a table", async () => {
  const files = {
    "pyproject.toml": "[tool.mypy]\nfollow_imports = {}\n",
    "main.py": "import gone",
  };
  const { imports } = await check(scenarioWith(files), { checker: "mypy", file: "main.py" });
  expect(imports).toMatchObject([{ module: "gone", file: null }]);
});
