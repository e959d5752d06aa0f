import * as v from "valibot";

// Each lesson and drill has its own key in localStorage: see docs/lessons.md.

export const PREFIX = "pthfinder:progress:";
const FORMAT = 1;

const Mark = v.object({
  state: v.picklist(["started", "done", "missed"]),
  /** The heading of the part that was open. */
  part: v.optional(v.string()),
  /** The id of the saved work that holds the learner's go at the task. */
  work: v.optional(v.string()),
});

export type Mark = v.InferOutput<typeof Mark>;

export function readMark(storage: () => Storage, key: string): Mark | undefined {
  try {
    return v.parse(Mark, JSON.parse(storage().getItem(PREFIX + key) ?? ""));
  } catch {
    return undefined;
  }
}

export function writeMark(storage: () => Storage, key: string, mark: Mark): void {
  try {
    storage().setItem(PREFIX + key, JSON.stringify({ format: FORMAT, ...mark }));
  } catch {
    // With the store full or turned off, progress lasts as long as the page does.
  }
}
