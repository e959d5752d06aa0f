import type { Run } from "../../trace/run.ts";
import { stateAt } from "../../trace/state.ts";
import type { Step } from "../../trace/step.ts";

/** Every write of a run. A command that never starts Python has output, but no steps to carry it. */
export function outputOf(steps: readonly Step[], run: Run | undefined) {
  const { output } = stateAt(steps, steps.length - 1);
  const { stdout = "", stderr = "" } = run ?? {};
  const whole = [
    { of: "stdout", text: stdout, since: -1 },
    { of: "stderr", text: stderr, since: -1 },
  ];
  return output.length > 0 ? output : whole.filter(({ text }) => text !== "");
}
