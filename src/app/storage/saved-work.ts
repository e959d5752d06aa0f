import * as v from "valibot";
import type { LinkView } from "../../scenario/link.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { parseScenario } from "../../scenario/validate.ts";

// Each piece of work has its own key in localStorage: see docs/playground.md. Every release must
// read format 1.

const PREFIX = "pthfinder:work:";
const FORMAT = 1;

export interface Work {
  title: string;
  scenario: Scenario;
  view: LinkView;
}

interface SavedWork {
  id: string;
  title: string;
  command: string;
  /** In milliseconds since 1970. */
  savedAt: number;
}

const Stored = v.object({
  title: v.string(),
  revision: v.string(),
  savedAt: v.number(),
  scenario: v.unknown(),
  view: v.object({ file: v.optional(v.string()), step: v.optional(v.string()) }),
});

const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * One tab's claim on one piece of work. It never overwrites what it has not seen: if another tab
 * has edited the same work since, this tab goes on under a new id.
 */
export class WorkSlot {
  id: string | undefined;
  /** The edit that this tab last read or wrote. */
  private seen = { revision: "", savedAt: 0 };
  private readonly storage: () => Storage;

  /** Takes a function, since merely naming `localStorage` throws where it is disabled. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Throws if the work is there but cannot be read. */
  open(id: string): Work | undefined {
    const text = this.storage().getItem(PREFIX + id);
    if (text === null) return undefined;
    const stored: unknown = JSON.parse(text);
    if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), stored)) {
      throw new Error("It was saved by a newer pthfinder.");
    }
    const { title, revision, savedAt, scenario, view } = v.parse(Stored, stored);
    const work = { title, scenario: parseScenario(scenario), view };
    this.id = id;
    this.seen = { revision, savedAt };
    return work;
  }

  /** Throws if the store is full or disabled, and then leaves it as it was. */
  saveEdit(work: Work): void {
    this.write(this.claimedId() ?? randomId(), { revision: randomId(), savedAt: Date.now() }, work);
  }

  /** Saves where the user stands. That is no edit, so it never makes a copy, here or in another tab. */
  saveView(work: Work): void {
    const id = this.claimedId();
    if (id !== undefined) this.write(id, this.seen, work);
  }

  private claimedId(): string | undefined {
    const stored = this.id === undefined ? undefined : peek(this.storage, this.id);
    return stored?.revision === this.seen.revision ? this.id : undefined;
  }

  private write(id: string, seen: typeof this.seen, work: Work): void {
    this.storage().setItem(PREFIX + id, JSON.stringify({ format: FORMAT, ...seen, ...work }));
    this.id = id;
    this.seen = seen;
  }
}

function peek(storage: () => Storage, id: string) {
  try {
    return v.parse(Stored, JSON.parse(storage().getItem(PREFIX + id) ?? ""));
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function listWork(storage: () => Storage): SavedWork[] {
  const summarize = (key: string) => {
    const id = key.slice(PREFIX.length);
    const { title = "Unreadable work", savedAt = 0, scenario } = peek(storage, id) ?? {};
    const command = v.is(v.object({ command: v.string() }), scenario) ? scenario.command : "";
    return { id, title, command, savedAt };
  };
  try {
    const keys = Array.from({ length: storage().length }, (_, at) => storage().key(at) ?? "");
    const saved = keys.filter((key) => key.startsWith(PREFIX)).map(summarize);
    return saved.sort((left, right) => right.savedAt - left.savedAt);
  } catch {
    return [];
  }
}

export function deleteWork(storage: () => Storage, id: string): void {
  storage().removeItem(PREFIX + id);
}

export const browserStorage = () => localStorage;
