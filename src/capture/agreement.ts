import { Context } from "../findings/context/context.ts";
import { examine, type Diagnosis } from "../findings/examine.ts";
import type { Kind } from "../findings/published.ts";
import { Draft } from "./draft.ts";
import { Subject } from "./subject.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import { errorsOf } from "../trace/errors.ts";
import type { StepOf } from "../trace/step.ts";

/** Whether a draft's run has the real exit code and errors, and finds each kept module as it did. */
export function endsAlike(draft: Draft, link: Context): boolean {
  const { subject, selection, errors } = draft;
  const real = subject.context;
  if (link.run.exitCode !== real.run.exitCode) return false;

  const [wanted, found] = [errorsOf(real.run), errorsOf(link.run)];
  const isMatched = (error: string, others: string[]) =>
    others.some((other) => errors.matches(error, other));
  if (wanted.length !== found.length) return false;
  if (!wanted.every((error) => isMatched(error, found))) return false;

  // pytest, or the program itself, may have caught an error and reported it.
  const raised = link.trace.all("load-failed").map(({ error }) => error);
  const failures = [...selection.bodies].filter(({ step }) => step.kind === "load");
  if (failures.some(({ failure }) => failure && !isMatched(failure.error, raised))) return false;

  const landings = new Set(link.trace.all("import").map((step) => landingOf(step, link)));
  const kept = [...selection.searches].filter((step) => mustLand(draft, step));
  return kept.every((step) => landings.has(landingOf(step, real, subject)));
}

/** Real code may lose an import that it can do without, but the user's modules must all be there. */
function mustLand({ subject, selection }: Draft, step: StepOf<"import">): boolean {
  const { result, purpose, at } = step;
  const isOfCode = selection.code.has(at?.file ?? "") || !subject.trace.isOfProgram(step);
  if (!result.found) return purpose === undefined && !isOfCode;
  if (result.standard) return purpose === undefined && !isOfCode && selection.steps.has(step);
  return !isOfCode || !subject.isLibrary(result.location);
}

function landingOf({ module, result }: StepOf<"import">, context: Context, subject?: Subject) {
  if (!result.found || result.standard) return `${module} ${result.found ? "standard" : "missing"}`;
  const places = result.file === null ? (result.path ?? []) : [result.file];
  const real = places.map((place) => context.real(place));
  return [module, ...(subject ? real.map(subject.hide.path) : real)].join(" ");
}

/** The kinds of finding about the user's side that the link lacks, or rates differently. */
export function lostFindings({ findings }: Subject, link: Snapshot): Kind[] {
  const isShown = ({ kind, severity }: Diagnosis) =>
    examine(link).diagnoses.some((found) => found.kind === kind && found.severity === severity);
  return [...new Set(findings.filter((finding) => !isShown(finding)).map(({ kind }) => kind))];
}
