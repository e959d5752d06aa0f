import { describe, expect, test } from "vitest";
import { run } from "../../../src/index.ts";

function runProgram(source, python = "3.13") {
  const files = { "/repo/main.py": source };
  const command = "python main.py";
  return run({ version: 1, python, platform: "linux", cwd: "/repo", files, command });
}

describe("a case that a model leaves out is a gap, and no error", () => {
  test.each([
    ["re", String.raw`re.compile(r"\N{DASH}")`, "\\N{...}"],
    ["ast", "ast.literal_eval('print(1)')", "ast.literal_eval"],
    ["codecs", "codecs.encode('a', 'rot13')", "rot13"],
    ["copy", "copy.copy(ValueError())", "ValueError"],
    ["json", "json.loads('1'.encode('utf-16'))", "json.loads"],
    ["logging", "logging.basicConfig(format='%(asctime)s'); logging.error('x')", "asctime"],
    ["textwrap", "textwrap.wrap('a well-known word', 8)", "textwrap"],
    ["threading", "lock = threading.Lock(); lock.acquire(); lock.acquire()", "lock"],
    ["weakref", "weakref.ref(type('Thing', (), {})())()", "Garbage collection"],
  ])("%s: %s", async (module, statement, subject) => {
    const { exitCode, gaps } = await runProgram(`import ${module}\n${statement}`);
    expect(exitCode).toBe(0);
    expect(gaps).toContainEqual({
      message: expect.stringContaining(subject),
      at: { file: "/repo/main.py", line: 2 },
    });
  });
});

test.each(["3.9", "3.13", "3.15"])("an opaque class in a type is no gap on %s", async (python) => {
  const { stdout, gaps } = await runProgram(
    `
import argparse, dataclasses, enum, typing
Parsed = typing.Optional[typing.Union[argparse.Namespace, typing.List[argparse.Action], int]]
Call = typing.Callable[[argparse.Namespace], Parsed]
T = typing.TypeVar("T", bound=argparse.Action)

@dataclasses.dataclass
class Options:
    parsed: Parsed
    action: argparse.Action = argparse.Action

class Kind(enum.Enum):
    ACTION = argparse.Action

class Row(typing.NamedTuple):
    parsed: argparse.Namespace

print(Options(1).parsed, Kind.ACTION.name, Row(2))
`,
    python,
  );
  expect(stdout).toBe("1 ACTION Row(parsed=2)\n");
  expect(gaps).toEqual([]);
});

describe("runaway work stops at a budget that the program cannot catch", () => {
  test.each([
    ["re.match('(a*)*b', 'a' * 60)", "evaluation steps"],
    ["re.match('(a|b)*', 'a' * 5_000_000)", "saved positions"],
    ["json.dumps([[[1]]], indent=9_000_000)", "items or characters"],
    ["list(itertools.repeat(1))", "limit"],
  ])(
    "%s",
    async (expression, limit) => {
      const { stdout, stderr } = await runProgram(
        `import itertools, json, re\ntry:\n    ${expression}\nfinally:\n    print("went on")`,
      );
      expect(stdout).toBe("");
      expect(stderr).toContain(limit);
    },
    60_000,
  );
});
