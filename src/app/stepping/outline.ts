import type { Step } from "../../trace/step.ts";

/** The nesting of a flat list of steps. */
export class Outline {
  /** For each step, the index just past the last step inside it. */
  private readonly ends: number[] = [];
  private readonly parents: (number | undefined)[] = [];

  constructor(steps: readonly Step[]) {
    const open: { index: number; depth: number }[] = [];
    steps.forEach(({ depth }, index) => {
      for (let last = open.at(-1); last && last.depth >= depth; last = open.at(-1)) {
        this.ends[last.index] = index;
        open.pop();
      }
      this.parents.push(open.at(-1)?.index);
      this.ends.push(steps.length);
      open.push({ index, depth });
    });
  }

  end(index: number): number {
    return this.ends[index] ?? index + 1;
  }

  hasChildren(index: number): boolean {
    return this.end(index) > index + 1;
  }

  /** The steps around this one, the nearest first. */
  ancestors(index: number): number[] {
    const found = [];
    for (let at = this.parents[index]; at !== undefined; at = this.parents[at]) found.push(at);
    return found;
  }

  /** The steps that no closed step hides. */
  visible(isOpen: (index: number) => boolean): number[] {
    const rows = [];
    for (let index = 0; index < this.ends.length;) {
      rows.push(index);
      index = isOpen(index) ? index + 1 : this.end(index);
    }
    return rows;
  }
}
