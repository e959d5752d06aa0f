import { once } from "../../util/collect.ts";
import { GENERIC_CLASS_GETITEM, TypeAlias, TypeParameter } from "../builtins/generics.ts";
import { PyDict } from "../model/dict.ts";
import { markIfCalledBack } from "../guesses/marks.ts";
import { typeError } from "../model/errors.ts";
import { PyFunction } from "../model/functions.ts";
import { Opaque, PyTuple, type Value } from "../model/objects.ts";
import { call } from "../protocols/call.ts";
import { buildClass } from "../protocols/classes.ts";
import { setItem } from "../protocols/items.ts";
import { runFrame } from "../run/execute.ts";
import { Frame, type PyCode } from "../run/frame.ts";
import type { Definition, Expression, ExpressionOf, Parameter } from "../syntax/ast.ts";
import type { Span, Statement, StatementOf } from "../syntax/ast.ts";
import { parseBlock } from "../syntax/parse.ts";
import { Source, SyntaxProblem } from "../syntax/source.ts";
import { emitDeferred, emitFunctionAnnotations } from "./annotations.ts";
import { emitInvocation } from "./calls.ts";
import { Emitter, type Compilation } from "./emitter.ts";
import { emitExpression, emitTuple } from "./expressions.ts";
import { emitStatements } from "./statements.ts";
import { emitLoadName, emitStoreName } from "./targets.ts";

const CELL_ORDER = ["positionalOnly", "positional", "keywordOnly", "rest", "keywords"];
const USES_CLASS_CELL = /(?<![.\w])(?:super|__class__)\b/;

function closureFor(frame: Frame, code: PyCode) {
  return code.free.map(({ outerIndex }) => frame.cell(outerIndex));
}

export function makeFunction(frame: Frame, code: PyCode): PyFunction {
  return new PyFunction(code, frame.globals, frame.builtins, closureFor(frame, code));
}

/** From 3.13 the compiler removes a docstring's common indentation. */
function dedent(doc: string): string {
  const [first = "", ...rest] = doc.split("\n");
  const margins = rest.map((line) => line.search(/[^ ]/)).filter((margin) => margin >= 0);
  const margin = new RegExp(`^ {0,${margins.length ? Math.min(...margins) : 0}}`);
  return [first.replace(/^ +/, ""), ...rest.map((line) => line.replace(margin, ""))].join("\n");
}

/** Emits the statements of a module, class or function, taking note of the docstring. */
export function emitDocumentedBody(emitter: Emitter, body: Statement[]): void {
  const [first] = body;
  const doc = first?.kind === "Expression" && first.value.kind === "Constant" && first.value.value;
  if (!first || typeof doc !== "string") return emitStatements(emitter, body);
  emitter.code.doc = emitter.minor >= 13 ? dedent(doc) : doc;
  if (!emitter.code.isFunction) {
    emitter.constant(emitter.code.doc);
    emitStoreName(emitter, "__doc__", first);
  }
  emitStatements(emitter, body.slice(1));
}

function declareParameters(inner: Emitter, parameters: Parameter[]): void {
  const rank = ({ kind }: Parameter) => CELL_ORDER.indexOf(kind);
  for (const parameter of parameters.toSorted((left, right) => rank(left) - rank(right))) {
    const name = inner.scope.mangle(parameter.name);
    if (inner.scope.bound.has(name)) {
      const noun = inner.minor >= 15 ? "parameter" : "argument";
      throw inner.problem(`duplicate ${noun} '${name}' in function definition`, parameter);
    }
    inner.scope.bind(name);
    inner.scope.parameters.add(name);
  }
  const count = (kind: Parameter["kind"]) => parameters.filter((it) => it.kind === kind).length;
  inner.code.parameters = {
    positionalOnly: count("positionalOnly"),
    positional: count("positionalOnly") + count("positional"),
    keywordOnly: count("keywordOnly"),
    rest: count("rest") > 0,
    keywords: count("keywords") > 0,
  };
}

function emitMakeFunction(emitter: Emitter, code: PyCode, parameters: Parameter[]): void {
  const fallbacks = (list: Parameter[]) => list.flatMap(({ fallback }) => fallback ?? []);
  const named = parameters.filter(({ kind, fallback }) => kind === "keywordOnly" && fallback);
  const names = named.map(({ name }) => emitter.scope.mangle(name));
  emitTuple(emitter, fallbacks(parameters.filter(({ kind }) => kind !== "keywordOnly")));
  for (const fallback of fallbacks(named)) emitExpression(emitter, fallback);
  emitter.emit((frame) => {
    const made = makeFunction(frame, code);
    const values = frame.popMany(names.length);
    const defaults = frame.pop() as PyTuple;
    if (defaults.items.length) made.defaults = defaults;
    if (names.length) {
      made.keywordDefaults = new PyDict(values.map((value, index) => [names[index] ?? "", value]));
    }
    frame.push(made);
  });
}

export function emitLambda(emitter: Emitter, node: ExpressionOf<"Lambda">): void {
  const inner = emitter.nested("function", "<lambda>", node.line);
  declareParameters(inner, node.parameters);
  emitExpression(inner, node.body);
  inner.finish();
  emitMakeFunction(emitter, inner.code, node.parameters);
}

