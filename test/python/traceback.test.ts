import { expect, test } from "vitest";
import { runProgram } from "./harness.ts";

test("a chained traceback shows each frame with its source line", () => {
  const { stderr } = runProgram(`def load():
    return {}["key"]
try:
    load()
except KeyError as error:
    raise ImportError("no luck") from error
`);
  expect(stderr).toBe(`Traceback (most recent call last):
  File "main.py", line 4, in <module>
    load()
  File "main.py", line 2, in load
    return {}["key"]
KeyError: 'key'

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "main.py", line 6, in <module>
    raise ImportError("no luck") from error
ImportError: no luck
`);
});

test("a syntax error shows its place, whatever the line ends", () => {
  for (const end of ["\n", "\r\n", "\r"]) {
    expect(runProgram(["x = 1", "if x", "  pass"].join(end)).stderr).toBe(
      `  File "main.py", line 2\n    if x\nSyntaxError: expected ':'\n`,
    );
  }
});

test("3.14 offers the keyword that a typo was meant to be", () => {
  expect(runProgram("improt os", 14).stderr).toContain("invalid syntax. Did you mean 'import'?");
  expect(runProgram("improt os", 13).stderr).toMatch(/invalid syntax\n$/);
});

test("a syntax error whose wording is in doubt carries a gap", () => {
  const { stderr, gaps } = runProgram("print(f'{a b}')");
  expect(stderr).toContain("SyntaxError");
  expect(gaps).toEqual([expect.stringContaining("may word the error differently")]);
});

test("compiling warns on every run, though the code is cached", () => {
  const program = String.raw`pattern = "\d"`;
  const expected = [String.raw`1: SyntaxWarning: invalid escape sequence '\d'`];
  expect([runProgram(program).warnings, runProgram(program).warnings]).toEqual([
    expected,
    expected,
  ]);
});

test("a likely missing comma is a warning", () => {
  expect(runProgram("pairs = 0 and [(1, 2) (3, 4)]").warnings).toEqual([
    "1: SyntaxWarning: 'tuple' object is not callable; perhaps you missed a comma?",
  ]);
});
