import { diffArrays } from "diff";
import type { PythonVersion } from "../../scenario/scenario.ts";
import { describe } from "../../trace/describe.ts";
import { withoutDetail } from "../../trace/detail.ts";
import type { Step } from "../../trace/step.ts";
import { plainText } from "../../trace/text.ts";
import { versionless } from "./outcome.ts";

/** The same moment in two traces. A step that only one of them takes stands alone. */
export interface Row {
  left?: Step;
  right?: Step;
  isSame: boolean;
}

interface Traced {
  steps: readonly Step[];
  python: PythonVersion;
}

/** A step, with what it is about and how it came out. */
interface Keyed {
  step: Step;
  subject: string;
  result: string;
}

/** Past this many differences, the traces are laid side by side as they come. */
const MOST_DIFFERENCES = 2000;

function keyed({ steps, python }: Traced): Keyed[] {
  return withoutDetail(steps).map((step) => {
    const { title, tone } = describe(step);
    const about = "module" in step ? step.module : [step.at?.file, step.at?.line];
    const role = "role" in step ? step.role : "";
    // A site directory joins the path at once or a moment later, and that is told by later steps.
    const result = `${plainText(title)} ${step.kind === "site-folder" ? "" : tone}`;
    return {
      step: { ...step, changes: undefined },
      subject: versionless(JSON.stringify([step.kind, role, about]), python),
      result: versionless(result, python),
    };
  });
}

function pair(left: Keyed | undefined, right: Keyed | undefined): Row {
  const isSame = left?.subject === right?.subject && left?.result === right?.result;
  return { left: left?.step, right: right?.step, isSame };
}

/** Lines two traces up, without the steps that are folded away as detail. */
export function align(first: Traced, second: Traced): Row[] {
  const [left, right] = [keyed(first), keyed(second)];
  const subjects = (steps: Keyed[]) => steps.map(({ subject }) => subject);
  const parts = diffArrays(subjects(left), subjects(right), { maxEditLength: MOST_DIFFERENCES });
  if (!parts) {
    const length = Math.max(left.length, right.length);
    return Array.from({ length }, (_, index) => pair(left[index], right[index]));
  }
  const [lefts, rights] = [left.values(), right.values()];
  return parts.flatMap(({ value, added, removed }) =>
    value.map(() =>
      pair(added ? undefined : lefts.next().value, removed ? undefined : rights.next().value),
    ),
  );
}
