import type { Step } from "./step.ts";

/**
 * Names a step as "the nth of its kind", such as `path-line.2`. Links hold this and not an index,
 * so that they keep their place when a later release records more steps.
 */
export function anchorOf(steps: readonly Step[], index: number): string | undefined {
  const kind = steps[index]?.kind;
  let count = 0;
  for (let at = 0; at <= index; at++) if (steps[at]?.kind === kind) count++;
  return kind && `${kind}.${count}`;
}

export function findAnchor(steps: readonly Step[], anchor: string): number | undefined {
  const [kind, count] = anchor.split(".");
  let left = Number(count);
  const index = steps.findIndex((step) => step.kind === kind && --left === 0);
  return index < 0 ? undefined : index;
}
