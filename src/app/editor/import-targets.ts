import type { Step, StepOf } from "../../trace/step.ts";

/** A module's name in an import statement. */
export interface ImportTarget {
  /** As written, up to the end of the part that is pointed at. */
  name: string;
  /** Where that part starts in the line. */
  start: number;
  /** Absent if the import never ran. */
  step?: StepOf<"import">;
}

const STATEMENT =
  /(?<=^|[;:])\s*(?:lazy\s+)?(?:from\s+([\p{ID_Continue}.]+)\s+)?import[ \t(][^;]*/gu;
const DOTTED_NAME = /(?<!\bas\s+|[\p{ID_Continue}.])\.*[\p{ID_Continue}.]+/gu;
const KEYWORDS = new Set(["lazy", "from", "import", "as"]);
const OPENS_NAMES = /\bimport\s*\([^)]*$/;
const ONLY_NAMES = /^[\p{ID_Continue}\s,]*$/u;
const LONGEST_STATEMENT = 500;

const withoutComment = (line = "") => line.replace(/#.*/s, "");

/** Where a line's statement starts, if parentheses or backslashes carry it over from above. */
function firstLineOf(lines: readonly string[], line: number): number {
  const highest = Math.max(line - LONGEST_STATEMENT, 0);
  let above = line - 1;
  while (above > highest && ONLY_NAMES.test(withoutComment(lines[above]))) above--;
  let first = OPENS_NAMES.test(withoutComment(lines[above])) ? above : line;
  while (first > highest && withoutComment(lines[first - 1]).endsWith("\\")) first--;
  return first;
}

/** The import at a place in a file. Lines and columns count from 0. */
export function importAt(
  lines: readonly string[],
  { line, column }: { line: number; column: number },
  stepsAt: (line: number) => Step[],
): ImportTarget | undefined {
  const first = firstLineOf(lines, line);
  const join = (part: string) => `${withoutComment(part).replace(/\\$/, "")} `;
  const before = lines.slice(first, line).map(join).join("");
  const text = before + withoutComment(lines[line]);
  const target = importIn(text, before.length + column, stepsAt(first));
  return target && { ...target, start: target.start - before.length };
}

function importIn(text: string, column: number, steps: Step[]): ImportTarget | undefined {
  const covers = (start: number, length: number) => start <= column && column < start + length;
  const statement = [...text.matchAll(STATEMENT)].find((found) =>
    covers(found.index, found[0].length),
  );
  if (!statement) return undefined;
  const words = [...statement[0].matchAll(DOTTED_NAME)].filter(([word]) => !KEYWORDS.has(word));
  const word = words.find((found) => covers(statement.index + found.index, found[0].length));
  if (!word) return undefined;

  const start = statement.index + word.index;
  const dot = word[0].indexOf(".", column - start + 1);
  const written = dot < 0 || /^\.+$/.test(word[0].slice(0, dot)) ? word[0] : word[0].slice(0, dot);
  const [, from] = statement;
  // A name after `from x import` is a submodule, or else something that `x` defines.
  const isMember = from !== undefined && word !== words[0];
  const names = isMember ? [`${from.replace(/\.$/, "")}.${written}`, from] : [written];
  const imports = steps.filter((step) => step.kind === "import");
  const matches = names.flatMap((name) => imports.filter(({ module }) => isNamedBy(module, name)));
  const step = matches.find(({ result }) => result.found) ?? matches[0];
  return { name: step?.module ?? written, start, step };
}

function isNamedBy(module: string, written: string): boolean {
  if (!written.startsWith(".")) return module === written;
  const tail = written.replace(/^\.+/, "");
  return tail === "" || module.endsWith(`.${tail}`);
}

/** The file or folder in the tree that an import led to. */
export function destinationOf(target: ImportTarget | undefined): string | undefined {
  const result = target?.step?.result;
  return result?.found ? result.location : undefined;
}
