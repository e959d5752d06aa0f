import { typeError } from "../model/errors.ts";
import { Deferred } from "../model/library.ts";
import { PyModule } from "../model/module.ts";
import { nativeFunctions, unmodelled } from "../model/native.ts";
import { asInt, asStr, Opaque, typeName, type Value } from "../model/objects.ts";
import { delAttr, findAttr, getAttr, hasAttr, setAttr } from "../protocols/attributes.ts";
import { callSpecial, isCallable } from "../protocols/call.ts";
import { isInstance, isSubclass } from "../protocols/classes.ts";
import { asStrOrBytes, repr, toInt } from "../protocols/convert.ts";
import { hashValue, identity } from "../protocols/hash.ts";
import { length } from "../protocols/items.ts";
import { binaryOperation } from "../protocols/operators.ts";
import { current, since } from "../state.ts";
import { character, formatInt } from "../text/format-spec.ts";
import { applyConversion, format } from "../text/format.ts";
import { modularPower } from "./int.ts";

/** A library that only probes a module, or copies its names, need not have their values made. */
function deferredForLibrary(owner: Value, name: string): Deferred | undefined {
  if (!(owner instanceof PyModule) || current().frame?.globals.library?.isExact !== false) return;
  const offered = owner.offer(name);
  return offered instanceof Deferred ? offered : undefined;
}

function attributeName(name: Value, caller: string): string {
  const text = asStr(name);
  if (text !== undefined) return text;
  if (!since(11) && caller) throw typeError(`${caller}(): attribute name must be string`);
  throw typeError(`attribute name must be string, not '${typeName(name)}'`);
}

/** Calls a special method. An opaque value stays opaque, since nothing depends on it yet. */
function special(value: Value, method: string, args: Value[], complaint: string): Value {
  const result =
    value instanceof Opaque ? value.derive(`.${method}()`) : callSpecial(value, method, args);
  if (result === undefined) throw typeError(complaint);
  return result;
}

const inRadix = (code: string) => (value: Value) =>
  formatInt(toInt(value), { code, width: 0, alternate: true });

function ordinal(value: Value): number {
  const text = asStrOrBytes(value);
  if (text === undefined)
    throw typeError(`ord() expected string of length 1, but ${typeName(value)} found`);
  if (length(text) !== 1)
    throw typeError(`ord() expected a character, but string of length ${length(text)} found`);
  return text.codePointAt(0) ?? 0;
}

function power(base: Value, exponent: Value, modulus: Value = null): Value {
  if (modulus === null) return binaryOperation("**", base, exponent);
  const [first, second, third] = [base, exponent, modulus].map(asInt);
  if (first === undefined || second === undefined || third === undefined) {
    throw typeError("pow() 3rd argument not allowed unless all arguments are integers");
  }
  return second < 0
    ? unmodelled("pow() with a negative exponent and a modulus")
    : modularPower(first, second, third);
}

export const GENERAL_FUNCTIONS = nativeFunctions({
  "len(obj, /)": (value) => (value instanceof Opaque ? value.derive(".__len__()") : length(value)),
  "repr(obj, /)": (value) => repr(value),
  "ascii(obj, /)": (value) => applyConversion(value, "a"),
  "format(value, format_spec?: str, /)": (value, spec = "") => format(value, spec),
  "hash(obj, /)": (value) => hashValue(value),
  "id(obj, /)": (value) => identity(value),
  "callable(obj, /)": (value) =>
    value instanceof Opaque ? value.derive(" (as a callable)") : isCallable(value),
  "isinstance(obj, classes, /)": (value, classes) => isInstance(value, classes),
  "issubclass(cls, classes, /)": (type, classes) => isSubclass(type, classes),
  "getattr(object, name, default?, /)"(value, name, fallback) {
    const text = attributeName(name, "getattr");
    const deferred = deferredForLibrary(value, text);
    if (deferred) return deferred;
    if (fallback === undefined) return getAttr(value, text);
    const found = findAttr(value, text);
    return found === undefined ? fallback : found;
  },
  "hasattr(object, name, /)"(value, name) {
    const text = attributeName(name, "hasattr");
    return deferredForLibrary(value, text) !== undefined || hasAttr(value, text);
  },
  "setattr(object, name, value, /)": (target, name, value) =>
    setAttr(target, attributeName(name, ""), value),
  "delattr(object, name, /)": (target, name) => delAttr(target, attributeName(name, "")),
  "abs(x, /)": (value) =>
    special(value, "__abs__", [], `bad operand type for abs(): '${typeName(value)}'`),
  "round(number, ndigits?)"(value, places = null) {
    const complaint = `type ${typeName(value)} doesn't define __round__ method`;
    return special(value, "__round__", places === null ? [] : [places], complaint);
  },
  "aiter(iterable, /)": (value) =>
    special(value, "__aiter__", [], `'${typeName(value)}' object is not an async iterable`),
  "divmod(x, y, /)": (left, right) => binaryOperation("divmod()", left, right),
  "pow(base, exp, mod?)": power,
  "bin(number, /)": inRadix("b"),
  "oct(number, /)": inRadix("o"),
  "hex(number, /)": inRadix("x"),
  "chr(i: int, /)": (code) => character(code),
  "ord(c, /)": ordinal,
});
