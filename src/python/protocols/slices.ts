import { pyError, typeError, valueError } from "../model/errors.ts";
import { PySlice, typeName, type Value } from "../model/objects.ts";
import { allocate, since } from "../state.ts";
import { asIndex } from "./convert.ts";

/** An arithmetic progression: a `range`, or a slice fitted to a length. */
export interface Progression {
  start: number;
  stop: number;
  step: number;
}

export function countOf({ start, stop, step }: Progression): number {
  return Math.max(0, Math.ceil((stop - start) / step));
}

export function sliceBound(bound: Value | undefined): number | undefined {
  if (bound === null || bound === undefined) return undefined;
  const index = asIndex(bound);
  if (index !== undefined) return Math.max(-(2 ** 52), Math.min(Number(index), 2 ** 52));
  const expected = since(15) ? "integers" : "integers or None";
  throw typeError(`slice indices must be ${expected} or have an __index__ method`);
}

export function fitSlice(slice: PySlice, length: number): Progression {
  const step = sliceBound(slice.step) ?? 1;
  if (step === 0) throw valueError("slice step cannot be zero");
  const [lowest, highest] = step < 0 ? [-1, length - 1] : [0, length];
  const fit = (bound: Value, fallback: number) => {
    const index = sliceBound(bound);
    if (index === undefined) return fallback;
    return index < 0 ? Math.max(index + length, lowest) : Math.min(index, highest);
  };
  const [first, last] = step < 0 ? [highest, lowest] : [lowest, highest];
  return { start: fit(slice.start, first), stop: fit(slice.stop, last), step };
}

export function positionsOf(range: Progression): number[] {
  allocate(countOf(range));
  return Array.from({ length: countOf(range) }, (_, index) => range.start + index * range.step);
}

export function takeSlice<Item>(items: ArrayLike<Item>, slice: PySlice): Item[] {
  return positionsOf(fitSlice(slice, items.length)).map((position) => items[position] as Item);
}

function wrongKey(kind: string, key: Value) {
  if (kind !== "string")
    return typeError(`${kind} indices must be integers or slices, not ${typeName(key)}`);
  return typeError(`string indices must be integers${since(11) ? `, not '${typeName(key)}'` : ""}`);
}

/** The position that an index names. `kind` is what messages call the sequence. */
export function positionOf(
  key: Value,
  length: number,
  kind: string,
  subject = `${kind} index`,
): number {
  const index = asIndex(key);
  if (index === undefined) throw wrongKey(kind, key);
  const position = index < 0 ? Number(index) + length : Number(index);
  if (position >= 0 && position < length) return position;
  throw pyError("IndexError", `${subject} out of range`);
}

/** How many times `*` repeats a sequence, or `undefined` if the operand is no integer. */
export function repeatCount(operand: Value, length: number): number | undefined {
  const count = asIndex(operand);
  if (count === undefined) return undefined;
  const times = length ? Math.max(0, Number(count)) : 0;
  allocate(times * length);
  return times;
}
