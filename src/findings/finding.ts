import type { ImportFailure } from "../engine/import-failures.ts";
import { type Text, path, text } from "../trace/text.ts";
import type { Context } from "./context/context.ts";
import type { Advice, Page, Severity, Evidence } from "./published.ts";
import type { Location, Step } from "../trace/step.ts";
import { distinct } from "../util/collect.ts";

/** One way out. A fix with neither `command` nor `cwd` leaves the scenario's own command as it is. */
export interface Fix {
  label: Text;
  /** Terminal lines, to run after `setup`. */
  lines?: string[];
  command?: string;
  cwd?: string;
  /** Maintainers would differ, so it is offered beside the best fix, and not only in its place. */
  isAlternative?: boolean;
  /** It only hides the cause, so it is offered only where nothing else works. */
  isWorkaround?: boolean;
  /** It installs from an index, which a simulation can only do with a placeholder. */
  usesIndex?: boolean;
}

/** A fix, if its lines could be written. */
export function makeFix(label: Text, lines: string | string[] | undefined): Fix | undefined {
  return lines === undefined ? undefined : { label, lines: [lines].flat() };
}

export const asAlternative = (fix: Fix | undefined) => fix && { ...fix, isAlternative: true };

/** What a detector saw, before its fixes have been tried. */
export interface Problem {
  /** Tells it from others of its kind, and stays the same when lines move. */
  subject: string;
  title: Text;
  detail: Text;
  evidence: Citation[];
  /** Where the cause is of another kind than the one that reports it. */
  page?: Page;
  /** The failed imports that it accounts for. One that ended the run makes it an error. */
  failures?: ImportFailure[];
  /** Where no failure ended the run. The default is "warning". */
  severity?: Severity;
  /** It rests on something assumed outside the run, in a build or by a checker. */
  approximate?: boolean;
  /** The best first. */
  fixes?: () => Iterable<Fix | undefined>;
  /** What to do if no fix can be verified. */
  advice?: Advice;
}

/** Advice that has no terminal lines. */
export const advise = (...words: Parameters<typeof text>): Advice => ({ text: text(...words) });

/** The part of a problem that says which failed import it accounts for. */
export function about(failure: ImportFailure, ...cited: Citation[]) {
  return { subject: failure.module, failures: [failure], evidence: [failure, ...cited] };
}

/** What a detector has to say of one failed import. */
export interface Explanation extends Pick<Problem, "title" | "detail" | "fixes" | "advice"> {
  /** The nearest match. */
  file?: string;
}

export function explained(
  failure: ImportFailure,
  { file, ...explanation }: Explanation,
  at = failure.step.at,
): Problem {
  const cited = [
    citeFile(at === failure.step.at ? "Imported at" : "Used at", at),
    citeFile("The nearest match:", file),
  ];
  return { ...explanation, ...about(failure, ...cited) };
}

/** A step of the run, the step of a failed import, or a place. `undefined` is left out. */
export type Citation = Step | ImportFailure | Evidence | undefined;

/** Names a file, or one of its lines, by its absolute path. */
export function citeFile(
  words: string,
  place: Location | string | undefined,
): Evidence | undefined {
  if (place === undefined) return undefined;
  const { file, line }: Location = typeof place === "string" ? { file: place } : place;
  const at = { file, ...(line && { line }) };
  return { text: text`${words} ${path(file)}${line ? `:${line}` : ""}`, at };
}

/** The first problem of each subject. */
export function distinctProblems(problems: (Problem | undefined)[]): Problem[] {
  const found = problems.filter((problem) => problem !== undefined);
  return distinct(found, ({ subject }) => subject);
}

export interface Detector {
  page: Page;
  /** It runs the type checkers, which costs more than all else. */
  usesCheckers?: boolean;
  /** It applies only to a failed run for which no earlier kind has found an error. */
  isLastResort?: boolean;
  /** `open` holds the failures that no earlier kind has accounted for. `undefined` is left out. */
  detect(context: Context, open: ImportFailure[]): Iterable<Problem | undefined>;
}
