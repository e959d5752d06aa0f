import { exceptions } from "../python/api.ts";
import type { Raised } from "../trace/events/imports.ts";
import { packageOf, tailOf } from "../util/module-name.ts";
import { withoutHint } from "./hints.ts";
import { namesIn, statementsAround, stringLiteral, stringsIn, wordsIn } from "./python-source.ts";
import type { Subject } from "./subject.ts";
import { withoutCredentials } from "./urls.ts";

// An error's message may hold any value, so a link keeps only the words that are known to be safe.

export const REMOVED = "<removed>";

/** Python writes these messages itself, out of names and paths. */
const ABOUT_IMPORTS = /^(ImportError|ModuleNotFoundError|AttributeError)\b/;
const BUILT_IN_TYPES = wordsIn(
  "module str int float bool list dict set tuple bytes type function NoneType object",
);
const PIECES = /(?<![\w.:/])\/[^\s"'():]+|\d+(?:\.\d+)+|[\p{L}\p{N}\p{M}_]+|[^\0-\x7f]+/gu;

/** The end of a traceback, which is no part of the message. */
const SUGGESTION = /([.?]? Did you (mean|forget).*)?\n$/;
const ORDINARY_WORD = /^([A-Za-z][a-z]*|\d{1,3})$/;
/** An apostrophe within a word is none. */
const QUOTE = /(?<![a-z])['"]|['"](?![a-z])/i;

const isBetweenQuotes = (text: string, offset: number) =>
  text.slice(0, offset).split(QUOTE).length % 2 === 0;

/** The plain words of a sentence. A URL, a key or a `name=value` pair is none. */
const proseIn = (text: string) =>
  text.split(/\s+/).filter((word) => /^\W*[A-Za-z][a-z]{0,19}(['-][a-z]{1,19})*\W*$/.test(word));

export const errorClassOf = (error: string) => error.replace(/:.*/s, "");

/** Writes the statements that raise a run's errors again. */
export class ErrorWriter {
  /** The errors of which a link has only a part. */
  readonly shortened = new Set<string>();

  constructor(private readonly subject: Subject) {}

  /** Whether the link's error `found` stands for the real one, whatever their hints. */
  matches(real: string, found: string): boolean {
    if (errorClassOf(real) !== errorClassOf(found)) return false;
    const isExact = ABOUT_IMPORTS.test(real) && !this.shortened.has(real);
    return !isExact || this.subject.hide.text(withoutHint(real)) === withoutHint(found);
  }

  raiseStatement(failure: Raised): string {
    const { run } = this.subject.context;
    const type = errorClassOf(failure.error);
    if (type === "SystemExit") return `raise SystemExit(${run.exitCode})`;
    const message = this.safeMessage(failure);
    // A KeyError shows the repr of its argument.
    const argument = type === "KeyError" ? message.replace(/^'(.*)'$/s, "$1") : message;
    const call = `(${argument && stringLiteral(argument)})`;
    if (Object.hasOwn(exceptions, type) && !/^Unicode|Group$/.test(type)) {
      return `raise ${type}${call}`;
    }
    const base = /ImportError$/.test(type) ? "ImportError" : "Exception";
    const [name, home] = [tailOf(type), packageOf(type) || "__main__"].map(stringLiteral);
    return `raise type(${name}, (${base},), {"__module__": ${home}})${call}`;
  }

  private safeMessage(failure: Raised): string {
    const { hide, context } = this.subject;
    const whole = this.wholeMessage(failure);
    const message = withoutCredentials(whole);
    const { words, isPythons } = this.vocabulary(failure);
    const isSafe = (piece: string, offset: number) => {
      if (piece.startsWith("/")) return this.isKnownPath(piece);
      if (words.has(piece) || this.isVersion(piece, failure)) return true;
      return isPythons && ORDINARY_WORD.test(piece) && !isBetweenQuotes(message, offset);
    };
    const masked = message
      .replace(PIECES, (piece, offset: number) => (isSafe(piece, offset) ? piece : REMOVED))
      .replace(/<removed>(?:[^\w\n]*<removed>)+/g, REMOVED);
    const isUseless = masked !== message && !/\w/.test(masked.replaceAll(REMOVED, ""));
    if (masked !== whole && context.run.exitCode !== 0) this.shortened.add(failure.error);
    return isUseless ? REMOVED : hide.text(masked);
  }

  /** A step has only the first line. */
  private wholeMessage({ error }: Raised): string {
    const { run, trace } = this.subject.context;
    const start =
      trace.last("uncaught")?.error === error ? run.stderr.lastIndexOf(`\n${error}`) : -1;
    const whole = start < 0 ? error : run.stderr.slice(start + 1).replace(SUGGESTION, "");
    const isOneLine = !whole.includes("\n");
    return (isOneLine ? withoutHint(error) : whole)
      .slice(errorClassOf(error).length)
      .replace(/^: ?/, "");
  }

  /** The words that may be shown. Python's own messages hold values only between quotes. */
  private vocabulary({ error, traceback }: Raised): { words: Set<string>; isPythons: boolean } {
    const { subject } = this;
    const { trace, disk } = subject;
    const at = traceback.at(-1);
    const source = at && subject.source(at.file);
    const statement = source && statementsAround(source.body, at.line ?? 0).at(-1);
    const isWritten = statement?.kind === "Raise" || statement?.kind === "Assert";
    // An error's class may add words of its own.
    const home = subject.context.modules.get(packageOf(errorClassOf(error)))?.file ?? [];
    const files = [traceback.map(({ file }) => file), home].flat();
    const libraries = files.filter((file) => subject.isLibrary(file));
    const isImportError = /^(Import|ModuleNotFound)Error/.test(error);
    const publicText = [
      ...libraries.map((file) => disk.text(file).replaceAll("\\n", " ")),
      ...(isImportError && isWritten ? stringsIn(statement).flatMap(proseIn) : []),
      // A message often quotes the import error that led to it.
      "No module named",
      ...trace.all("import").flatMap((step) => (trace.isOfProgram(step) ? step.module : [])),
      ...trace.all("name-missing").map(({ name }) => `cannot import name ${name} from`),
      ...traceback.flatMap((place) => this.namesAt(place.file, place.line)),
    ];
    const words = new Set([...BUILT_IN_TYPES, ...publicText.flatMap(wordsIn)]);
    // `-c` code has no line to look at.
    const isPythons = at ? !isWritten : /^(Syntax|Indentation|Tab)Error/.test(error);
    return { words, isPythons };
  }

  private namesAt(file: string, line = 0): string[] {
    const statement = statementsAround(this.subject.source(file)?.body ?? [], line).at(-1);
    return statement && !("body" in statement) ? namesIn(statement) : [];
  }

  private isVersion(piece: string, { traceback }: Raised): boolean {
    return /^\d+(\.\d+){1,2}$/.test(piece) && this.subject.isLibrary(traceback.at(-1)?.file);
  }

  private isKnownPath(path: string): boolean {
    const { context } = this.subject;
    const isModule = [...context.modules.values()].some(({ spelt }) => spelt === path);
    return isModule || path === context.invocation?.executable;
  }
}
