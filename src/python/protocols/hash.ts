import { PyDict, type PySet } from "../model/dict.ts";
import { typeError } from "../model/errors.ts";
import { PyNative } from "../model/native.ts";
import { asInt, normalizeInt, objectType, Opaque, PyBoxed, PyFloat } from "../model/objects.ts";
import { PyObject, PyTuple, typeName, type Int, type Value } from "../model/objects.ts";
import { current, gap, since, spend } from "../state.ts";
import { charactersOf } from "../text/code-points.ts";
import { callFound } from "./call.ts";

const MODULUS = 2n ** 61n - 1n;
const FIRST_ADDRESS = 0x7f0000000000;

/** `id(value)`: made up, but stable within a run. */
export function identity(value: Value): number {
  const { identities } = current();
  const known = identities.get(value) ?? FIRST_ADDRESS + 16 * identities.size;
  identities.set(value, known);
  return known;
}

export function hashInt(value: Int): Int {
  const reduced = typeof value === "number" ? value : normalizeInt(value % MODULUS);
  return reduced === -1 ? -2 : reduced;
}

/** Mixes the hashes of a sequence. Real hashes of text are random, so any will do. */
export function combineHashes(hashes: Iterable<number>): number {
  let result = 7;
  for (const item of hashes) result = (Math.imul(result, 31) + (item % 2 ** 31)) | 0;
  return result;
}

export function hashText(text: string): number {
  return combineHashes(charactersOf(text).map((character) => character.charCodeAt(0)));
}

export function hashValue(value: Value): Int {
  if (typeof value === "string") return hashText(value);
  if (value === null || value instanceof Opaque) return identity(value);
  if (!(value instanceof PyObject)) return hashInt(typeof value === "boolean" ? +value : value);
  const method = value.type.lookup("__hash__") ?? null;
  if (method === null) throw typeError(`unhashable type: '${typeName(value)}'`);
  const returned = callFound(method, value);
  const result = returned instanceof Opaque ? identity(value) : asInt(returned);
  if (result === undefined) throw typeError("__hash__ method should return an integer");
  return hashInt(result);
}

export function hash(value: Value): number {
  return Number(hashValue(value));
}

/**
 * A stand-in for a key that JavaScript's own `Map` compares as Python would, or `undefined` for a
 * key that needs `__hash__` and `__eq__`.
 */
export function primitiveKey(key: Value): Value | undefined {
  if (!(key instanceof PyObject)) return typeof key === "boolean" ? Number(key) : key;
  if (key instanceof PyFloat && Number.isInteger(key.value)) return normalizeInt(BigInt(key.value));
  const method = key.type.lookup("__hash__");
  // A subclass of str or int must find the plain key that it equals, whatever its own hash.
  const equality = key.type.lookup("__eq__");
  if (key instanceof PyBoxed && method !== null) {
    if (!(equality instanceof PyNative)) {
      gap(`A ${key.type.name} key was assumed to compare by its plain value, despite its __eq__.`);
    }
    return key.value;
  }
  const inherited = [method, equality].every(
    (it) => it instanceof PyNative && it.owner === objectType,
  );
  return inherited ? key : undefined;
}

function unhashablePart(value: Value): Value | undefined {
  spend(1);
  if (value instanceof PyTuple) return value.items.map(unhashablePart).find(Boolean);
  return value instanceof PyObject && value.type.lookup("__hash__") === null ? value : undefined;
}

/** From 3.14, the error for an unhashable key says what it was meant for. */
export function checkedKey(container: PyDict | PySet, key: Value): Value {
  const culprit = typeof key === "object" && since(14) ? unhashablePart(key) : undefined;
  if (culprit === undefined) return key;
  const role = container instanceof PyDict ? "dict key" : "set element";
  const cause = `unhashable type: '${typeName(culprit)}'`;
  throw typeError(`cannot use '${typeName(key)}' as a ${role} (${cause})`);
}
