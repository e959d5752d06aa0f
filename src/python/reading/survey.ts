// What a statement's text shows without parsing it. Each function takes what `codeOf` gives.
import type { Alias } from "../syntax/ast.ts";
import { codeOf } from "../syntax/skim.ts";
import type { Piece } from "./scan.ts";

const NAME = String.raw`[\w\u0080-\uffff]+`;
const NAMES = new RegExp(NAME, "g");
const TARGETS = new RegExp(
  String.raw`\s*(?:type +(${NAME})[^=]*|(${NAME})\s*(?::[^=]+|[-+*/%&|^@<>]*)|([\w\s,*()]+|\[[\w\s,*]+\]\s*))=(?!=)`,
  "y",
);
const MIXED_TARGETS = /^(?:(?:[\w\s.,*]|\[[^\]]*\])+=(?!=))+/;
const DEFINED_NAME = new RegExp(String.raw`^(?:async\s+)?(?:def|class)\s+(${NAME})`);
const REFERENCE = /(?<![\w.])[A-Za-z_]\w*(?:\(|\.[\w.]*\(?)/g;
const FROM_IMPORT = /^from\s+(\.*)\s*([\w.]*)\s+import\b\s*\(?([\w\s,*]+)\)?\s*$/;
const IMPORTED_NAME = /[^\s,]+(?:\s+as\s+\w+)?/g;
const PLAIN_IMPORT = /^import\s+([\w\s.,]+)$/;

/** Words of code that imports by name, changes importing, or makes names that no statement shows. */
const IMPORT_SYSTEM =
  /\b(?:__import__|import_module|module_from_spec|addsitedir|declare_namespace|sys\.(?:modules|path|meta_path|path_hooks)|__path__|__all__|(?:globals|locals|vars|exec)(?=\()|dir(?=\(\)))\b/;
const IMPORT_STATEMENT = /^[ \t]*(?:import +[\w.]|from +[\w.]+ +import\b)/m;
const MAKES_NAMES =
  /\b(?:globals|locals|vars)\(\)(?:\[.*\] *=[^=]|\.update|\.setdefault)|= *globals\(\)|\bsetattr\(\s*sys\.modules|\b(\w+) = sys\.modules\b[^]*\bsetattr\(\s*\1\b|\bglobal_enum\b|\b__all__\.(?:append|extend)\(.*\b__name__/;
/** An `exec` that is not handed a namespace by name, and so runs in its caller's. */
const EXECUTES_HERE = /\bexec\((?!.*, *\w+\)$)/m;
const SETS_COMPUTED_NAME = /\bsetattr\(\s*(?!self\b|cls\b)\w+,\s*[^"\s]/;
const SETS_ATTRIBUTE_OF = /(?<=\bsetattr\(\s*)[\w.]+/g;
const LITERAL_ALL = /^ *__all__(?::[^=\n]+)? *\+?= *[[(][\s",]*[\])] *$/gm;
const QUOTED_NAME = new RegExp(`"${NAME}(?=")|'${NAME}(?=')`, "g");
const CALL = /[\w)\]]\s*\(/;
const CONTAINER_CLASS = /(?<![\w.])(?:list|tuple|set|frozenset|dict)(?=\()/g;
const EMPTY_CONTAINER = /^\s*(?:\{\}|\[\]|\w+\(\))\s*$/;
const WALRUS_TARGET = /\w+(?=\s*:=)/g;

/** The first test passes over most text quickly, and the second leaves out strings and comments. */
function mentions(pattern: RegExp, text: string): boolean {
  return pattern.test(text) && pattern.test(codeOf(text));
}

export function usesImportSystem(text: string): boolean {
  return mentions(IMPORT_SYSTEM, text);
}

export function hasImportStatement(text: string): boolean {
  return mentions(IMPORT_STATEMENT, text);
}

/** Whether a class puts a finder or a module in place, as some do when they are called. */
export function registersWithImportSystem(text: string): boolean {
  return mentions(/\bsys\.(?:meta_path\.(?:append|insert)|modules\.setdefault)\(/, text);
}

/** Whether running this could give the module names that none of its statements assigns. */
export function makesNames(text: string): boolean {
  return mentions(MAKES_NAMES, text) || mentions(EXECUTES_HERE, text);
}

/** Whether a function sets attributes, of something that it is handed, whose names it works out. */
export function setsComputedNames(text: string): boolean {
  return mentions(SETS_COMPUTED_NAME, text);
}

/** The dotted names that code passes to `setattr` as the object. */
export function setattrTargetsIn(code: string): string[] {
  return code.includes("setattr(") ? (code.match(SETS_ATTRIBUTE_OF) ?? []) : [];
}

function walrusTargetsIn(code: string): string[] {
  return code.includes(":=") ? (code.match(WALRUS_TARGET) ?? []) : [];
}

/** The names that a module's functions declare `global`. */
export function globalNamesIn(text: string): Set<string> {
  const lines = text.includes("global ") ? text.match(/\bglobal (?:[\w, \t]|\\\n)+/g) : null;
  return new Set(lines?.flatMap(namesIn));
}

/** Whether a module has the means to bind a name that it holds in a string. */
export function canBindFromText(text: string): boolean {
  return mentions(/\b(?:globals|locals|vars|setattr|exec)\(|\b__dict__\b/, text);
}

export function quotedNamesIn(text: string): Set<string> {
  return new Set(text.match(QUOTED_NAME)?.map((found) => found.slice(1)));
}

/** Whether a module uses `__all__` only to give it lists of strings. */
export function spellsOutAll(text: string): boolean {
  const code = codeOf(text);
  return code.includes("__all__") && !code.replace(LITERAL_ALL, "").includes("__all__");
}

/** Whether a compound statement could import, change importing, end its module or test for an error. */
export function isActive(text: string): boolean {
  return (
    mentions(/\b(?:\w*import\w*|try|raise|exit|del|__getattr__)\b/, text) || usesImportSystem(text)
  );
}

/** The names that a statement can bind, leaving out those of imports. */
export function namesBoundBy(piece: Piece): string[] {
  if (piece.definition) return definitionIn(piece).names;
  if (!piece.clauses) return assignmentIn(codeOf(piece.text)).names;
  return piece.clauses.flatMap(({ header, body }) => {
    const code = codeOf(header);
    const targets = /^for (.*?) in /s.exec(code)?.[1] ?? code.match(/\bas +\w+/g)?.join() ?? "";
    const inline = body.length > 0 ? [] : assignmentIn(code.slice(code.indexOf(":") + 1)).names;
    return [
      ...namesIn(targets).filter((name) => name !== "as"),
      ...walrusTargetsIn(code),
      ...inline,
      ...body.flatMap(namesBoundBy),
    ];
  });
}

/** What a compound statement evaluates outside its functions and classes. */
export function topLevelCodeOf({ text, definition, clauses }: Piece): string {
  if (definition) return "";
  if (!clauses) return codeOf(text);
  return clauses
    .flatMap(({ header, body }) => [codeOf(header), ...body.map(topLevelCodeOf)])
    .join("\n");
}

export function namesIn(code: string): string[] {
  return code.match(NAMES) ?? [];
}

/** The names whose object a line starts with, as in `table[key] = 1` or `table.update(more)`. */
export function changedNamesIn(code: string): string[] {
  return code.match(/(?<=^(?:setattr\()?)\w+(?=[.[,])/gm) ?? [];
}

export interface Assignment {
  names: string[];
  /** What is evaluated: the right-hand side, or all of any other statement. */
  value: string;
}

export function assignmentIn(code: string): Assignment {
  const names: string[] = [];
  let end = 0;
  TARGETS.lastIndex = 0;
  for (let found = TARGETS.exec(code); found; found = TARGETS.exec(code)) {
    const [, alias, single, several = ""] = found;
    // A type alias is evaluated only when it is used.
    if (alias) return { names: [alias], value: "" };
    if (/\w\s*\(|\w\s+\w/.test(several)) break;
    names.push(...(single ? [single] : namesIn(several)));
    end = TARGETS.lastIndex;
  }
  names.push(...namesAmongOtherTargets(code.slice(end)), ...walrusTargetsIn(code));
  return { names, value: /^\w+\s*:[^=]*$/.test(code) ? "" : code.slice(end) };
}

/**
 * Whether a statement binds names, and calls nothing but the classes of plain containers.
 * An empty container does not count: a later statement fills it, and putting it off loses that.
 */
export function onlyAssigns({ names, value }: Assignment): boolean {
  if (names.length === 0 || EMPTY_CONTAINER.test(value)) return false;
  return !CALL.test(value.replace(CONTAINER_CLASS, ""));
}

/** The plain names in targets that start with an attribute or an item, as in `a.b = c = 1`. */
function namesAmongOtherTargets(code: string): string[] {
  const targets = MIXED_TARGETS.exec(code)?.[0];
  if (!targets || /\w\s+\w/.test(targets)) return [];
  const each = targets.replace(/\[[^\]]*\]/g, ".").split(/[\s,=*]+/);
  return each.filter((target) => target !== "" && !target.includes("."));
}

/** The name that a definition binds, and what Python evaluates of its decorators and header. */
export function definitionIn({ text, definition }: Piece): Assignment {
  const header = text.slice(definition?.headerStart, definition?.headerEnd);
  const name = DEFINED_NAME.exec(header)?.[1] ?? "";
  const isClass = header.startsWith("class");
  const decorators = text.slice(0, definition?.headerStart);
  const hasDefaults = !isClass && /=[^,]*\./.test(header);
  const defaults = hasDefaults ? (codeOf(header).match(/=[^,:]*/g) ?? []) : [];
  const value = codeOf(isClass ? decorators + header : decorators) + defaults.join(",");
  return { names: [name], value };
}

export interface Reference {
  /** `np.linalg.norm` has three. */
  parts: string[];
  isCalled: boolean;
}

/** The dotted names in an expression, and the plain ones that it calls. */
export function referencesIn(code: string): Reference[] {
  return (code.match(REFERENCE) ?? []).map((found) => {
    const isCalled = found.endsWith("(");
    const dotted = isCalled ? found.slice(0, -1) : found;
    return { parts: dotted.split(".").filter(Boolean), isCalled };
  });
}

/** Whether Python may leave a part of this expression unevaluated. */
export function isConditional(code: string): boolean {
  return /\b(?:if|and|or|lambda|for|assert)\b/.test(code);
}

export interface ImportLine {
  /** Absent for a plain `import`. */
  from?: { module: string; level: number };
  names: Alias[];
}

export function importIn(code: string): ImportLine | undefined {
  if (!code.startsWith("from") && !code.startsWith("import")) return undefined;
  const from = FROM_IMPORT.exec(code);
  const listed = from?.[3] ?? PLAIN_IMPORT.exec(code)?.[1];
  if (listed === undefined) return undefined;
  const names = (listed.match(IMPORTED_NAME) ?? []).map(aliasIn);
  return from ? { from: { module: from[2] ?? "", level: from[1]?.length ?? 0 }, names } : { names };
}

function aliasIn(item: string): Alias {
  const words = item.split(/\s+/);
  return { name: words[0] ?? item, alias: words[2] };
}
