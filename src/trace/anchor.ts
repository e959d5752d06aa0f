import type { Step } from "./step.ts";

/**
 * Names a step as "the nth of its kind", such as `path-line.2`. Links hold this and not an index,
 * so that they keep their place when a later release records more steps.
 */
export function anchorOf(steps: readonly Step[], index: number): string | undefined {
  const kind = steps[index]?.kind;
  const count = steps.filter((step, at) => at <= index && step.kind === kind).length;
  return kind && `${kind}.${count}`;
}

export function findAnchor(steps: readonly Step[], anchor: string): number | undefined {
  const [kind, count] = anchor.split(".");
  const indexes = steps.flatMap((step, index) => (step.kind === kind ? [index] : []));
  return indexes[Number(count) - 1];
}
