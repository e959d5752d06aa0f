import { withParts } from "../util/lazy-part.ts";

const LONGEST_STRETCH_MS = 50;

let lastBreak = 0;

/** Does one piece of a long job, and now and then lets timers and messages through first. */
export async function paced<T>(work: () => T): Promise<T> {
  if (Date.now() - lastBreak > LONGEST_STRETCH_MS) {
    await new Promise((resolve) => setTimeout(resolve));
    lastBreak = Date.now();
  }
  return withParts(work);
}
