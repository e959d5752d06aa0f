import type { Run } from "../../trace/run.ts";
import type { Step } from "../../trace/step.ts";
import { distinct } from "./collect.ts";
import type { Trace } from "./trace.ts";

type Symptom =
  /** No finder had `module`. */
  | { symptom: "missing" }
  /** `module` was there, and had no `name`. */
  | { symptom: "lacks"; name: string }
  /** `module` holds the dots as written. */
  | { symptom: "relative" }
  /** `module` is the script that could not be opened. */
  | { symptom: "no-script" };

/** Something that the program asked the import system for, and did not get. */
export type Trouble = Symptom & {
  module: string;
  step: Step;
  /** It ended the run; or it was caught and printed; or it was caught, as an optional import is. */
  fate: "fatal" | "shown" | "handled";
};

type Sighting = Symptom & Pick<Trouble, "module" | "step">;

export function troublesOf(run: Run, trace: Trace): Trouble[] {
  const all = trace.steps.flatMap((step) => sightingAt(step, trace) ?? []);
  const sightings = all.filter(({ step }) => step.kind === "uncaught" || trace.isOfProgram(step));
  const troubles = sightings.map((sighting) => {
    const isLatest = samePlace(sighting.step, sightings.at(-1)?.step);
    return { ...sighting, fate: fateOf(sighting, isLatest, run, trace) };
  });
  // One AttributeError shows in each module that it passes through, and the first tells most.
  return distinct(troubles, (trouble) => {
    const name = trouble.symptom === "lacks" ? trouble.name : "";
    return [trouble.symptom, trouble.module, name, trouble.fate].join(" ");
  });
}

function sightingAt(step: Step, trace: Trace): Sighting | undefined {
  switch (step.kind) {
    case "import": {
      const isOwn = step.purpose !== "standard-library" && !step.cached;
      const isMissing = isOwn && !step.result.found && step.error !== undefined;
      return isMissing ? { symptom: "missing", module: step.module, step } : undefined;
    }
    case "name-missing":
      return { symptom: "lacks", module: step.module, name: step.name, step };
    case "load-failed":
    case "uncaught":
      return step.lacking && { symptom: "lacks", ...step.lacking, step };
    case "relative-import":
      return step.resolved ? undefined : { symptom: "relative", module: step.written, step };
    case "program-missing":
      return missingProgram(step, trace);
    default:
      return undefined;
  }
}

function missingProgram(step: Step, trace: Trace): Sighting | undefined {
  const [program] = trace.around(step);
  if (program?.kind !== "program") return undefined;
  if (program.mode !== "module") return { symptom: "no-script", module: program.target, step };
  const search = trace.inside(program).findLast((inner) => inner.kind === "search");
  const isMiss = search?.answer === "none";
  return { symptom: "missing", module: isMiss ? search.module : program.target, step };
}

function samePlace(left: Step, right: Step | undefined): boolean {
  return left.at?.file === right?.at?.file && left.at?.line === right?.at?.line;
}

function fateOf(sighting: Sighting, isLatest: boolean, run: Run, trace: Trace): Trouble["fate"] {
  const { step } = sighting;
  const quoted = `'${sighting.symptom === "lacks" ? sighting.name : sighting.module}'`;
  const uncaught = trace.last("uncaught");
  if (uncaught) {
    const isSameError = "error" in step && step.error === uncaught.error;
    if (isSameError || (isLatest && samePlace(step, uncaught))) return "fatal";
    return run.stdout.includes(quoted) || run.stderr.includes(quoted) ? "shown" : "handled";
  }

  // A runner such as pytest catches the error, prints it and fails.
  const isShown = run.stdout.includes(quoted) || run.stderr.includes(quoted);
  if (run.exitCode === 0) return isShown ? "shown" : "handled";
  const escaped = trace.around(step).some((outer) => outer.kind === "import" && outer.error);
  return isShown || escaped || step.kind === "program-missing" ? "fatal" : "handled";
}

export const isMissing = (trouble: Trouble) => trouble.symptom === "missing";

export const isFatal = (trouble: Trouble) => trouble.fate === "fatal";

/** Whether the program did anything but shrug these off. */
export const matter = (troubles: Trouble[]) => troubles.some(({ fate }) => fate !== "handled");

/** The troubles with a module's own names, or with anything inside it. */
export function troublesIn(troubles: Trouble[], module: string): Trouble[] {
  return troubles.filter((trouble) => {
    const isOwn = trouble.symptom === "lacks" && trouble.module === module;
    return isOwn || trouble.module.startsWith(`${module}.`);
  });
}
