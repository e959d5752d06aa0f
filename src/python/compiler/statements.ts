import { markChanged } from "../guesses/marks.ts";
import { exceptions, pyError } from "../model/errors.ts";
import { getAttr, setAttr } from "../protocols/attributes.ts";
import { call } from "../protocols/call.ts";
import { getItem, setItem } from "../protocols/items.ts";
import { binaryOperation } from "../protocols/operators.ts";
import { noteIfNeverAwaited } from "../run/generator.ts";
import { raise } from "../run/raising.ts";
import { current } from "../state.ts";
import type { Span, Statement, StatementOf } from "../syntax/ast.ts";
import { emitAnnotatedAssign } from "./annotations.ts";
import { emitClass, emitFunction, emitTypeAlias } from "./definitions.ts";
import type { Block, Emitter } from "./emitter.ts";
import { emitCleanupCall, emitTry, emitWith, reraise } from "./exceptions.ts";
import { emitExpression, emitOptional } from "./expressions.ts";
import { emitImport, emitImportFrom } from "./imports.ts";
import { emitFor, emitWhile } from "./loops.ts";
import { emitMatch } from "./patterns.ts";
import { emitDelete, emitStore } from "./targets.ts";

function emitAugmentedAssign(emitter: Emitter, node: StatementOf<"AugmentedAssign">): void {
  const { target, operator } = node;
  const emitUpdate = () => {
    emitExpression(emitter, node.value);
    emitter.combine((left, right) => binaryOperation(operator, left, right, true));
  };
  if (target.kind === "Attribute") {
    const name = emitter.scope.mangle(target.name);
    emitExpression(emitter, target.value);
    const owner = emitter.save();
    emitter.emit((frame) => frame.push(getAttr(frame.temporary(owner), name)));
    emitUpdate();
    emitter.emit((frame) => {
      setAttr(frame.temporary(owner), name, frame.pop());
      markChanged(frame, frame.temporary(owner));
    });
  } else if (target.kind === "Subscript") {
    emitExpression(emitter, target.value);
    emitExpression(emitter, target.index);
    const [key, owner] = [emitter.save(), emitter.save()];
    emitter.emit((frame) => frame.push(getItem(frame.temporary(owner), frame.temporary(key))));
    emitUpdate();
    emitter.emit((frame) => {
      setItem(frame.temporary(owner), frame.temporary(key), frame.pop());
      markChanged(frame, frame.temporary(owner));
    });
  } else {
    emitExpression(emitter, target);
    emitUpdate();
    emitStore(emitter, target);
  }
}

/** Runs the cleanup of each block that a jump leaves. */
function emitLeaving(emitter: Emitter, blocks: Block[], keyword: string, where: Span): void {
  for (const block of blocks.toReversed()) {
    if (block.kind === "cleanup") emitCleanupCall(emitter, block);
    if (block.kind === "finally" && emitter.minor >= 14) {
      emitter.warn(`'${keyword}' in a 'finally' block`, where);
    }
    if (block.kind === "except*") {
      const message = "'break', 'continue' and 'return' cannot appear in an except* block";
      throw emitter.problem(message, where);
    }
  }
}

function emitJump(emitter: Emitter, node: StatementOf<"Jump">): void {
  const { blocks } = emitter;
  const loop = blocks.findLast((block) => block.kind === "loop");
  if (!loop) {
    const place = node.keyword === "break" ? "outside loop" : "not properly in loop";
    throw emitter.problem(`'${node.keyword}' ${place}`, node);
  }
  emitLeaving(emitter, blocks.slice(blocks.indexOf(loop)), node.keyword, node);
  emitter.jump(loop[node.keyword]).effect = "leaves";
}

function emitReturn(emitter: Emitter, node: StatementOf<"Return">): void {
  const { code } = emitter;
  if (!code.isFunction) throw emitter.problem("'return' outside function", node);
  if (node.value && code.isAsync) {
    emitter.compilation.pending.push(() => {
      if (code.isGenerator) throw emitter.problem("'return' with value in async generator", node);
    });
  }
  emitOptional(emitter, node.value);
  if (emitter.blocks.length) {
    const result = emitter.save();
    emitLeaving(emitter, emitter.blocks, "return", node);
    emitter.restore(result);
  }
  emitter.finish().effect = "leaves";
}

function emitRaise(emitter: Emitter, { exception, cause }: StatementOf<"Raise">): void {
  if (!exception) {
    return void emitter.emit((frame) => {
      const { handling } = current();
      if (!handling) throw pyError("RuntimeError", "No active exception to reraise");
      reraise(frame, handling);
    });
  }
  emitExpression(emitter, exception);
  if (!cause) return emitter.map(raise);
  emitExpression(emitter, cause);
  emitter.combine(raise);
}

