import { call } from "../protocols/call.ts";
import type { Frame } from "../run/frame.ts";
import type { Clause, ExpressionOf } from "../syntax/ast.ts";
import { describe } from "../syntax/targets.ts";
import { makeFunction } from "./definitions.ts";
import { emitAddEntry, emitAddItem, EMPTY_CONTAINERS } from "./displays.ts";
import type { Emitter } from "./emitter.ts";
import { emitExpression } from "./expressions.ts";
import { emitIterator, emitLoop } from "./loops.ts";
import { emitAwait, emitYield, emitYieldFrom } from "./suspension.ts";
import { emitLoadName, emitStoreName } from "./targets.ts";

type Comprehension = ExpressionOf<"Comprehension">;

const CODE_NAMES = {
  List: "<listcomp>",
  Set: "<setcomp>",
  Dict: "<dictcomp>",
  Generator: "<genexpr>",
};

/** The iterator of the first clause is on the stack. */
function emitClauses(
  emitter: Emitter,
  [clause, ...inner]: Clause[],
  emitElement: () => void,
): void {
  if (!clause) return emitElement();
  emitLoop(emitter, clause, (next) => {
    for (const condition of clause.conditions) {
      emitExpression(emitter, condition);
      emitter.jumpIf(false, next);
    }
    if (inner[0]) emitIterator(emitter, inner[0]);
    emitClauses(emitter, inner, emitElement);
  });
}

function emitBody(emitter: Emitter, node: Comprehension): void {
  const { container, element, clauses } = node;
  emitter.scope.comprehension = describe(node, emitter.minor);
  if (container === "Generator") {
    emitClauses(emitter, clauses, () => {
      const { value } = element;
      emitExpression(emitter, value.kind === "Starred" ? value.value : value);
      (value.kind === "Starred" ? emitYieldFrom : emitYield)(emitter);
      emitter.discard();
    });
    return emitter.constant(null);
  }
  emitter.gather(0, EMPTY_CONTAINERS[container]);
  const result = emitter.save();
  const find = (frame: Frame) => frame.temporary(result);
  emitClauses(emitter, clauses, () => {
    if (container === "Dict") emitAddEntry(emitter, element, find);
    else emitAddItem(emitter, element.value, find);
  });
  emitter.restore(result);
}

/**
 * From 3.12 (PEP 709) a comprehension runs in the frame around it. That shows in an import line,
 * whose variables a nested function could not see.
 */
export function emitComprehension(emitter: Emitter, node: Comprehension): void {
  const isGenerator = node.container === "Generator";
  if (node.clauses[0]) emitIterator(emitter, node.clauses[0]);
  if (emitter.minor >= 12 && !isGenerator && emitter.scope.owner.kind !== "class") {
    return emitter.inInlineScope(() => emitBody(emitter, node));
  }
  const inner = emitter.nested("function", CODE_NAMES[node.container], node.line);
  inner.code.isInvisible = emitter.minor >= 12 && !isGenerator;
  inner.scope.bind(".0");
  inner.code.parameters.positional = 1;
  emitLoadName(inner, ".0");
  emitBody(inner, node);
  inner.finish();
  const { code } = inner;
  emitter.emit((frame) => frame.push(call(makeFunction(frame, code), [frame.pop()])));
  if (!code.isAsync || isGenerator) return;
  if (emitter.scope.comprehension) emitter.code.isAsync = true;
  if (!emitter.code.isAsync) {
    throw emitter.problem("asynchronous comprehension outside of an asynchronous function", node);
  }
  emitAwait(emitter);
}

export function emitWalrus(emitter: Emitter, node: ExpressionOf<"Walrus">): void {
  let home = emitter.scope;
  for (; home.comprehension && home.parent; home = home.parent) {
    if (!home.bound.has(node.name)) continue;
    const variable = `comprehension iteration variable '${node.name}'`;
    throw emitter.problem(`assignment expression cannot rebind ${variable}`, node);
  }
  if (home !== emitter.scope && home.kind === "class") {
    const message = "assignment expression within a comprehension cannot be used in a class body";
    throw emitter.problem(message, node);
  }
  emitExpression(emitter, node.value);
  emitter.duplicate();
  emitStoreName(emitter, node.name, node, home);
}
