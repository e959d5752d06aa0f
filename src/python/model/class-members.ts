import type { Value } from "./objects.ts";

/** Names can come from the program, and native classes outlive a run. */
const MOST_REMEMBERED = 500;

/** Goes up whenever a lookup that some class remembers may have another answer. */
let generation = 0;

export function forgetLookups(): void {
  generation++;
}

/** What one class defines itself. */
export class ClassMembers extends Map<string, Value> {
  /** A class that is still being filled has spoilt no lookup. */
  wasSearched = false;

  override set(name: string, value: Value): this {
    this.noteChange();
    return super.set(name, value);
  }

  override delete(name: string): boolean {
    this.noteChange();
    return super.delete(name);
  }

  private noteChange(): void {
    if (this.wasSearched) forgetLookups();
    this.wasSearched = false;
  }
}

const ABSENT = Symbol();

/** Finds names along one class's MRO. Every use of an attribute takes several such lookups. */
export class MemberLookup {
  private readonly answers = new Map<string, Value | typeof ABSENT>();
  private generation = generation;

  find(name: string, mro: readonly { attributes: ClassMembers }[]): Value | undefined {
    if (this.generation !== generation) {
      this.answers.clear();
      this.generation = generation;
    }
    const known = this.answers.get(name);
    if (known !== undefined) return known === ABSENT ? undefined : known;

    let found: Value | undefined;
    for (const { attributes } of mro) {
      attributes.wasSearched = true;
      found = attributes.get(name);
      if (found !== undefined) break;
    }
    if (this.answers.size < MOST_REMEMBERED) {
      this.answers.set(name, found === undefined ? ABSENT : found);
    }
    return found;
  }
}
