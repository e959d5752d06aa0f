import { describe, expect, test } from "vitest";
import { LimitExceeded } from "../../src/python/api.ts";
import { runProgram } from "./harness.ts";

const SMALL = { steps: 40_000, size: 30_000, allocation: 300_000, integerBits: 20_000 };

describe("budgets stop a run, and Python cannot catch that", () => {
  test.each([
    ["while True: pass", "evaluation steps"],
    ["sum(range(10**12))", "evaluation steps"],
    ["10**12 in iter(int, 1)", "evaluation steps"],
    ["list(range(10**12))", "one value"],
    ["'a' * 10**12", "one value"],
    ["[0] * 10**12", "one value"],
    ["bytes(10**12)", "one value"],
    ["'a'.center(10**12)", "one value"],
    ["f'{1:1000000000000}'", "one value"],
    ["'%.1000000000000f' % 1.0", "evaluation steps"],
    ["('a' * 1000).replace('a', 'b' * 1000)", "one value"],
    ["s = 'a'\nwhile True: s += s", "one value"],
    ["x = [0]\nwhile True: x += x", "one value"],
    ["x = [0]\nfor _ in range(99): x = [x, x]\nrepr(x)", /one value|evaluation steps|memory use/],
    ["x = ()\nfor _ in range(99): x = (x, x)\nhash(x)", "evaluation steps"],
    ["x = ()\nfor _ in range(99): x = (x, x)\n{x: 1}", "evaluation steps"],
    ["x = ()\nfor _ in range(99): x = (x, x)\nisinstance(1, x)", "evaluation steps"],
    ["kept = [[0] * 25_000 for _ in range(100)]", "memory use"],
    ["9 ** 9 ** 9", "an integer"],
    ["1 << 10**12", "an integer"],
    ["n = 3\nwhile True: n *= n", "an integer"],
    ["eval('-' * 25_000 + '1')", "nested too deeply"],
  ])("%j", (code, limit) => {
    const body = code.replaceAll("\n", "\n  ");
    const program = `try:\n  ${body}\nexcept BaseException:\n  pass\nfinally:\n  raise SystemExit`;
    for (const minor of [9, 15]) {
      expect(() => runProgram(program, minor, SMALL)).toThrow(LimitExceeded);
      expect(() => runProgram(program, minor, SMALL)).toThrow(limit);
    }
  });
});

describe("endless recursion", () => {
  test("of plain functions is a RecursionError at Python's own limit", () => {
    const { stderr, gaps } = runProgram("def f():\n  f()\nf()");
    expect(stderr).toContain("[Previous line repeated 996 more times]");
    expect(stderr).toMatch(/RecursionError: maximum recursion depth exceeded\n$/);
    expect(gaps).toEqual([]);
  });

  test("through special methods is a RecursionError with a gap", () => {
    const { stderr, gaps } = runProgram("class A:\n  def __getattr__(self, _): self.x\nA().y");
    expect(stderr).toContain("RecursionError");
    expect(gaps).toEqual([expect.stringContaining("assumed never to stop")]);
  });
});

test.each([
  ["special methods", "class A:\n  def __getitem__(self, n): return n and self[n - 1]", "A()[300]"],
  ["nested data", "deep = []\nfor _ in range(300): deep = [deep]", "repr(deep)"],
])("recursion through %s that CPython would finish raises nothing", (_, setup, use) => {
  const source = `${setup}\ntry: ${use}\nexcept BaseException: print("caught")`;
  expect(() => runProgram(source)).toThrow("past the limit of 250 levels");
});

test.each(["__proto__", "constructor", "prototype", "toString", "valueOf", "type", "dict"])(
  "%s is an ordinary name",
  (name) => {
    const { stdout } = runProgram(`
class A: pass
subjects = [1, "", [], {}, A, A(), len, object, None, lambda: 0, KeyError()]
print(any(hasattr(subject, "${name}") for subject in subjects), {}.get("${name}"))
A.${name} = ${name} = 5
print(A().${name}, (lambda **named: named)(${name}=${name}))
`);
    expect(stdout).toBe(`False None\n5 {'${name}': 5}\n`);
  },
);

test("nothing that one run does to shared objects reaches the next", () => {
  const vandal = runProgram(`
class Mine(int): pass
shared = [int, object, type, KeyError, len, str.upper, None, ..., (), 1.5, b"", (lambda: 0).__code__]
changes = [setattr, object.__setattr__, type.__setattr__]
for target in shared:
    for name in "mark", "__class__", "__dict__", "__name__", "__doc__", "__bases__":
        for change in changes:
            try:
                change(target, name, Mine)
                print("changed", target, name)
            except (TypeError, AttributeError):
                pass
__builtins__["len"] = None
`);
  expect(vandal).toMatchObject({ stdout: "", stderr: "" });
  expect(runProgram("print(len('a'), int.__subclasses__())").stdout).not.toContain("Mine");
});

test("every built-in method answers odd arguments with a value or a Python exception", () => {
  const program = `
def generator(): yield
class Plain: pass
def samples():
    return [None, -1, 2, 1.5, float("nan"), "", "a{}%s", b"a", [1], (1, 2), {1: 2}, {1}, Plain, slice(1)]
def subjects():
    return samples() + [bytearray(2), range(3), generator(), generator, property(), {}.items(), Plain(),
                        list[int], KeyError(1), OSError(), ExceptionGroup("", [OSError()]), len, int]
def attempt(action, *args):
    try:
        repr(action(*args))
    except Exception:
        pass
def try_arguments(find):
    attempt(lambda: find()())
    for first in samples():
        attempt(lambda: find()(first))
        attempt(lambda: find()(first, first))
for subject in subjects():
    for name in dir(subject):
        try_arguments(lambda: getattr(subject, name))
for name, value in list(__builtins__.items()):
    if name != "print":
        try_arguments(lambda: value)
print("survived")
`;
  expect(runProgram(program)).toMatchObject({
    stdout: expect.stringMatching(/survived\n$/),
    stderr: "",
  });
}, 60_000);
