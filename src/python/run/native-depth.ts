import { pyError } from "../model/errors.ts";
import { PyTuple, type Value } from "../model/objects.ts";
import { current, exceeded, gap, spend } from "../state.ts";
import type { Frame } from "./frame.ts";

/** Calls that pass through native code use JavaScript's stack, of which a worker has little. */
const MOST_NATIVE_DEPTH = 250;

/** Lets a cycle of Python calls reach its next frame, where it can be recognised. */
const SLACK = 8;

function tooDeep(): Error {
  return exceeded("recursion through special methods or nested data", MOST_NATIVE_DEPTH, "levels");
}

function argumentsOf({ code: { parameters }, cells }: Frame): (Value | undefined)[] {
  const count = parameters.positional + parameters.keywordOnly;
  const rest = parameters.rest ? cells[count]?.value : undefined;
  const named = cells.slice(0, count).map((cell) => cell.value);
  return rest instanceof PyTuple ? [...named, ...rest.items] : named;
}

function isAlreadyRunning(call: Frame): boolean {
  const given = argumentsOf(call);
  for (let frame = current().frame; frame; frame = frame.back) {
    const earlier = frame.code === call.code ? argumentsOf(frame) : undefined;
    if (earlier?.length !== given.length) continue;
    if (earlier.every((value, index) => value === given[index])) return true;
  }
  return false;
}

/**
 * CPython goes deeper than we can. A call that repeats itself would fail there too; any other
 * might end well, so it must not get an error that the program could catch.
 */
export function checkNativeDepth(call: Frame): void {
  if (current().nativeDepth < MOST_NATIVE_DEPTH) return;
  if (!isAlreadyRunning(call)) throw tooDeep();
  gap(`${call.code.qualname} calls itself with the same arguments; it was assumed never to stop.`);
  throw pyError("RecursionError", "maximum recursion depth exceeded");
}

/** Guards native recursion, such as `repr` of nested lists. */
export function nested<T>(action: () => T): T {
  const interpreter = current();
  spend(1);
  if (interpreter.nativeDepth >= MOST_NATIVE_DEPTH + SLACK) throw tooDeep();
  interpreter.nativeDepth++;
  try {
    return action();
  } finally {
    interpreter.nativeDepth--;
  }
}
