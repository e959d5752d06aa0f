import { getIterator } from "../protocols/iterate.ts";
import { LEAVE } from "../run/frame.ts";
import { awaitable, PyGenerator, sendTo } from "../run/generator.ts";
import type { ExpressionOf, Span } from "../syntax/ast.ts";
import type { Emitter } from "./emitter.ts";
import { emitOptional } from "./expressions.ts";

export function emitYield(emitter: Emitter): void {
  emitter.code.isGenerator = true;
  emitter.emit(() => LEAVE);
}

/** Runs the iterator on top of the stack to its end, passing on what it yields. */
function emitDelegation(emitter: Emitter): void {
  emitter.constant(null);
  emitter.emit((frame) => {
    const sent = frame.pop();
    frame.delegate = undefined;
    const { done, value } = sendTo(frame.peek(), sent);
    if (done) {
      frame.pop();
      return frame.push(value);
    }
    frame.delegate = frame.peek();
    frame.push(value);
    frame.position--;
    return LEAVE;
  });
}

export function emitYieldFrom(emitter: Emitter): void {
  emitter.code.isGenerator = true;
  emitter.map((value) => (value instanceof PyGenerator ? value : getIterator(value)));
  emitDelegation(emitter);
}

export function emitAwait(emitter: Emitter): void {
  emitter.map(awaitable);
  emitDelegation(emitter);
}

/** Checks that `await`, `async for` or `async with` may stand here. */
export function requireAsync(emitter: Emitter, construct: string, where: Span): void {
  const { code, scope } = emitter;
  // A comprehension with a frame of its own becomes asynchronous, and its parent answers for it.
  if (scope.owner.comprehension) code.isAsync = true;
  if (code.isAsync) return;
  if (scope.comprehension) {
    throw emitter.problem("asynchronous comprehension outside of an asynchronous function", where);
  }
  const isOutside = construct === "await" && !code.isFunction;
  throw emitter.problem(`'${construct}' outside ${isOutside ? "" : "async "}function`, where);
}

export function emitSuspension(
  emitter: Emitter,
  node: ExpressionOf<"Yield" | "YieldFrom" | "Await">,
) {
  const { code, scope } = emitter;
  emitOptional(emitter, node.value);
  if (node.kind === "Await") {
    requireAsync(emitter, "await", node);
    return emitAwait(emitter);
  }
  if (scope.comprehension) throw emitter.problem(`'yield' inside ${scope.comprehension}`, node);
  if (!code.isFunction) {
    const keyword = node.kind === "YieldFrom" && emitter.minor >= 12 ? "yield from" : "yield";
    throw emitter.problem(`'${keyword}' outside function`, node);
  }
  if (node.kind === "Yield") return emitYield(emitter);
  if (code.isAsync) throw emitter.problem("'yield from' inside async function", node);
  emitYieldFrom(emitter);
}
