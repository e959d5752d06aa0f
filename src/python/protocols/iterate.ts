import { iteratorOver, PyIterator } from "../model/iterator.ts";
import { suppress, typeError } from "../model/errors.ts";
import { Opaque, PyList, PyTuple, typeName, typeOf, type Value } from "../model/objects.ts";
import { PyGenerator } from "../run/generator.ts";
import { allocate, BYTES, checkSize, since, spend } from "../state.ts";
import { callSpecial } from "./call.ts";
import { assume, wrongResult } from "./convert.ts";
import { getItem } from "./items.ts";

/** A Python iterator over a JavaScript iterable. */
export function nativeIterator(items: Iterable<Value>): Value {
  return iteratorOver("iterator", items);
}

export function isIterable(value: Value): boolean {
  const type = typeOf(value);
  const method = type.lookup("__iter__");
  if (method !== undefined) return method !== null;
  return value instanceof Opaque || type.lookup("__getitem__") !== undefined;
}

function* itemsByIndex(sequence: Value): Iterable<Value> {
  for (let index = 0; ; index++) {
    const item = suppress("IndexError", () => getItem(sequence, index));
    if (item === undefined) return;
    yield item;
  }
}

/** `iter(value)`. */
export function getIterator(value: Value): Value {
  if (value instanceof Opaque) {
    assume(value, "it was assumed to be empty");
    return nativeIterator([]);
  }
  if (!isIterable(value)) throw typeError(`'${typeName(value)}' object is not iterable`);
  const iterator = callSpecial(value, "__iter__");
  if (iterator === undefined) return nativeIterator(itemsByIndex(value));
  if (iterator instanceof Opaque) return getIterator(iterator);
  if (typeOf(iterator).lookup("__next__") !== undefined) return iterator;
  if (since(15)) throw wrongResult(value, "__iter__", "an iterator", iterator);
  throw typeError(`iter() returned non-iterator of type '${typeName(iterator)}'`);
}

/** The next item of an iterator, or `undefined` at its end. */
export function advance(iterator: Value): Value | undefined {
  spend(1);
  if (iterator instanceof PyIterator && iterator.type.native) return iterator.next();
  if (iterator instanceof PyGenerator) {
    const { done, value } = iterator.send(null);
    return done ? undefined : value;
  }
  return suppress("StopIteration", () => callSpecial(iterator, "__next__"));
}

/** Iterates a Python value from JavaScript. */
export function* iterate(value: Value): Iterable<Value> {
  if ((value instanceof PyList || value instanceof PyTuple) && value.type.native) {
    // A list may change while it is read.
    for (let index = 0; index < value.items.length; index++) {
      spend(1);
      yield value.items[index] ?? null;
    }
    return;
  }
  const iterator = getIterator(value);
  for (let item = advance(iterator); item !== undefined; item = advance(iterator)) yield item;
}

/** The items of an iterable, in a fresh array. */
export function toArray(value: Value): Value[] {
  if ((value instanceof PyList || value instanceof PyTuple) && value.type.native) {
    allocate(value.items.length);
    return value.items.slice();
  }
  const items: Value[] = [];
  const iterator = getIterator(value);
  for (let item = advance(iterator); item !== undefined; item = advance(iterator)) {
    allocate(1, typeof item === "object" ? BYTES.object : BYTES.item);
    checkSize(items.push(item));
  }
  return items;
}
