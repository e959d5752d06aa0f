import { mergeRaised, splitForHandler } from "../builtins/exception-groups.ts";
import { PyError, PyException } from "../model/errors.ts";
import { PyList, typeOf, type Value } from "../model/objects.ts";
import { call } from "../protocols/call.ts";
import { truthy } from "../protocols/convert.ts";
import type { Frame, Label } from "../run/frame.ts";
import { contextMethods, exceptionMatches } from "../run/raising.ts";
import type { Handler, StatementOf, WithItem } from "../syntax/ast.ts";
import type { Block, Emitter } from "./emitter.ts";
import { emitExpression, emitOptional } from "./expressions.ts";
import { emitStatementStart, emitStatements } from "./statements.ts";
import { emitAwait, requireAsync } from "./suspension.ts";
import { emitDeleteName, emitStore, emitStoreName } from "./targets.ts";

type Try = StatementOf<"Try">;

/** Sends an exception on its way again, adding nothing to its context or traceback. */
export function reraise(frame: Frame, exception: Value): never {
  const error = new PyError(exception as PyException);
  error.chained = true;
  error.tracedIn = frame;
  throw error;
}

/** Runs a block's cleanup code, which comes back to the next instruction. */
export function emitCleanupCall(
  emitter: Emitter,
  { label, temporary }: Block & { kind: "cleanup" },
) {
  emitter.emit((frame) => {
    frame.temporaries[temporary] = frame.position;
    frame.position = label.position;
  });
}

function whileHandling(emitter: Emitter, temporary: number, emitBody: () => void): void {
  emitter.inRegion({ handling: [temporary, ...emitter.region.handling] }, emitBody);
}

/**
 * The shape of `finally` and `with`. During the cleanup a temporary holds either the exception in
 * flight or the position to go on from.
 */
function emitWithCleanup(
  emitter: Emitter,
  emitBody: () => void,
  emitCleanup: (temporary: number, end: Label) => void,
): void {
  const block = {
    kind: "cleanup",
    label: emitter.label(),
    temporary: emitter.temporary(),
  } as const;
  const end = emitter.label();
  emitter.inRegion({ handler: block }, () => emitter.inBlock(block, emitBody));
  emitCleanupCall(emitter, block);
  emitter.jump(end);
  emitter.place(block.label);
  whileHandling(emitter, block.temporary, () => emitCleanup(block.temporary, end));
  emitter.emit((frame) => {
    const pending = frame.temporary(block.temporary);
    if (typeof pending !== "number") reraise(frame, pending);
    frame.position = pending;
  });
  emitter.place(end);
}

function emitHandlerBody(emitter: Emitter, handler: Handler, exception: number): void {
  const { name } = handler;
  const emitBody = () => emitStatements(emitter, handler.body);
  emitStatementStart(emitter);
  if (name === undefined) return emitBody();
  emitter.restore(exception);
  emitStoreName(emitter, name, handler);
  emitWithCleanup(emitter, emitBody, () => {
    emitter.constant(null);
    emitStoreName(emitter, name, handler);
    emitDeleteName(emitter, name);
  });
}

function emitHandlers(emitter: Emitter, handlers: Handler[], exception: number, end: Label): void {
  for (const handler of handlers) {
    const next = emitter.label();
    emitter.line = handler.line;
    if (handler.type) {
      emitter.restore(exception);
      emitExpression(emitter, handler.type);
      emitter.combine(exceptionMatches);
      emitter.jumpIf(false, next);
    } else if (handler !== handlers.at(-1)) {
      throw emitter.problem("default 'except:' must be last", handler);
    }
    emitHandlerBody(emitter, handler, exception);
    emitter.jump(end);
    emitter.place(next);
  }
  emitter.emit((frame) => reraise(frame, frame.temporary(exception)));
}

