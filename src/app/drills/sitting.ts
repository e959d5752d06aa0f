import * as v from "valibot";

// One go at an interview. It is kept for the tab, so that a reload does not stop the clock.

const PREFIX = "pthfinder:sitting:";

const Sitting = v.object({
  format: v.literal(1),
  /** In milliseconds since 1970. */
  endsAt: v.number(),
  /** One for each question that has been left behind or answered. */
  outcomes: v.array(v.picklist(["done", "missed", "skipped"])),
  /** The open question. Past the last one, the interview is over. */
  index: v.number(),
  /** The id of the saved work that holds the edits to the open question. */
  work: v.optional(v.string()),
});

export type Sitting = v.InferOutput<typeof Sitting>;

export function readSitting(address: string): Sitting | undefined {
  try {
    return v.parse(Sitting, JSON.parse(sessionStorage.getItem(PREFIX + address) ?? ""));
  } catch {
    return undefined;
  }
}

export function writeSitting(address: string, sitting: Sitting | undefined): void {
  try {
    if (sitting) sessionStorage.setItem(PREFIX + address, JSON.stringify(sitting));
    else sessionStorage.removeItem(PREFIX + address);
  } catch {
    // With the store full or turned off, the sitting lasts as long as the page does.
  }
}