/** Binds PEP 695 type parameters around a definition, which is told the temporary of their tuple. */
function withTypeParameters(
  emitter: Emitter,
  node: Span & { typeParameters: string[] },
  emitDefinition: (parameters?: number) => void,
): void {
  const names = node.typeParameters;
  if (!names.length) return emitDefinition();
  emitter.inInlineScope(() => {
    for (const name of names) {
      emitter.gather(0, () => new TypeParameter(name));
      emitStoreName(emitter, name, node);
      emitLoadName(emitter, name);
    }
    emitter.gather(names.length, (items) => new PyTuple(items));
    emitDefinition(emitter.save());
  });
}

function decorate(decorator: Value, definition: Value): Value {
  if (!(decorator instanceof Opaque)) return call(decorator, [definition]);
  // An unknown decorator changes nothing until its result is used, so the host is not asked.
  markIfCalledBack(definition);
  return decorator.derive("(...)");
}

function emitDecorated(
  emitter: Emitter,
  node: Definition & Span,
  emitValue: (types?: number) => void,
) {
  for (const decorator of node.decorators) emitExpression(emitter, decorator);
  withTypeParameters(emitter, node, emitValue);
  for (const decorator of node.decorators.toReversed()) {
    if (emitter.minor >= 11) emitter.line = decorator.line;
    emitter.combine(decorate);
  }
  emitter.line = node.line;
  emitStoreName(emitter, node.name, node);
}

function firstLine(node: Definition & Span): number {
  return (node.decorators[0] ?? node).line;
}

function functionCode(outer: Emitter, node: StatementOf<"Function">, body: Statement[]): PyCode {
  const inner = outer.nested("function", node.name, firstLine(node));
  inner.code.isAsync = node.isAsync;
  declareParameters(inner, node.parameters);
  emitDocumentedBody(inner, body);
  inner.constant(null);
  inner.finish();
  return inner.code;
}

/** A piece of a library may have been cut out wrongly. As with any hole of ours, it is then skipped. */
export function compilingLate(compile: () => PyCode): PyCode {
  try {
    return compile();
  } catch (caught) {
    throw caught instanceof SyntaxProblem ? typeError(caught.message) : caught;
  }
}

/** Such a function is inside no other, so its class is all that its closure can hold. */
function codeCompiledLater(
  outer: Emitter,
  node: StatementOf<"Function">,
  { text, line }: { text: string; line: number },
): PyCode {
  const { code, scope } = outer.nested("function", node.name, firstLine(node));
  if (USES_CLASS_CELL.test(text)) scope.capture("__class__");
  code.compileLater = once(() => {
    const source = new Source(`if 1:${text}\n`, outer.minor, line);
    const compilation: Compilation = { ...outer.compilation, source, pending: [] };
    return compilingLate(() => {
      const whole = functionCode(new Emitter(compilation, outer.scope), node, parseBlock(source));
      for (const finish of compilation.pending) finish();
      return whole;
    });
  });
  return code;
}

export function emitFunction(emitter: Emitter, node: StatementOf<"Function">): void {
  emitDecorated(emitter, node, (types) => {
    const code = node.skippedBody
      ? codeCompiledLater(emitter, node, node.skippedBody)
      : functionCode(emitter, node, node.body);
    emitMakeFunction(emitter, code, node.parameters);

    const annotated = node.parameters.flatMap(({ name, annotation }): [string, Expression][] =>
      annotation ? [[emitter.scope.mangle(name), annotation]] : [],
    );
    if (node.returns) annotated.push(["return", node.returns]);
    emitFunctionAnnotations(emitter, annotated);
    if (types === undefined) return;
    emitter.emit(
      (frame) => void ((frame.peek() as PyFunction).typeParameters = frame.temporary(types)),
    );
  });
}

export function emitClass(emitter: Emitter, node: StatementOf<"Class">): void {
  emitDecorated(emitter, node, (types) => {
    const inner = emitter.nested("class", node.name, firstLine(node));
    const { code, scope } = inner;
    emitLoadName(inner, "__name__");
    emitStoreName(inner, "__module__", node);
    inner.constant(code.qualname);
    emitStoreName(inner, "__qualname__", node);
    if (emitter.minor >= 13) {
      inner.constant(code.firstLine);
      emitStoreName(inner, "__firstlineno__", node);
    }
    emitDocumentedBody(inner, node.body);
    inner.constant(null);
    inner.finish();

    emitter.constant(null);
    emitInvocation(emitter, node, (frame, _callee, bases, keywords) => {
      const fill = (namespace: Value) => {
        const closure = closureFor(frame, code);
        const body = new Frame(code, frame.globals, frame.builtins, namespace, closure);
        if (types !== undefined) {
          setItem(namespace, "__type_params__", frame.temporary(types));
          setItem(namespace, "__class_getitem__", GENERIC_CLASS_GETITEM);
        }
        runFrame(body);
        const classCell = scope.ownCells.get("__class__");
        if (classCell !== undefined) setItem(namespace, "__classcell__", body.cell(classCell));
      };
      frame.push(buildClass(code.name, bases, keywords, fill));
      return undefined;
    });
  });
}

export function emitTypeAlias(emitter: Emitter, node: StatementOf<"TypeAlias">): void {
  const { name } = node;
  withTypeParameters(emitter, node, () => {
    const capture = emitDeferred(emitter, node.value, name);
    emitter.emit((frame) => frame.push(new TypeAlias(name, capture(frame))));
  });
  emitStoreName(emitter, name, node);
}
