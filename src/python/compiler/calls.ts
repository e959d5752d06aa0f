import { mappingEntries } from "../builtins/dict.ts";
import { markChanged, markNamespace } from "../guesses/marks.ts";
import { isError, PyError, typeError } from "../model/errors.ts";
import { PyFunction, PyMethod } from "../model/functions.ts";
import { PyNative } from "../model/native.ts";
import { asStr, typeName, type Kwargs, type Opaque, type Value } from "../model/objects.ts";
import { findAttr } from "../protocols/attributes.ts";
import { call } from "../protocols/call.ts";
import { assume, str } from "../protocols/convert.ts";
import { isIterable, toArray } from "../protocols/iterate.ts";
import { findOpaque } from "../protocols/native-call.ts";
import { frameForCall } from "../run/arguments.ts";
import type { Frame } from "../run/frame.ts";
import { since } from "../state.ts";
import type { CallArguments, ExpressionOf } from "../syntax/ast.ts";
import { emitSequence } from "./displays.ts";
import type { Emitter } from "./emitter.ts";
import { emitExpression } from "./expressions.ts";

const CHANGES_CONTAINER = /^(?:add|append|discard|extend|insert|pop|remove|setdefault|update)$/;

function unpackingError(callee: Value, problem: string): PyError {
  return since(15) ? typeError(`Value ${problem}`) : calleeError(callee, `argument ${problem}`);
}

function calleeError(callee: Value, problem: string): PyError {
  const name = asStr(findAttr(callee, "__qualname__"));
  const module = asStr(findAttr(callee, "__module__")) ?? "builtins";
  const prefix = module === "builtins" ? "" : `${module}.`;
  return typeError(`${name === undefined ? str(callee) : `${prefix}${name}()`} ${problem}`);
}

function collectKeywords(callee: Value, names: (string | undefined)[], values: Value[]): Kwargs {
  const kwargs = new Map<string, Value>();
  values.forEach((value, index) => {
    const name = names[index];
    const entries = name === undefined ? mappingEntries(value) : [[name, value] as const];
    if (!entries) {
      throw unpackingError(callee, `after ** must be a mapping, not ${typeName(value)}`);
    }
    for (const [key, item] of entries) {
      const keyword = asStr(key);
      if (keyword === undefined) throw typeError("keywords must be strings");
      if (kwargs.has(keyword)) {
        throw calleeError(callee, `got multiple values for keyword argument '${keyword}'`);
      }
      kwargs.set(keyword, item);
    }
  });
  return kwargs;
}

type Invoke = (frame: Frame, callee: Value, args: Value[], kwargs?: Kwargs) => Frame | undefined;

/** Evaluates arguments above the callee on the stack, and hands all of them to `invoke`. */
export function emitInvocation(
  emitter: Emitter,
  { args, keywords }: CallArguments,
  invoke: Invoke,
) {
  const isSpread = args.some(({ kind }) => kind === "Starred");
  const [first] = args;
  if (args.length === 1 && first?.kind === "Starred") emitExpression(emitter, first.value);
  else if (isSpread) emitSequence(emitter, "List", args);
  else for (const argument of args) emitExpression(emitter, argument);

  const names = keywords.map(({ name }) => name);
  for (const [index, { name, value }] of keywords.entries()) {
    if (name && names.indexOf(name) < index) {
      throw emitter.problem(`keyword argument repeated: ${name}`, value);
    }
    emitExpression(emitter, value);
  }
  const count = args.length;
  emitter.emit((frame) => {
    const values = names.length ? frame.popMany(names.length) : undefined;
    const spread = isSpread ? frame.pop() : undefined;
    let positional = isSpread ? [] : frame.popMany(count);
    const callee = frame.pop();
    if (spread !== undefined) {
      if (isIterable(spread)) positional = toArray(spread);
      else throw unpackingError(callee, `after * must be an iterable, not ${typeName(spread)}`);
    }
    return invoke(frame, callee, positional, values && collectKeywords(callee, names, values));
  });
}

/** What a library model raises over an opaque argument is our limit, not the user's bug. */
function callWithOpaque(opaque: Opaque, action: () => Value): Value {
  try {
    return action();
  } catch (caught) {
    if (!isError(caught, "TypeError", "ValueError", "LookupError", "AttributeError")) throw caught;
    let link = caught.exception.traceback;
    while (link?.next && link.frame.code.isModel) link = link.next;
    if (!link?.frame.code.isModel) throw caught;
    assume(opaque, "a call of the standard library with it was assumed to have no effect");
    return opaque.derive(" (passed to the standard library)");
  }
}

function noteChangingCall(frame: Frame, callee: Value): void {
  if (!(callee instanceof PyMethod)) return;
  const { callable, self } = callee;
  const name = callable instanceof PyNative || callable instanceof PyFunction ? callable.name : "";
  if (CHANGES_CONTAINER.test(name)) markChanged(frame, self);
  if (name === "update" && frame.guessed) markNamespace(self);
}

/** A plain Python function is entered as a frame; anything else is called on the spot. */
function invoke(frame: Frame, callee: Value, args: Value[], kwargs?: Kwargs): Frame | undefined {
  let target = callee;
  const opaque = frame.code.isModel ? undefined : findOpaque(args, kwargs);
  if (opaque && !(callee instanceof PyFunction && !callee.code.isModel)) {
    frame.push(callWithOpaque(opaque, () => call(callee, args, kwargs)));
    return void noteChangingCall(frame, callee);
  }
  if (frame.guessed) noteChangingCall(frame, callee);
  if (callee instanceof PyMethod) {
    target = callee.callable;
    args.unshift(callee.self);
  }
  if (target instanceof PyFunction && !target.code.isGenerator && !target.code.isAsync) {
    return frameForCall(target, args, kwargs);
  }
  frame.push(call(target, args, kwargs));
  return undefined;
}

export function emitCall(emitter: Emitter, node: ExpressionOf<"Call">): void {
  const { callee } = node;
  emitExpression(emitter, callee);
  if (callee.kind === "Attribute" && emitter.minor >= 10) emitter.line = callee.nameLine;
  emitInvocation(emitter, node, invoke);
}
