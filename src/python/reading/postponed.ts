import { compileStatements } from "../compiler/compile.ts";
import { compilingLate } from "../compiler/definitions.ts";
import { guess, markContents, markName } from "../guesses/marks.ts";
import { PyDict, PySet } from "../model/dict.ts";
import { PyError } from "../model/errors.ts";
import { Deferred, resolved } from "../model/library.ts";
import { PyModule } from "../model/module.ts";
import { asStr, PyList, type Value } from "../model/objects.ts";
import { length } from "../protocols/items.ts";
import { execute } from "../run/execute.ts";
import type { PyCode, SourceUnit } from "../run/frame.ts";
import { current, spend } from "../state.ts";
import type { Statement } from "../syntax/ast.ts";
import { parseBlock, parseModule } from "../syntax/parse.ts";
import { Source } from "../syntax/source.ts";
import { codeOf } from "../syntax/skim.ts";
import type { Piece } from "./scan.ts";
import { canBindFromText, globalNamesIn, hasImportStatement, quotedNamesIn } from "./survey.ts";
import {
  makesNames,
  referencesIn,
  registersWithImportSystem,
  setsComputedNames,
  usesImportSystem,
} from "./survey.ts";

/** A longer function or class stays opaque: it does a library's real work, which is not our subject. */
const LONGEST_DEFINITION = 25_000;
const CHARACTERS_PER_STEP = 4;
const MOST_STEPS_IN_CALLS = 3000;
const EXCEPTION_CLASS = /^class \w+\([^)]*(?:Error|Exception|Warning)\b/;

/** The namespace of a module that is being read, with the statements that it has put off. */
export class ReadModule {
  private readonly postponed: Postponed[] = [];
  /** Those of them that can bind any name, found when it is first asked. */
  private nameMakers: Postponed[] | undefined;
  private globalNames: Set<string> | undefined;
  private quotedNames: Set<string> | undefined;
  private bindsFromText: boolean | undefined;
  /** The values that names had before a later line changed them. */
  private readonly replaced: { name: string; value: Value; line: number }[] = [];

  constructor(
    readonly globals: PyDict,
    readonly unit: SourceUnit,
  ) {}

  /** Binds a name, or deletes it where there is no value. */
  bind(name: string, value: Value | undefined, line: number, isGuessed = false): void {
    const { globals } = this;
    const before = globals.get(name) ?? current().builtins.dict.get(name);
    if (before !== undefined) this.replaced.push({ name, value: before, line });
    if (value === undefined) globals.delete(name);
    else globals.set(name, value);
    markName(globals, name, isGuessed);
  }

  postpone(piece: Piece, names: string[], isGuessed: boolean): void {
    const statement = new Postponed(this, piece);
    this.postponed.push(statement);
    if (this.nameMakers && makesNames(piece.text)) this.nameMakers.push(statement);
    for (const name of names) {
      this.bind(name, new PostponedName(statement, name), piece.line, isGuessed);
    }
  }

  /** The value of an expression on a line, for another module to hold. */
  postponeValue(expression: string, name: string, line: number): Value {
    const piece = { text: `${name} = ${expression}`, line, margin: "" };
    return new PostponedName(new Postponed(this, piece), name);
  }

  parse({ text, line, margin }: Piece): Statement[] {
    const { minor } = current();
    const [header, firstLine] = margin === "" ? ["", line] : [`if 1:\n${margin}`, line - 1];
    const source = new Source(`${header}${text}\n`, minor, firstLine);
    source.skipBodies();
    return header === "" ? parseModule(source) : parseBlock(source);
  }

  compile(body: Statement[]): PyCode {
    return compileStatements(body, this.unit);
  }

  /** Compiles a statement that is about to run alone. */
  compileAlone(piece: Piece): PyCode {
    return compilingLate(() => this.compile(this.parse(piece)));
  }

  /** The names that have changed since a line, as that line saw them. */
  namesAt(line: number): PyDict {
    const later = this.replaced.filter((change) => change.line >= line);
    return new PyDict(later.toReversed().map(({ name, value }) => [name, value]));
  }

