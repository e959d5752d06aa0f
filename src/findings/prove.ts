import type { Bench } from "./bench.ts";
import { errorsOf } from "./clues/errors.ts";
import { examine, type Examination, type Verdict } from "./examine.ts";
import type { Cure } from "./finding.ts";

/** A cure that was carried out on a copy, and worked there. */
export interface ProvenCure extends Cure {
  /** The run that proved it had gaps. */
  approximate: boolean;
}

/** How many other findings a fix may take with it, where they stand between it and a clean run. */
const LONGEST_CHAIN = 3;

/** Whether a cure is lines alone, after which the scenario's own command works. */
export const isFix = ({ command, cwd }: Cure) => command === undefined && cwd === undefined;

export function curesOf({ cures }: Verdict): Cure[] {
  const isEmpty = (cure: Cure) => isFix(cure) && !cure.lines?.length;
  return [...(cures?.() ?? [])]
    .filter((cure) => cure !== undefined)
    .filter((cure) => !isEmpty(cure));
}

/**
 * Tries a cure on a copy. It works if the finding is gone, what the program missed is there, and no
 * new error appears. `isClean` says that no new warning does either. Use it within `withParts`.
 */
export function prove(
  bench: Bench,
  verdict: Verdict,
  cure: Cure,
  links = LONGEST_CHAIN,
): { cure: ProvenCure; isClean: boolean } | undefined {
  const copy = bench.after(cure);
  if (!copy) return undefined;
  const [before, after] = [examine(bench), examine(copy)];
  if (after.verdicts.some(({ id }) => id === verdict.id)) return undefined;

  const earlier = new Map(before.verdicts.map(({ id, severity }) => [id, severity]));
  if (isCured(verdict, before, after, earlier)) {
    const isNews = ({ id, kind, severity }: Verdict) =>
      !earlier.has(id) && (severity !== "note" || kind === verdict.kind);
    const approximate = copy.run.gaps.length > 0;
    return { cure: { ...cure, approximate }, isClean: !after.verdicts.some(isNews) };
  }

  // With two faults in a row, mending the first only brings the program to the second.
  const next = after.verdicts.find(({ severity }) => severity === "error");
  if (!next || links === 0 || !isFix(cure) || !isMended(verdict, after)) return undefined;
  for (const other of curesOf(next).filter(isFix)) {
    const lines = [cure.lines ?? [], other.lines ?? []].flat();
    const label = [...cure.label, ". ", ...other.label];
    const proof = prove(bench, verdict, { label, lines }, links - 1);
    if (proof) return proof;
  }
  return undefined;
}

function isMended({ troubles = [] }: Verdict, { inquiry }: Examination): boolean {
  return !inquiry.troubles.some((left) =>
    troubles.some(({ symptom, module }) => symptom === left.symptom && module === left.module),
  );
}

function isCured(
  verdict: Verdict,
  { inquiry: { run: before } }: Examination,
  after: Examination,
  earlier: Map<string, string>,
): boolean {
  const { run } = after.inquiry;
  const oldErrors = errorsOf(before);
  const hasNewError =
    after.verdicts.some(
      ({ id, severity }) => severity === "error" && earlier.get(id) !== "error",
    ) || errorsOf(run).some((error) => !oldErrors.includes(error));
  const failsAsBefore = verdict.severity !== "error" && run.exitCode === before.exitCode;
  return !hasNewError && isMended(verdict, after) && (run.exitCode === 0 || failsAsBefore);
}
