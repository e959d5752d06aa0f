import { isRoot, relativeTo } from "../system/tree-paths.ts";
import { assumedNamesOf } from "../trace/run.ts";
import type { Gap } from "../trace/step.ts";
import { path, text, type Text } from "../trace/text.ts";
import { inert } from "../util/inert.ts";
import type { Colour, Paint } from "./terminal.ts";

const MOST_LISTED = 5;

type Line = Text | string;

/** Words lines for a terminal. A path in the current folder is written from there. */
export class Printer {
  constructor(
    private readonly cwd: string,
    private readonly paint: Paint,
  ) {}

  line(words: Line, colour?: Colour): string {
    const spans = typeof words === "string" ? [words] : words;
    const plain = spans.map((span) => {
      if (typeof span === "string") return span;
      return "code" in span ? span.code : this.shorten(span.path);
    });
    return this.paint(colour, inert(plain.join("")));
  }

  /** A heading over indented lines, or nothing if there are none. */
  section(title: string, lines: Line[]): string[] {
    if (lines.length === 0) return [];
    return ["", this.line(title, "bold"), ...lines.map((line) => `  ${this.line(line)}`)];
  }

  private shorten(file: string): string {
    return isRoot(this.cwd) ? file : relativeTo(this.cwd, file);
  }
}

export function shortList(lines: Line[]): Line[] {
  const rest = lines.length - MOST_LISTED;
  return rest > 1 ? [...lines.slice(0, MOST_LISTED), `and ${rest} more`] : lines;
}

/** What was assumed. All libraries share one line. */
export function gapLines(gaps: Gap[]): Line[] {
  const libraries = gaps.flatMap(({ library }) => library ?? []);
  const others = gaps
    .filter(({ library }) => library === undefined)
    .map(({ message, at }) =>
      at ? text`${path(at.file)}${at.line ? `:${at.line}` : ""}: ${message}` : message,
    );
  const followed = `The imports of these libraries were followed, but not all of their code was run: ${libraries.join(", ")}.`;
  const unseen = gaps.flatMap((gap) => assumedNamesOf(gap) ?? []);
  return [...shortList(others), ...shortList(unseen), ...(libraries.length > 0 ? [followed] : [])];
}
