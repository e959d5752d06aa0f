// Reads a library's module for its imports and its names. Import statements, the conditions around
// them and code that uses the import system run. Every other statement is put off: see postponed.ts.
import { once } from "../../util/collect.ts";
import type { PyDict } from "../model/dict.ts";
import { Opaque } from "../model/objects.ts";
import { execute } from "../run/execute.ts";
import type { Frame, PyCode, SourceUnit } from "../run/frame.ts";
import { current } from "../state.ts";
import type { Statement } from "../syntax/ast.ts";
import { blocksOf } from "../syntax/blocks.ts";
import { codeOf } from "../syntax/skim.ts";
import { SyntaxProblem } from "../syntax/source.ts";
import { Actions } from "./actions.ts";
import { ReadModule } from "./postponed.ts";
import { scanModule, Unreadable, type ClauseText, type Piece } from "./scan.ts";
import { assignmentIn, definitionIn, importIn, isActive, namesBoundBy } from "./survey.ts";
import { onlyAssigns, spellsOutAll, topLevelCodeOf, usesImportSystem } from "./survey.ts";

/** Python itself looks these up in a module, so they must be real. */
const MODULE_HOOKS = new Set(["__getattr__", "__dir__", "__path__", "__lazy_modules__"]);
const ALWAYS_RUNS = /^(?:raise|break|continue|lazy +\w|import|from|match\b.*:\s*\n|sys\.exit)\b|;/;
/** Without it, a later import could give a warning that Python does not. */
const SETS_WARNING_FILTER = /^(?:\w+\.)?(?:simplefilter|filterwarnings)\(/;
/** After one of these, a statement can change the module without naming the import system. */
const HANDS_ON_MODULE =
  /^(?:sys\.modules\[__name__\]|\w+ = (?:globals\(\)|sys\.modules\[__name__\])$)/;
const JUMP = /\b(?:break|continue)\b/;
const DOCSTRING = /^[rRuU]?["']/;

/** Gives false, having done nothing, where the source is better left to the parser. */
export function readModule(written: string, filename: string, globals: PyDict): boolean {
  const text = written.includes("\r") ? written.replace(/\r\n?/g, "\n") : written;
  const unit: SourceUnit = { filename, text, isModel: false };
  const module = new ReadModule(globals, unit);
  let code: PyCode;
  try {
    const pieces = scanModule(text.endsWith("\n") ? text : `${text}\n`);
    code = new Reader(module).compile(pieces);
  } catch (caught) {
    if (caught instanceof Unreadable || caught instanceof SyntaxProblem) return false;
    throw caught;
  }
  globals.mayDefine = (name) => module.mayDefine(name);
  globals.spellsOutAll = once(() => spellsOutAll(text));
  globals.set("__doc__", new Opaque(`the docstring of ${filename}`, true, globals.library));
  current().guessCount++;
  execute(code, globals);
  return true;
}

/** Turns a module's pieces into statements, most of which only note their names. */
class Reader {
  /** Whether only functions and classes are put off here. */
  private runsStatements = false;
  /** Whether the module has a name for itself, through which any call could change it. */
  private isHandedOn = false;
  /** Whether a loop that runs is around this statement, so that its jumps and assignments must run too. */
  private isInLoop = false;
  private readonly actions: Actions;

  constructor(private readonly module: ReadModule) {
    this.actions = new Actions(module);
  }

  compile(pieces: Piece[]): PyCode {
    this.isHandedOn = pieces.some(({ text }) => HANDS_ON_MODULE.test(text));
    return this.module.compile(pieces.flatMap((piece) => this.statementsFor(piece)));
  }

  private statementsFor(piece: Piece): Statement[] {
    const { module, actions } = this;
    if (piece.clauses) return this.compound(piece, piece.clauses);
    if (piece.definition) {
      const definition = definitionIn(piece);
      if (MODULE_HOOKS.has(definition.names[0] ?? "")) return module.parse(piece);
      return native(piece, definition.names, (frame) => actions.define(piece, definition, frame));
    }
    if (DOCSTRING.test(piece.text)) return [];
    const code = codeOf(piece.text);
    const imported = importIn(code);
    if (imported) {
      const names = imported.names.map(({ name, alias }) => alias ?? name);
      return native(piece, names, (frame) => actions.import(imported, frame));
    }
    if (/^del [\w\s,()]+$/.test(code)) return native(piece, [], () => actions.delete(code, piece));
    const assignment = assignmentIn(code);
    const isHook = assignment.names.some((name) => MODULE_HOOKS.has(name));
    const alwaysRuns = ALWAYS_RUNS.test(code) || SETS_WARNING_FILTER.test(code);
    const mustRun = isHook || alwaysRuns || usesImportSystem(assignment.value);
    // A statement that is put off cannot tell one round of a loop from another.
    const bindsInLoop = this.isInLoop && assignment.names.length > 0;
    const mayChangeModule = this.isHandedOn && !onlyAssigns(assignment);
    if (mustRun || bindsInLoop || mayChangeModule || this.runsStatements)
      return module.parse(piece);
    return native(piece, assignment.names, (frame) => actions.assign(piece, assignment, frame));
  }

  /** The parser gets the headers alone, and the bodies are put in afterwards. */
  private compound(piece: Piece, clauses: ClauseText[]): Statement[] {
    const { runsStatements, isInLoop } = this;
    const code = topLevelCodeOf(piece);
    const steersLoop = isInLoop && (JUMP.test(code) || namesBoundBy(piece).length > 0);
    const mustRun = runsStatements || this.isHandedOn || steersLoop;
    if (!mustRun && !isActive(code) && !definesHook(piece)) {
      const names = namesBoundBy(piece);
      return native(piece, names, (frame) => this.actions.branch(piece, names, frame));
    }
    const statements = this.module.parse({ ...piece, text: headersOf(clauses), margin: "" });
    this.isInLoop ||= /^(?:for|while)\b/.test(code);
    const blocks = statements.flatMap(blocksOf).filter((body) => body.length > 0);
    blocks.forEach((body, index) => {
      const { header = "", body: pieces = [] } = clauses[index] ?? {};
      // A statement under `try` is often there to see whether it fails.
      this.runsStatements = runsStatements || /^try\b/.test(header);
      if (pieces.length > 0) body.splice(0, 1, ...pieces.flatMap((one) => this.statementsFor(one)));
    });
    this.runsStatements = runsStatements;
    this.isInLoop = isInLoop;
    return statements;
  }
}

function native({ line }: Piece, names: string[], run: (frame: Frame) => void): Statement[] {
  return [{ kind: "Native", names, run, line, start: 0, end: 0 }];
}

function definesHook(piece: Piece): boolean {
  return piece.text.includes("__getattr__") && namesBoundBy(piece).includes("__getattr__");
}

/** Each clause on its own line, with `pass` for its body. */
function headersOf(clauses: ClauseText[]): string {
  let text = "";
  let lastLine = clauses[0]?.line ?? 1;
  for (const { header, body, line } of clauses) {
    const clause = body.length > 0 ? `${header}\n pass` : header;
    text += "\n".repeat(line - lastLine) + clause;
    lastLine = line + clause.split("\n").length - 1;
  }
  return text;
}
