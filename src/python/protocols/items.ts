import { GenericAlias } from "../model/generics.ts";
import { PyDict } from "../model/dict.ts";
import { typeError, valueError } from "../model/errors.ts";
import { Opaque, PyList, PyTuple, PyType, typeName, typeOf, typeType } from "../model/objects.ts";
import type { Value } from "../model/objects.ts";
import { since } from "../state.ts";
import { codePointLength } from "../text/code-points.ts";
import { findAttr } from "./attributes.ts";
import { call, callSpecial } from "./call.ts";
import { equals } from "./compare.ts";
import { assume, toIndex, truthy } from "./convert.ts";
import { isIterable, iterate } from "./iterate.ts";

function subscriptClass(type: PyType, key: Value): Value {
  if (type === typeType) return new GenericAlias(type, key);
  const method = findAttr(type, "__class_getitem__") ?? null;
  if (method !== null) return call(method, [key]);
  const subject = since(11) ? `type '${type.displayName}'` : `'${typeName(type)}' object`;
  throw typeError(`${subject} is not subscriptable`);
}

export function getItem(container: Value, key: Value): Value {
  if (typeOf(container).native) {
    let found: Value | undefined;
    if (container instanceof PyDict && typeof key === "string") found = container.get(key);
    if (container instanceof PyList || container instanceof PyTuple) {
      if (typeof key === "number") found = container.items.at(key);
    }
    if (found !== undefined) return found;
  }
  if (container instanceof Opaque) return container.derive("[...]");
  const result = callSpecial(container, "__getitem__", [key]);
  if (result !== undefined) return result;
  if (container instanceof PyType) return subscriptClass(container, key);
  throw typeError(`'${typeName(container)}' object is not subscriptable`);
}

export function setItem(container: Value, key: Value, value: Value): void {
  if (container instanceof PyDict && container.type.native && typeof key === "string") {
    return container.set(key, value);
  }
  if (container instanceof Opaque) return;
  if (callSpecial(container, "__setitem__", [key, value]) !== undefined) return;
  throw typeError(`'${typeName(container)}' object does not support item assignment`);
}

export function delItem(container: Value, key: Value): void {
  if (container instanceof Opaque) return;
  if (callSpecial(container, "__delitem__", [key]) !== undefined) return;
  const isSequence = typeof key === "number" && typeOf(container).lookup("__len__") !== undefined;
  const verb = isSequence ? "doesn't" : "does not";
  throw typeError(`'${typeName(container)}' object ${verb} support item deletion`);
}

export function length(value: Value): number {
  if (typeof value === "string") return codePointLength(value);
  if (value instanceof Opaque) {
    assume(value, "it was assumed to be empty");
    return 0;
  }
  const result = callSpecial(value, "__len__");
  if (result === undefined) throw typeError(`object of type '${typeName(value)}' has no len()`);
  const size = toIndex(result);
  if (size < 0) throw valueError("__len__() should return >= 0");
  return size;
}

export function contains(container: Value, item: Value): boolean {
  if (container instanceof Opaque) return length(container) > 0;
  const result = callSpecial(container, "__contains__", [item]);
  if (result !== undefined) return truthy(result);
  if (!isIterable(container)) {
    const expected = since(14) ? "a container or iterable" : "iterable";
    throw typeError(`argument of type '${typeName(container)}' is not ${expected}`);
  }
  for (const candidate of iterate(container)) if (equals(candidate, item)) return true;
  return false;
}
