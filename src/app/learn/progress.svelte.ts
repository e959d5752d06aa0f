import { SvelteMap } from "svelte/reactivity";
import { browserStorage } from "../storage/saved-work.ts";
import { PREFIX, readMark, writeMark, type Mark } from "./progress-store.ts";

/** The marks that have changed since the page was loaded, here or in another tab. */
const changed = new SvelteMap<string, Mark | undefined>();

addEventListener("storage", (event) => {
  if (!event.key?.startsWith(PREFIX)) return;
  const key = event.key.slice(PREFIX.length);
  changed.set(key, readMark(browserStorage, key));
});

/** How far the user has come in each lesson and drill, by keys such as "course/path-lines". */
export const progress = {
  get: (key: string): Mark | undefined => changed.get(key) ?? readMark(browserStorage, key),
  set(key: string, mark: Mark): void {
    changed.set(key, mark);
    writeMark(browserStorage, key, mark);
  },
};
