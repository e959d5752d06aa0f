import type { Landing } from "../../trace/events/checker-search.ts";
import { fileOf, placeOfLevel, type Level } from "./trail.ts";

/** What a tool has to say against an import. Each has codes of its own for these. */
export type Complaint = "missing" | "untyped" | "no-source" | "no-attribute";

export interface Resolution {
  landing: Landing;
  /** The file or folder, and empty for none. */
  place: string;
  /** The `__init__` files of the packages around it, outermost first. */
  parents: (string | undefined)[];
  complaint?: Complaint;
}

export const NOTHING: Resolution = { landing: "none", place: "", parents: [] };
export const MISSING: Resolution = { ...NOTHING, complaint: "missing" };

export function landOn(levels: Level[]): Resolution {
  const last = levels.at(-1);
  const otherwise = last?.compiled ? "compiled" : "namespace";
  return {
    landing: fileOf(last) ? "file" : otherwise,
    place: placeOfLevel(last),
    parents: levels.slice(0, -1).map(({ init }) => init),
  };
}
