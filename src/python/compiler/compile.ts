import { displayValue } from "../builtins/console.ts";
import { catchError, exceptions, pyError, type PyError } from "../model/errors.ts";
import { PyTuple, type Value } from "../model/objects.ts";
import { PyCode, type SourceUnit } from "../run/frame.ts";
import { allocate, BYTES, current, LimitExceeded, since, spend } from "../state.ts";
import type { Statement } from "../syntax/ast.ts";
import { findKeywordTypo } from "../syntax/keyword-typos.ts";
import { parseExpression, parseModule } from "../syntax/parse.ts";
import { Source, SyntaxProblem, type CompileWarning } from "../syntax/source.ts";
import { emitDocumentedBody } from "./definitions.ts";
import { Emitter, type Compilation } from "./emitter.ts";
import { emitExpression } from "./expressions.ts";
import { readFutureImports } from "./imports.ts";
import { Scope } from "./scope.ts";
import { emitStatements } from "./statements.ts";

export type CompileMode = "exec" | "eval" | "single";

export interface CompileOptions {
  mode?: CompileMode;
  /** Marks code of the modelled standard library, which tracebacks and the trace leave out. */
  isModel?: boolean;
}

interface Compiled {
  source: Source;
  outcome: PyCode | SyntaxProblem;
}

/** The cache starts afresh when it holds about this many bytes. */
const CACHE_CAPACITY = 100_000_000;
/** What the compiled code takes. */
const BYTES_PER_TOKEN = 150;
const CHARACTERS_PER_STEP = 4;
const cache = new Map<string, Map<string, Compiled>>();
let cachedBytes = 0;

function moduleCode(compilation: Compilation, unit: SourceUnit, emit: (emitter: Emitter) => void) {
  const code = new PyCode(unit, "<module>", "<module>", 1);
  const emitter = new Emitter(compilation, new Scope("module", code));
  emit(emitter);
  emitter.finish();
  for (const finish of compilation.pending) finish();
  return code;
}

function emitSource(emitter: Emitter, source: Source, mode: CompileMode): void {
  if (mode === "eval") return emitExpression(emitter, parseExpression(source));
  const body = parseModule(source);
  const [first] = body;
  if (mode === "single" && body.length === 1 && first?.kind === "Expression") {
    emitExpression(emitter, first.value);
    return emitter.map(displayValue);
  }
  readFutureImports(emitter, body);
  emitDocumentedBody(emitter, body);
  emitter.constant(null);
}

/** For a module that is read. Annotations are not evaluated: they bear on no import, and are slow. */
export function compileStatements(body: Statement[], unit: SourceUnit): PyCode {
  const source = new Source("", current().minor);
  const compilation: Compilation = {
    source,
    pending: [],
    stringAnnotations: true,
    futureEnd: Infinity,
  };
  return moduleCode(compilation, unit, (emitter) => {
    emitStatements(emitter, body);
    emitter.constant(null);
  });
}

function compileAfresh(written: string, filename: string, mode: CompileMode, isModel: boolean) {
  const text = written.replace(/\r\n?/g, "\n");
  const source = new Source(text, current().minor);
  if (isModel) source.skipBodies();
  const compilation: Compilation = { source, pending: [], stringAnnotations: false, futureEnd: 0 };
  const emit = (emitter: Emitter) => emitSource(emitter, source, mode);
  try {
    return { source, outcome: moduleCode(compilation, { filename, text, isModel }, emit) };
  } catch (caught) {
    if (!(caught instanceof SyntaxProblem)) throw caught;
    if (!caught.options.isLimit) return { source, outcome: caught };
    throw new LimitExceeded(`The run was stopped: ${filename} ${caught.message}.`);
  }
}

function cached(text: string, key: string, make: () => Compiled): Compiled {
  const known = cache.get(text)?.get(key);
  if (known) return known;
  const compiled = make();
  cachedBytes += (text.length + key.length) * BYTES.item;
  cachedBytes += compiled.source.tokenCount * BYTES_PER_TOKEN;
  if (cachedBytes > CACHE_CAPACITY) {
    cache.clear();
    cachedBytes = 0;
  }
  cache.set(text, (cache.get(text) ?? new Map<string, Compiled>()).set(key, compiled));
  return compiled;
}

function syntaxError(problem: SyntaxProblem, source: Source, filename: string): PyError {
  const { message, options } = problem;
  const lineno = source.lineAt(problem.offset);
  const typo = findKeywordTypo(source, problem);
  if (options.unsure || typo?.isCertain === false) {
    const doubt = "Python rejects this line too, but may word the error differently.";
    current().host.gap(doubt, { filename, line: lineno });
  }
  const offset = source.columnAt(problem.offset) + 1;
  const place: Record<string, Value> = { filename, lineno, offset, text: source.lineText(lineno) };
  const error = pyError(options.kind ?? "SyntaxError", message, { msg: message, ...place });
  error.exception.args = [message, new PyTuple(Object.values(place))];
  if (typo)
    error.exception.fields.set("shownMessage", `invalid syntax. Did you mean '${typo.keyword}'?`);
  return error;
}

/** A compiler's warning that a filter turns into an error becomes a `SyntaxError`. */
function warnOrReject(warning: CompileWarning, source: Source, filename: string): void {
  const { category, message, line } = warning;
  const warn = () => current().host.warn(exceptions[category], message, { filename, line });
  if (!catchError(category, () => void warn())) return;
  const earlier = source.text.split("\n", line - 1);
  const offset = earlier.reduce((sum, text) => sum + text.length + 1, 0);
  // CPython words the error for a bad escape more briefly than the warning.
  const brief = message.replace(/ Such sequences will not work in the future\./, "");
  throw syntaxError(new SyntaxProblem(brief, offset), source, filename);
}

/** Compiles source for the current version. Results are cached across runs. */
export function compile(text: string, filename: string, options: CompileOptions = {}): PyCode {
  const { mode = "exec", isModel = false } = options;
  const { host, minor } = current();
  if (text.includes("\0")) {
    const kind = since(11) ? "SyntaxError" : "ValueError";
    const message = "source code string cannot contain null bytes";
    throw pyError(kind, message, { msg: message });
  }
  if (!isModel) spend(text.length / CHARACTERS_PER_STEP);
  const key = `${minor} ${mode} ${isModel} ${filename}`;
  const { source, outcome } = cached(text, key, () => compileAfresh(text, filename, mode, isModel));
  if (!isModel) {
    allocate(source.tokenCount, BYTES_PER_TOKEN);
    for (const warning of source.warnings.values()) warnOrReject(warning, source, filename);
    for (const [message, line] of source.assumptions) host.gap(message, { filename, line });
  }
  if (outcome instanceof SyntaxProblem) throw syntaxError(outcome, source, filename);
  return outcome;
}