function emitAssert(emitter: Emitter, { test, message }: StatementOf<"Assert">): void {
  if (test.kind === "Tuple" && test.items.length) {
    emitter.warn("assertion is always true, perhaps remove parentheses?", test);
  }
  const end = emitter.label();
  emitter.gather(0, () => current().optimize);
  emitter.jumpIf(true, end);
  emitExpression(emitter, test);
  emitter.jumpIf(true, end);
  if (message) emitExpression(emitter, message);
  emitter.gather(message ? 1 : 0, (args) => raise(call(exceptions.AssertionError, args)));
  emitter.place(end);
}

function declare(emitter: Emitter, node: StatementOf<"Declare">): void {
  const { scope } = emitter;
  const { keyword } = node;
  for (const name of node.names.map((written) => scope.mangle(written))) {
    const conflict = (problem: string) => emitter.problem(`name '${name}' is ${problem}`, node);
    if (scope.parameters.has(name)) throw conflict(`parameter and ${keyword}`);
    if (scope.declared.get(name) === keyword) continue;
    if (scope.declared.has(name)) throw conflict("nonlocal and global");
    if (scope.used.has(name)) throw conflict(`used prior to ${keyword} declaration`);
    if (scope.bound.has(name) && !scope.imported.has(name)) {
      throw conflict(`assigned to before ${keyword} declaration`);
    }
    scope.declared.set(name, keyword);
    if (keyword === "global") continue;
    if (!scope.parent)
      throw emitter.problem("nonlocal declaration not allowed at module level", node);
    emitter.compilation.pending.push(() => {
      if (scope.capture(name) !== undefined) return;
      throw emitter.problem(`no binding for nonlocal '${name}' found`, node);
    });
  }
}

function emitIf(emitter: Emitter, node: StatementOf<"If">): void {
  const end = emitter.label();
  for (const [index, { test, body }] of node.branches.entries()) {
    const next = emitter.label();
    emitter.line = test.line;
    if (index > 0) emitStatementStart(emitter);
    emitExpression(emitter, test);
    emitter.branch(next);
    emitStatements(emitter, body);
    emitter.jump(end);
    emitter.place(next);
  }
  emitStatements(emitter, node.otherwise);
  emitter.place(end);
}

type StatementRules = {
  [Kind in Statement["kind"]]: (emitter: Emitter, node: StatementOf<Kind>) => void;
};

function emitStatement<Kind extends Statement["kind"]>(
  emitter: Emitter,
  kind: Kind,
  node: StatementOf<Kind>,
): void {
  // Built on first use, as the rules import each other.
  rules ??= {
    Expression(emitter, { value }) {
      emitExpression(emitter, value);
      emitter.emit((frame) => noteIfNeverAwaited(frame.pop()));
    },
    Assign(emitter, { targets, value }) {
      emitExpression(emitter, value);
      for (const target of targets) {
        if (target !== targets.at(-1)) emitter.duplicate();
        emitStore(emitter, target);
      }
    },
    AugmentedAssign: emitAugmentedAssign,
    AnnotatedAssign: emitAnnotatedAssign,
    Delete: (emitter, { target }) => emitDelete(emitter, target),
    Pass: () => undefined,
    Jump: emitJump,
    Return: emitReturn,
    Raise: emitRaise,
    Assert: emitAssert,
    Declare: declare,
    Import: emitImport,
    ImportFrom: emitImportFrom,
    TypeAlias: emitTypeAlias,
    If: emitIf,
    While: emitWhile,
    For: emitFor,
    With: emitWith,
    Try: emitTry,
    Match: emitMatch,
    Function: emitFunction,
    Class: emitClass,
    Native(emitter, { run, names }) {
      emitter.emit(run).effect = { stores: names };
    },
  };
  rules[kind](emitter, node);
}

let rules: StatementRules | undefined;

/** Tells the host that user code has reached a line. */
export function emitStatementStart(emitter: Emitter, isTraced = true): void {
  if (emitter.code.isModel) return;
  emitter.emit((frame) => {
    frame.guessed = false;
    current().host.onStatement?.(frame, isTraced);
  });
}

export function emitStatements(emitter: Emitter, statements: Statement[]): void {
  const { code, line: outerLine } = emitter;
  for (const statement of statements) {
    emitter.line = statement.line;
    const start = code.instructions.length;
    emitStatementStart(emitter, statement.kind !== "Native");
    emitStatement(emitter, statement.kind, statement);
    if (!code.isModel) code.statements.push({ start, end: code.instructions.length });
  }
  emitter.line = outerLine;
}
