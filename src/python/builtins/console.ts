import { pyError, typeError } from "../model/errors.ts";
import { nativeFunctions } from "../model/native.ts";
import { asStr, Opaque, typeName, type Value } from "../model/objects.ts";
import { callMethod } from "../protocols/call.ts";
import { assume, repr, str } from "../protocols/convert.ts";
import { current } from "../state.ts";

function stream(name: string): Value {
  const found = current().host.sysAttribute(name);
  if (found === undefined) throw pyError("RuntimeError", `lost sys.${name}`);
  return found;
}

function optionalText(name: string, value: Value, fallback: string): string {
  const text = value === null ? fallback : asStr(value);
  if (text === undefined)
    throw typeError(`${name} must be None or a string, not ${typeName(value)}`);
  return text;
}

function print(
  values: Value[],
  sep: Value = null,
  end: Value = null,
  file: Value = null,
  flush = false,
): void {
  const [separator, ending] = [optionalText("sep", sep, " "), optionalText("end", end, "\n")];
  const target = file ?? stream("stdout");
  if (target instanceof Opaque) return assume(target, "what was printed to it was dropped");
  if (target === null) return;
  for (const [index, value] of values.entries()) {
    if (index > 0) callMethod(target, "write", [separator]);
    callMethod(target, "write", [str(value)]);
  }
  callMethod(target, "write", [ending]);
  if (flush) callMethod(target, "flush");
}

/** What the interactive prompt does with the value of an expression. */
export function displayValue(value: Value): Value {
  if (value !== null) print([repr(value)]);
  return null;
}

export const CONSOLE_FUNCTIONS = nativeFunctions({
  "print(*values, sep?, end?, file?, flush?: bool)": print,
  "input(prompt?, /)"(prompt = "") {
    print([prompt], null, "");
    const line = callMethod(stream("stdin"), "readline");
    if (line === "") throw pyError("EOFError", "EOF when reading a line");
    return str(line).replace(/\n$/, "");
  },
});
