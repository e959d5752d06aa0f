import type { Describers, Description, EventOf } from "../step.ts";
import { code, path, text } from "../text.ts";
import { describeEffects, type HookEffects } from "./hook-effects.ts";

/** Why a path line that looks right points to a path that does not exist. */
export type PathLineTrap = keyof typeof PATH_LINE_TRAPS;

export type PathLineOutcome =
  | { outcome: "added"; index: number; isFile: boolean }
  | { outcome: "queued" }
  | { outcome: "duplicate" }
  | { outcome: "missing"; trap: PathLineTrap | null; reported: boolean };

export type PthLineEvent =
  | { kind: "ignored-line"; reason: "comment" | "blank" | "after-error" }
  | ({ kind: "path-line"; line: string; entry: string } & PathLineOutcome)
  | {
      kind: "import-line";
      line: string;
      outcome: "ran" | "again" | "queued" | "superseded";
      effects?: HookEffects;
    }
  | { kind: "import-line-failed"; error: string; endsFile: boolean }
  | { kind: "entry-point"; line: string; outcome: "queued" | "called"; effects?: HookEffects }
  | { kind: "entry-point-failed"; error: string; stage: "syntax" | "resolve" | "call" };

export const PATH_LINE_TRAPS = {
  "byte-order-mark": text`The invisible byte-order mark is treated as part of the path.`,
  "indented-import": text`This line starts with whitespace, so Python 3.14 and earlier treat it as a path, not as code.`,
  "indented-comment": text`This line starts with whitespace, so Python 3.14 and earlier treat it as a path, not as a comment.`,
  "leading-blank": text`Python 3.14 and earlier treat leading whitespace as part of the path.`,
  "from-import": text`Only a line that starts with the word ${code("import")} is run as code.`,
  quotes: text`The quotes are treated as part of the path.`,
  tilde: text`Python does not expand ${code("~")} in a .pth file.`,
  variable: text`Python does not expand variables in a .pth file.`,
  "trailing-comment": text`A ${code("#")} starts a comment only at the start of a line.`,
  "dangling-link": text`The path is a broken symlink.`,
  "no-drive": text`The path has no drive letter, so on Windows it starts from the root of the site directory's drive.`,
  relative: text`A relative path starts from the site directory, not from the current directory.`,
};

function describePathLine(event: EventOf<"path-line">): Description {
  const entry = path(event.entry);
  const shared = { title: text`${path(event.line)}`, lineKind: "path" } as const;
  switch (event.outcome) {
    case "added": {
      const caveat = event.isFile
        ? " It is a file, so modules can be imported from it only if it is a zip archive."
        : "";
      return {
        ...shared,
        sentence: text`This path line points to ${entry}, which exists, so site appends it to ${code("sys.path")}.${caveat}`,
        tone: "success",
        // The index would soon be wrong, since the script's folder goes in front.
        verdict: "added to sys.path",
      };
    }
    case "queued":
      return {
        ...shared,
        sentence: text`This is a path line. In Python 3.15 and later, site handles ${entry} only after it has read every file.`,
        tone: "neutral",
      };
    case "duplicate":
      return {
        ...shared,
        sentence: text`This path line points to ${entry}, which site has already seen, so it is not added again.`,
        tone: "skipped",
        verdict: "already listed",
      };
    case "missing": {
      const manner = event.reported ? "and prints a message" : "silently";
      const trap = event.trap ? text` ${PATH_LINE_TRAPS[event.trap]}` : [];
      return {
        ...shared,
        sentence: text`This path line points to ${entry}, which does not exist, so site skips it ${manner}.${trap}`,
        tone: "warning",
        verdict: "does not exist",
      };
    }
  }
}

const IGNORED_LINES = {
  comment: {
    title: text`A comment`,
    sentence: text`This line starts with ${code("#")}, so site ignores it.`,
    verdict: "comment",
  },
  blank: { title: text`A blank line`, sentence: text`site ignores a blank line.` },
  "after-error": {
    title: text`Never read`,
    sentence: text`An earlier line failed, so Python 3.14 and earlier ignore the rest of the file.`,
    verdict: "never read",
  },
};

const STARTS_WITH_IMPORT = text`This line starts with the word ${code("import")}`;

const IMPORT_LINES = {
  ran: {
    sentence: text`${STARTS_WITH_IMPORT}, so site runs it as Python code.`,
    tone: "success",
    verdict: "executed",
  },
  again: {
    sentence: text`site is reading this file a second time. It does not remember which import lines have run, so this line runs again.`,
    tone: "warning",
    verdict: "executed again",
  },
  queued: {
    sentence: text`${STARTS_WITH_IMPORT}, so it is code. In Python 3.15 and later, it runs only after ${code("sys.path")} is complete.`,
    tone: "neutral",
  },
  superseded: {
    sentence: text`A .start file with the same name replaces this file's import lines, so this line does not run.`,
    tone: "skipped",
    verdict: "replaced by the .start file",
  },
} as const;

const ENTRY_POINTS = {
  queued: {
    sentence: text`This entry point is called later, after the paths have been added and the import lines have run.`,
    tone: "neutral",
  },
  called: {
    sentence: text`site imports the module named before the colon, and calls the function named after it, with no arguments.`,
    tone: "success",
    verdict: "called",
  },
} as const;

const ENTRY_POINT_FAILURES = {
  syntax: text`An entry point must have the form ${code("package.module:callable")}`,
  resolve: text`The entry point cannot be found`,
  call: text`The entry point raised an error`,
};

type Wording = Omit<Description, "title">;

function describeHook(line: string, effects: HookEffects | undefined, wording: Wording) {
  const description: Description = { title: text`${code(line)}`, lineKind: "import", ...wording };
  if (!effects) return description;
  const { sentence, verdict } = describeEffects(effects);
  return {
    ...description,
    sentence: text`${description.sentence} ${sentence}`,
    // It matters more to the reader that a line runs again.
    verdict: description.tone === "success" ? verdict : description.verdict,
  };
}

export const pthLineDescribers: Describers<PthLineEvent> = {
  "ignored-line": ({ reason }) => ({ ...IGNORED_LINES[reason], tone: "skipped" }),
  "path-line": describePathLine,
  "import-line": ({ line, outcome, effects }) => describeHook(line, effects, IMPORT_LINES[outcome]),
  "import-line-failed": ({ error, endsFile }) => ({
    title: text`${error}`,
    sentence: text`The import line raised ${code(error)}. site prints the error, and ${endsFile ? "ignores the rest of this file" : "continues with the next line"}.`,
    tone: "error",
    lineKind: "import",
    verdict: error,
  }),
  "entry-point": ({ line, outcome, effects }) => describeHook(line, effects, ENTRY_POINTS[outcome]),
  "entry-point-failed": ({ error, stage }) => ({
    title: text`${error}`,
    sentence: text`${ENTRY_POINT_FAILURES[stage]}: ${code(error)}. site prints the error and continues.`,
    tone: "error",
    lineKind: "import",
    verdict: error,
  }),
};