function emitStarHandlers(emitter: Emitter, handlers: Handler[], original: number, end: Label) {
  emitter.restore(original);
  const unhandled = emitter.save();
  emitter.gather(0, () => new PyList());
  const raised = emitter.save();
  const raisedIn = (frame: Frame) => (frame.temporary(raised) as PyList).items;
  for (const handler of handlers) {
    const [next, matched] = [emitter.label(), emitter.temporary()];
    const failure = { label: emitter.label(), temporary: emitter.temporary() };
    emitter.line = handler.line;
    emitOptional(emitter, handler.type);
    emitter.emit((frame) => {
      const [match, rest] = splitForHandler(frame.temporary(unhandled), frame.pop());
      frame.temporaries[matched] = match;
      frame.temporaries[unhandled] = rest;
      if (!match) frame.position = next.position;
    });
    emitter.inRegion({ handler: failure, handling: [matched] }, () => {
      emitter.inBlock({ kind: "except*" }, () => emitHandlerBody(emitter, handler, matched));
    });
    emitter.jump(next);
    emitter.place(failure.label);
    emitter.emit((frame) => void raisedIn(frame).push(frame.temporary(failure.temporary)));
    emitter.place(next);
  }
  emitter.emit((frame) => {
    const left = mergeRaised(
      frame.temporary(original),
      raisedIn(frame),
      frame.temporary(unhandled),
    );
    if (left) reraise(frame, left);
    frame.position = end.position;
  });
}

function emitTryExcept(emitter: Emitter, node: Try): void {
  if (!node.handlers.length) return emitStatements(emitter, node.body);
  const handler = { label: emitter.label(), temporary: emitter.temporary() };
  const end = emitter.label();
  emitter.inRegion({ handler }, () => emitStatements(emitter, node.body));
  emitStatements(emitter, node.otherwise);
  emitter.jump(end);
  emitter.place(handler.label);
  whileHandling(emitter, handler.temporary, () => {
    (node.isStar ? emitStarHandlers : emitHandlers)(emitter, node.handlers, handler.temporary, end);
  });
  emitter.place(end);
}

export function emitTry(emitter: Emitter, node: Try): void {
  emitter.inBlock({ kind: "try" }, () => {
    if (!node.cleanup.length) return emitTryExcept(emitter, node);
    emitWithCleanup(
      emitter,
      () => emitTryExcept(emitter, node),
      () => emitter.inBlock({ kind: "finally" }, () => emitStatements(emitter, node.cleanup)),
    );
  });
}

function exitArguments(pending: Value): Value[] {
  if (!(pending instanceof PyException)) return [null, null, null];
  return [typeOf(pending), pending, pending.traceback];
}

export function emitWith(
  emitter: Emitter,
  node: StatementOf<"With">,
  items: WithItem[] = node.items,
) {
  const [item, ...inner] = items;
  if (!item) return emitStatements(emitter, node.body);
  const { isAsync } = node;
  if (isAsync) requireAsync(emitter, "async with", node);
  const exit = emitter.temporary();
  emitExpression(emitter, item.manager);
  emitter.emit((frame) => {
    const methods = contextMethods(frame.pop(), isAsync);
    frame.temporaries[exit] = methods.exit;
    frame.push(call(methods.enter));
  });
  if (isAsync) emitAwait(emitter);

  const emitBody = () => {
    if (item.target) emitStore(emitter, item.target);
    else emitter.discard();
    emitWith(emitter, node, inner);
  };
  emitWithCleanup(emitter, emitBody, (pending, end) => {
    // Before 3.10, `__exit__` counts as part of the last line of the body.
    emitter.line = emitter.minor < 10 ? (node.body.at(-1) ?? node).line : node.line;
    emitter.emit((frame) => {
      frame.push(call(frame.temporary(exit), exitArguments(frame.temporary(pending))));
    });
    if (isAsync) emitAwait(emitter);
    emitter.emit((frame) => {
      const swallows = frame.pop();
      if (frame.temporary(pending) instanceof PyException && truthy(swallows)) {
        frame.position = end.position;
      }
    });
  });
}
