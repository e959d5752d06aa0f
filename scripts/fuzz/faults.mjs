// What counts as a fault.

const NAMED_ERRORS = ["ScenarioError", "LinkError", "SetupError", "CheckerStopped"];
const ENGINE_ERRORS = [TypeError, RangeError, ReferenceError];

/** What JavaScript writes for a value that was never meant to be text. */
const LEAKS = ["[object Object]", "[object Map]", "[native code]", "undefined"];

/** A codec and its error have that word too. */
const PYTHONS_OWN = /maps to <undefined>|undefined\.py/g;

const SHARED = [Object, Array, String, Function, Map].flatMap((type) => [type, type.prototype]);
const sharedNames = () => SHARED.flatMap((each) => Object.getOwnPropertyNames(each)).join();
const CLEAN_NAMES = sharedNames();

/** A named error is a fine answer to bad input, and gives `undefined`. */
export async function orRefusal(action) {
  try {
    return await action();
  } catch (error) {
    if (NAMED_ERRORS.includes(error?.name)) return undefined;
    throw error;
  }
}

/** Node gives a code to the errors of its own interfaces. */
function isEngineError(error) {
  return ENGINE_ERRORS.some((type) => error instanceof type) && error.code === undefined;
}

/** Deep input may fill the stack, which is a stated limit. Other input must not. */
function isFairOverflow(error, input) {
  return /call stack size/.test(error.message) && /(.{1,200}?)\1{39}/.test(JSON.stringify(input));
}

function describe(error) {
  if (!(error instanceof Error)) return `thrown: ${error?.constructor?.name} ${error?.message}`;
  const frames = error.stack.split("\n").filter((line) => /^ +at /.test(line));
  const names = frames.slice(0, 6).map((line) => line.replace(/^ +at | \(.*|\S*\//g, ""));
  return `${error.name}: ${error.message.slice(0, 200)}\n  in ${names.join(" < ")}`;
}

function leakIn(output, input) {
  const [given, said] = [input, output ?? ""].map((value) => JSON.stringify(value));
  const text = said.replace(PYTHONS_OWN, "");
  const leak = LEAKS.find((words) => text.includes(words) && !given.includes(words));
  if (!leak) return undefined;
  const at = text.indexOf(leak);
  return `the output has "${leak}"\n  in ${text.slice(Math.max(at - 60, 0), at + 60)}`;
}

/** Feeds one input to the product. `feed` gives what a user would read. */
export async function faultOf(feed, input) {
  let hidden;
  globalThis.onCaught = (error) => {
    if (isEngineError(error)) hidden ??= error;
  };
  try {
    const output = await orRefusal(() => feed(input));
    if (hidden && !isFairOverflow(hidden, input)) return { fault: `hidden ${describe(hidden)}` };
    if (sharedNames() !== CLEAN_NAMES) return { fault: "a prototype is polluted" };
    return { fault: leakIn(output, input), isRefused: output === undefined };
  } catch (error) {
    return { fault: describe(error) };
  }
}
