import type { Step } from "./step.ts";

/** The steps that are not inside a folded one. */
export function withoutDetail(steps: readonly Step[]): Step[] {
  let foldedAt = Infinity;
  return steps.filter(({ depth, folded }) => {
    if (depth > foldedAt) return false;
    foldedAt = folded ? depth : Infinity;
    return true;
  });
}
