import { markChanged } from "../guesses/marks.ts";
import { PyDict } from "../model/dict.ts";
import { typeError, valueError } from "../model/errors.ts";
import { Opaque, PyList, PyTuple, typeName, type Value } from "../model/objects.ts";
import { delAttr, setAttr } from "../protocols/attributes.ts";
import { delItem, length, setItem } from "../protocols/items.ts";
import { isIterable, iterate, toArray } from "../protocols/iterate.ts";
import { deleteOperation, loadOperation, storeOperation } from "../run/variables.ts";
import { since } from "../state.ts";
import type { Expression, Span } from "../syntax/ast.ts";
import type { Emitter } from "./emitter.ts";
import { emitExpression } from "./expressions.ts";

export function emitLoadName(emitter: Emitter, written: string): void {
  const { scope } = emitter;
  const name = scope.mangle(written);
  scope.used.add(name);
  const load = () => {
    if (name === "super") scope.capture("__class__");
    return loadOperation(name, scope.resolve(name));
  };
  emitter.emitLater(load, { reads: name });
}

/** `home` is the scope that the name belongs to, where `:=` reaches out of a comprehension. */
export function emitStoreName(
  emitter: Emitter,
  written: string,
  where: Span,
  home = emitter.scope,
) {
  if (written === "__debug__") throw emitter.problem("cannot assign to __debug__", where);
  const { scope } = emitter;
  const name = scope.mangle(written);
  home.bind(name);
  emitter.emitLater(() => storeOperation(name, scope.resolve(name)), { stores: [name] });
}

export function emitDeleteName(emitter: Emitter, written: string): void {
  const { scope } = emitter;
  const name = scope.mangle(written);
  scope.bind(name);
  emitter.emitLater(() => deleteOperation(name, scope.resolve(name)));
}

function unpackExactly(value: Value, count: number): Value[] {
  const items: Value[] = [];
  for (const item of iterate(value)) {
    if (items.push(item) <= count) continue;
    const isSized = value instanceof PyList || value instanceof PyTuple || value instanceof PyDict;
    const got = since(14) && isSized && value.type.native ? `, got ${length(value)}` : "";
    throw valueError(`too many values to unpack (expected ${count}${got})`);
  }
  if (items.length === count) return items;
  throw valueError(`not enough values to unpack (expected ${count}, got ${items.length})`);
}

/** Splits an iterable over `count` targets. `star` is the index of the starred one, or -1. */
export function unpack(value: Value, count: number, star: number): Value[] {
  if (value instanceof Opaque) return Array.from({ length: count }, () => value.derive("[...]"));
  if (!isIterable(value)) throw typeError(`cannot unpack non-iterable ${typeName(value)} object`);
  if (star < 0) return unpackExactly(value, count);
  const items = toArray(value);
  if (items.length < count - 1) {
    const counts = `expected at least ${count - 1}, got ${items.length}`;
    throw valueError(`not enough values to unpack (${counts})`);
  }
  const after = star + items.length - (count - 1);
  return [...items.slice(0, star), new PyList(items.slice(star, after)), ...items.slice(after)];
}

function emitUnpacking(emitter: Emitter, targets: Expression[], where: Span): void {
  const star = targets.findIndex(({ kind }) => kind === "Starred");
  if (star !== targets.findLastIndex(({ kind }) => kind === "Starred")) {
    throw emitter.problem("multiple starred expressions in assignment", where);
  }
  const count = targets.length;
  emitter.emit((frame) => void frame.stack.push(...unpack(frame.pop(), count, star).reverse()));
  for (const target of targets)
    emitStore(emitter, target.kind === "Starred" ? target.value : target);
}

/** Assigns the top of the stack to a target. */
export function emitStore(emitter: Emitter, target: Expression): void {
  switch (target.kind) {
    case "Name":
      return emitStoreName(emitter, target.name, target);
    case "Attribute": {
      const name = emitter.scope.mangle(target.name);
      emitExpression(emitter, target.value);
      return void emitter.emit((frame) => {
        const owner = frame.pop();
        setAttr(owner, name, frame.pop());
        markChanged(frame, owner);
      });
    }
    case "Subscript":
      emitExpression(emitter, target.value);
      emitExpression(emitter, target.index);
      return void emitter.emit((frame) => {
        const key = frame.pop();
        const owner = frame.pop();
        setItem(owner, key, frame.pop());
        markChanged(frame, owner);
      });
    case "List":
    case "Tuple":
      return emitUnpacking(emitter, target.items, target);
    default:
      throw emitter.problem("starred assignment target must be in a list or tuple", target);
  }
}

export function emitDelete(emitter: Emitter, target: Expression): void {
  if (target.kind === "Name") {
    emitDeleteName(emitter, target.name);
  } else if (target.kind === "Attribute") {
    const name = emitter.scope.mangle(target.name);
    emitExpression(emitter, target.value);
    emitter.emit((frame) => delAttr(frame.pop(), name));
  } else if (target.kind === "Subscript") {
    emitExpression(emitter, target.value);
    emitExpression(emitter, target.index);
    emitter.emit((frame) => {
      const key = frame.pop();
      delItem(frame.pop(), key);
    });
  } else if ("items" in target) {
    for (const item of target.items) emitDelete(emitter, item);
  }
}