  /** Whether code that has not run could have defined this name. */
  mayDefine(name: string): boolean {
    const { text } = this.unit;
    if ((this.globalNames ??= globalNamesIn(text)).has(name)) return true;
    if (this.bindsFromText !== false && (this.quotedNames ??= quotedNamesIn(text)).has(name)) {
      this.bindsFromText ??= canBindFromText(text);
      if (this.bindsFromText) return true;
    }
    this.nameMakers ??= makesNames(text)
      ? this.postponed.filter(({ piece }) => makesNames(piece.text))
      : [];
    return this.nameMakers.some(({ hasRun, isTooCostly }) => !hasRun || isTooCostly);
  }

  /** What a dotted name leads to through modules, without running anything. */
  peek(parts: string[]): Value | undefined {
    let value = this.globals.get(parts[0] ?? "");
    for (const part of parts.slice(1)) {
      value = value instanceof PyModule ? value.offer(part) : undefined;
    }
    return value;
  }
}

/** A statement of a library that runs only if one of the names that it binds is used. */
export class Postponed {
  hasRun = false;
  /** For a function that imports: the steps that calls of it have taken while modules loaded. */
  stepsInCalls = 0;
  private values: PyDict | undefined;
  private importing: boolean | undefined;
  private settingNames: boolean | undefined;

  constructor(
    readonly module: ReadModule,
    readonly piece: Piece,
  ) {}

  /** Some are called hundreds of times, and import the same thing in each. */
  get isTooCostly(): boolean {
    return this.stepsInCalls > MOST_STEPS_IN_CALLS;
  }

  get isFunction(): boolean {
    const { text, definition } = this.piece;
    return definition !== undefined && !text.startsWith("class", definition.headerStart);
  }

  /** Whether a call of what it defines imports, or calls a function that does. */
  imports(depth = 1): boolean {
    const { text, definition } = this.piece;
    if (!definition) return false;
    if (!this.isFunction) return (this.importing ??= registersWithImportSystem(text));
    this.importing ??= hasImportStatement(text) || usesImportSystem(text);
    if (this.importing || depth === 0) return this.importing;
    return referencesIn(codeOf(text)).some(({ parts, isCalled }) => {
      const callee = isCalled ? this.module.peek(parts) : undefined;
      if (!(callee instanceof PostponedName) || callee.statement.isTooCostly) return false;
      return callee.statement.imports(depth - 1);
    });
  }

  get setsComputedNames(): boolean {
    return (this.settingNames ??= this.isFunction && setsComputedNames(this.piece.text));
  }

  /** A program gets a library's function or class only where that bears on importing. */
  private isWanted(): boolean {
    const { text, definition, clauses } = this.piece;
    if (!definition && !clauses) return true;
    if (text.length > LONGEST_DEFINITION) return false;
    if (clauses) return true;
    if (current().userFrame()?.globals.library) return true;
    return this.imports() || usesImportSystem(text) || EXCEPTION_CLASS.test(text);
  }

  valueOf(name: string): Value | undefined {
    if (!this.hasRun && this.isWanted()) {
      this.hasRun = true;
      this.values = this.run();
      // In its own place it would have had its own budget, so a later statement does not pay for it.
      const { frame, host } = current();
      if (frame?.isModule && frame.globals === this.module.globals) host.renewLibraryBudget?.();
    }
    if (this.values?.guessedNames?.has(name)) guess();
    return this.values?.get(name);
  }

  private run(): PyDict | undefined {
    const { module, piece } = this;
    const locals = module.namesAt(piece.line);
    try {
      spend(piece.text.length / CHARACTERS_PER_STEP);
      execute(module.compileAlone(piece), module.globals, locals);
    } catch (caught) {
      if (caught instanceof PyError) return undefined;
      throw caught;
    }
    // An empty container is most often a registry, which statements that have not run would fill.
    for (const [, value] of locals.entries()) if (isEmpty(value)) markContents(value);
    return locals;
  }
}

function isEmpty(value: Value): boolean {
  if (value instanceof PyList) return value.items.length === 0;
  return (value instanceof PyDict || value instanceof PySet) && length(value) === 0;
}

export class PostponedName extends Deferred {
  constructor(
    readonly statement: Postponed,
    private readonly name: string,
  ) {
    const { globals } = statement.module;
    super(`${asStr(globals.get("__name__"))}.${name}`, true, globals.library);
  }

  override resolve(): Value {
    const value = this.statement.valueOf(this.name);
    if (value === undefined || value === this) return this;
    const real = resolved(value);
    if (this.isGuessed) markContents(real);
    return real;
  }
}
