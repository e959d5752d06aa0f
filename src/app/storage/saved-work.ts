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

export interface SavedWork {
  id: string;
  title: string;
  /** In milliseconds since 1970. */
  savedAt: number;
}

const Header = v.object({ format: v.number(), title: v.string(), savedAt: v.number() });

const Body = v.object({
  scenario: v.unknown(),
  view: v.object({ file: v.optional(v.string()), step: v.optional(v.string()) }),
});

function parseWork(text: string): Work {
  const stored: unknown = JSON.parse(text);
  const { format, title } = v.parse(Header, stored);
  if (format > FORMAT) throw new Error("It was saved by a newer pthfinder.");
  const { scenario, view } = v.parse(Body, stored);
  return { title, scenario: parseScenario(scenario), view };
}

/**
 * One tab's claim on one piece of work. It never overwrites what it has not seen: if another tab
 * has saved the same work since, this tab goes on under a new id.
 */
export class WorkSlot {
  id: string | undefined;
  /** What the store held under `id` when this tab last read or wrote it. */
  private seen: string | null = null;
  private readonly storage: () => Storage;

  /** Takes a function, since merely naming `localStorage` throws where it is disabled. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Throws if the work is there but cannot be read. */
  open(id: string): Work | undefined {
    const text = this.storage().getItem(PREFIX + id);
    if (text === null) return undefined;
    const work = parseWork(text);
    this.id = id;
    this.seen = text;
    return work;
  }

  /** Whether the store still holds what this tab last saw. */
  get isCurrent(): boolean {
    return this.id !== undefined && this.storage().getItem(PREFIX + this.id) === this.seen;
  }

  /** Throws if the store is full or disabled, and then leaves it as it was. */
  save(work: Work): void {
    const id = this.isCurrent ? this.id : crypto.getRandomValues(new Uint32Array(2)).join("");
    const text = JSON.stringify({ format: FORMAT, savedAt: Date.now(), ...work });
    this.storage().setItem(PREFIX + id, text);
    this.id = id;
    this.seen = text;
  }
}

/** The latest first. */
export function listWork(storage: () => Storage): SavedWork[] {
  const readHeader = (key: string) => {
    try {
      const { title, savedAt } = v.parse(Header, JSON.parse(storage().getItem(key) ?? ""));
      return { id: key.slice(PREFIX.length), title, savedAt };
    } catch {
      return { id: key.slice(PREFIX.length), title: "Unreadable work", savedAt: 0 };
    }
  };
  try {
    const keys = Array.from({ length: storage().length }, (_, at) => storage().key(at) ?? "");
    const saved = keys.filter((key) => key.startsWith(PREFIX)).map(readHeader);
    return saved.sort((left, right) => right.savedAt - left.savedAt);
  } catch {
    return [];
  }
}

export function deleteWork(storage: () => Storage, id: string): void {
  storage().removeItem(PREFIX + id);
}

export const browserStorage = () => localStorage;
