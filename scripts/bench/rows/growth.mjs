import { execFileSync } from "node:child_process";
import { inProject } from "../project.mjs";
import { counted, duration, rounded } from "../table.mjs";

const FACTOR = 10;
const MOST_GROWTH = 12;

const CASES = [
  { what: "files", count: 10_000, shape: (files) => ({ files }) },
  { what: "`.pth` lines", count: 500, shape: (pthLines) => ({ pthFiles: 1, pthLines }) },
  { what: "imports", count: 500, shape: (imports) => ({ imports }) },
];

/** Each case has a process to itself, so that none inherits another's heap. */
function costsOf(shapes) {
  const child = ["--expose-gc", inProject("scripts/bench/growth-child.mjs")];
  return JSON.parse(execFileSync(process.execPath, [...child, JSON.stringify(shapes)]));
}

export function growth() {
  return CASES.map(({ what, count, shape }) => {
    const [small, big] = costsOf([shape(count), shape(count * FACTOR)]);
    const [time, memory] = [big.ms / small.ms, big.bytes / small.bytes];
    return {
      measure: `\`run()\`, from ${counted(count)} to ${counted(count * FACTOR)} ${what}`,
      target: `${MOST_GROWTH}× time and memory`,
      figure: `${rounded(time)}× time (to ${duration(big.ms)}), ${rounded(memory)}× memory`,
      share: Math.max(time, memory) / MOST_GROWTH,
    };
  });
}
