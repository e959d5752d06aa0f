import { isInGuessedBranch, markModule, markName } from "../guesses/marks.ts";
import { PyModule } from "../model/module.ts";
import { PyTuple, type Value } from "../model/objects.ts";
import { getAttr } from "../protocols/attributes.ts";
import { execute } from "../run/execute.ts";
import type { Frame } from "../run/frame.ts";
import { importFrom, importName, importStar } from "../run/imports.ts";
import { current } from "../state.ts";
import { PostponedName, type Postponed, type ReadModule } from "./postponed.ts";
import type { Piece } from "./scan.ts";
import { changedNamesIn, isConditional, namesIn, referencesIn, topLevelCodeOf } from "./survey.ts";
import { setattrTargetsIn } from "./survey.ts";
import type { Assignment, ImportLine, Reference } from "./survey.ts";

/** `owner.name = value` or `setattr(owner, ...)`, and any change to the environment. */
const SETS_ATTRIBUTE = /^([\w.]+)\.(\w+)\s*=(?!=)|^setattr\((\w+),|^(os)\.environ\b/;

/** The `owner` of each `owner.name = value`. */
const ATTRIBUTE_OWNER = /(?<=^|: )[\w.]+(?=\.\w+ *=[^=])/gm;
const HAS_CALL_AS_ARGUMENT = /^[\w.]+\([^()]*\w\(/;

/** What each kind of statement does in a module that is being read. */
export class Actions {
  constructor(private readonly module: ReadModule) {}

  /** As the statement itself, but it leaves the values that it takes deferred. */
  import({ from, names }: ImportLine, frame: Frame): void {
    const bind = (name: string, value: Value) =>
      this.module.bind(name, value, frame.line, frame.guessed || isInGuessedBranch(frame));
    if (!from) {
      for (const { name, alias } of names) {
        const [top = name, ...submodules] = name.split(".");
        const found = importName(frame, { module: name, fromlist: null, level: 0 });
        bind(alias ?? top, alias ? submodules.reduce(importFrom, found) : found);
      }
      return;
    }
    const fromlist = new PyTuple(names.map(({ name }) => name));
    const source = importName(frame, { module: from.module, level: from.level, fromlist });
    if (names[0]?.name === "*") return importStar(frame, source);
    for (const { name, alias } of names) {
      const offered = source instanceof PyModule ? source.offer(name) : undefined;
      frame.guessed = false;
      const value = offered === undefined ? importFrom(source, name) : offered;
      frame.guessed = source instanceof PyModule && source.dict.guessedNames?.has(name) === true;
      bind(alias ?? name, value);
    }
  }

  delete(code: string, { line }: Piece): void {
    for (const name of namesIn(code).slice(1)) this.module.bind(name, undefined, line);
  }

  define(piece: Piece, { names, value }: Assignment, frame: Frame): void {
    if (value) this.checkNames(value, referencesIn(value));
    this.module.postpone(piece, names, isInGuessedBranch(frame));
  }

  /** Any simple statement that does not name the import system. */
  assign(piece: Piece, { names, value }: Assignment, frame: Frame): void {
    if (this.setsOnModule(piece, frame) && names.length === 0) return;
    const references = referencesIn(value);
    if (names.length === 0) this.noteFilling(value, references);
    if (this.callsImporter(piece, names, references, frame)) return;
    this.checkNames(value, references);
    if (names.length > 0) this.module.postpone(piece, names, isInGuessedBranch(frame));
    else this.noteChanges(value);
  }

  /** A compound statement with no import in it. */
  branch(piece: Piece, names: string[], frame: Frame): void {
    const code = topLevelCodeOf(piece);
    const references = referencesIn(code);
    this.noteFilling(code, references);
    if (this.callsImporter(piece, names, references, frame)) return;
    const owners = code.match(ATTRIBUTE_OWNER) ?? [];
    if (owners.some((owner) => this.module.peek(owner.split(".")) instanceof PyModule)) {
      return this.runNow(piece, names, frame);
    }
    this.module.postpone(piece, names, isInGuessedBranch(frame));
    this.noteChanges(code);
  }

  private runNow(piece: Piece, names: string[], frame: Frame): void {
    const { module } = this;
    const code = module.compileAlone(piece);
    // The statement belongs to the frame that is already running, so it shows none of its own.
    code.isInvisible = true;
    execute(code, module.globals);
    if (isInGuessedBranch(frame)) for (const name of names) markName(module.globals, name, true);
  }

  /** Runs the statement if it calls a function that imports, and gives whether it did. */
  private callsImporter(piece: Piece, names: string[], used: Reference[], frame: Frame): boolean {
    const importer = used.map((one) => this.importerCalledBy(one)).find(Boolean);
    if (!importer) return false;
    const before = current().stepsLeft;
    try {
      this.runNow(piece, names, frame);
    } finally {
      importer.stepsInCalls += Math.abs(before - current().stepsLeft);
    }
    return true;
  }

  private importerCalledBy({ parts, isCalled }: Reference): Postponed | undefined {
    const callee = isCalled ? this.module.peek(parts) : undefined;
    if (!(callee instanceof PostponedName)) return undefined;
    return !callee.statement.isTooCostly && callee.statement.imports()
      ? callee.statement
      : undefined;
  }

  /** Later code may rely on a name that this statement gives to another module. */
  private setsOnModule(piece: Piece, frame: Frame): boolean {
    const [target = "", owner, name, ...others] = SETS_ATTRIBUTE.exec(piece.text) ?? [];
    const path = owner ?? others.find(Boolean);
    const other = path && this.module.peek(path.split("."));
    if (!(other instanceof PyModule)) return false;
    if (name && other.dict.library && !name.startsWith("__")) {
      const expression = piece.text.slice(target.length).trim();
      other.dict.set(name, this.module.postponeValue(expression, name, piece.line));
    } else this.runNow(piece, [], frame);
    return true;
  }

  /** Reads each attribute of a module that seems to be missing, which fails as the statement would. */
  private checkNames(code: string, references: Reference[]): void {
    if (references.length === 0 || isConditional(code)) return;
    for (const { parts } of references) {
      let value = this.module.globals.get(parts[0] ?? "");
      for (const part of parts.slice(1)) {
        if (!(value instanceof PyModule)) break;
        const offered = value.offer(part);
        value = offered === undefined ? getAttr(value, part) : offered;
      }
    }
  }

  private noteFilling(code: string, references: Reference[]): void {
    if (!references.some((one) => this.mayFillModule(one, code))) return;
    this.module.globals.mayDefine = () => true;
  }

  /** As in `define_constants(current_module())`. A call that is handed only names fills those. */
  private mayFillModule({ parts, isCalled }: Reference, code: string): boolean {
    const callee = isCalled ? this.module.peek(parts) : undefined;
    if (!(callee instanceof PostponedName) || !callee.statement.setsComputedNames) return false;
    const call = code.slice(code.indexOf(`${parts.join(".")}(`));
    return HAS_CALL_AS_ARGUMENT.test(call);
  }

  /** Marks the objects that a statement would have changed, had it run. */
  private noteChanges(code: string): void {
    const { globals } = this.module;
    for (const target of setattrTargetsIn(code)) markModule(this.module.peek(target.split(".")));
    for (const name of changedNamesIn(code)) {
      const value = globals.get(name);
      const isFunction = value instanceof PostponedName && value.statement.isFunction;
      if (value === undefined || value instanceof PyModule || isFunction) continue;
      markName(globals, name, true);
    }
  }
}
