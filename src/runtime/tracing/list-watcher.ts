import { PyList, PyTuple, type Value } from "../../python/api.ts";
import type { Splice } from "../../trace/state.ts";

export interface ListChange<Entry> {
  splice: Splice<Entry>;
  /** Leaving out what only moved. */
  added: Entry[];
  removed: Entry[];
}

/** Follows a Python list, and keeps with each item an entry that says where it came from. */
export class ListWatcher<Entry> {
  entries: Entry[] = [];
  private items: readonly Value[] = [];

  /** What changed since the last look, if anything did. */
  look(list: Value | undefined, entryFor: (item: Value) => Entry): ListChange<Entry> | undefined {
    const now = list instanceof PyList || list instanceof PyTuple ? list.items : [];
    const before = this.items;
    const shortest = Math.min(before.length, now.length);
    let start = 0;
    while (start < shortest && before[start] === now[start]) start++;
    if (start === before.length && start === now.length) return undefined;
    let kept = 0;
    while (kept < shortest - start && before.at(-1 - kept) === now.at(-1 - kept)) kept++;

    const gone = this.entries.slice(start, before.length - kept);
    const leaving = new Map<Value | undefined, Entry[]>();
    gone.forEach((entry, offset) => {
      const item = before[start + offset];
      const same = leaving.get(item) ?? [];
      same.push(entry);
      leaving.set(item, same);
    });
    const splice: Splice<Entry> = { start, removed: gone.length, added: [] };
    const added: Entry[] = [];
    for (const item of now.slice(start, now.length - kept)) {
      const moved = leaving.get(item)?.shift();
      const entry = moved ?? entryFor(item);
      if (!moved) added.push(entry);
      splice.added.push(entry);
    }
    const removed = [...leaving.values()].flat();
    const tail = this.entries.slice(before.length - kept);
    this.entries = this.entries.slice(0, start).concat(splice.added, tail);
    this.items = [...now];
    return { splice, added, removed };
  }
}
