import { strip, stripEnd } from "./python-text.ts";

export interface PthLine {
  kind: "comment" | "blank" | "import" | "path";
  /** The code of an import line, or the path of a path line. */
  content: string;
}

/** Readers differ on whether a line's leading blanks count. */
export function classifyPthLine(raw: string, options: { trimsStart: boolean }): PthLine {
  const line = options.trimsStart ? strip(raw) : raw;
  if (line.startsWith("#")) return { kind: "comment", content: line };
  if (strip(line) === "") return { kind: "blank", content: "" };
  if (/^import[ \t]/.test(line)) return { kind: "import", content: line };
  return { kind: "path", content: stripEnd(line) };
}
