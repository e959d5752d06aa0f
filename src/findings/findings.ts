import type { Machine } from "../engine/machine.ts";
import type { Text } from "../trace/text.ts";
import { Bench } from "./bench.ts";
import { examine, type Verdict } from "./examine.ts";
import type { Evidence, Kind, Page, Severity } from "./published.ts";
import { KINDS } from "./kinds.ts";
import { paced } from "./pace.ts";
import { curesOf, isFix, prove, type ProvenCure } from "./prove.ts";

export interface Finding {
  id: string;
  kind: Kind;
  severity: Severity;
  title: Text;
  detail: Text;
  evidence: Evidence[];
  page: Page;
  /** It rests on something that was assumed. */
  approximate: boolean;
  /** At most one fix, and one other way to run the program. */
  cures: ProvenCure[];
}

/** Each proof is a whole run, so only the worst findings get one. */
const MOST_PROVEN = 12;

export async function findingsOf(machine: Machine): Promise<Finding[]> {
  const bench = await Bench.of(machine);
  const { verdicts, inquiry } = await paced(() => examine(bench));
  const isEndless = inquiry.trace.last("stopped") !== undefined;
  const findings: Finding[] = [];
  for (const verdict of verdicts) {
    const { id, kind, severity, title, detail, evidence } = verdict;
    const approximate = inquiry.run.gaps.length > 0 || verdict.approximate === true;
    const cures =
      isEndless || findings.length >= MOST_PROVEN ? [] : await provenCures(bench, verdict);
    findings.push({
      id,
      kind,
      severity,
      title,
      detail,
      evidence,
      page: KINDS[kind].page,
      approximate,
      cures,
    });
  }
  return findings;
}

async function provenCures(bench: Bench, verdict: Verdict): Promise<ProvenCure[]> {
  const cures = await paced(() => curesOf(verdict));
  const proven: ProvenCure[] = [];
  for (const rivals of [cures.filter(isFix), cures.filter((cure) => !isFix(cure))]) {
    let best: ReturnType<typeof prove>;
    for (const cure of rivals) {
      const proof = await paced(() => prove(bench, verdict, cure));
      if (proof?.isClean || !best) best = proof;
      if (best?.isClean) break;
    }
    if (best) proven.push(best.cure);
  }
  return proven;
}
