import type { Bench } from "./bench.ts";
import { Inquiry } from "./clues/inquiry.ts";
import { isFatal } from "./clues/troubles.ts";
import type { Suspicion } from "./finding.ts";
import type { Kind, Severity } from "./published.ts";
import { KINDS } from "./kinds.ts";

export interface Verdict extends Suspicion {
  kind: Kind;
  /** Names the same problem in a copy of the machine. */
  id: string;
  severity: Severity;
}

export interface Examination {
  inquiry: Inquiry;
  /** The worst first. */
  verdicts: Verdict[];
}

const SEVERITIES: Severity[] = ["error", "warning", "note"];

const MOST_OF_A_KIND = 25;

const known = new WeakMap<Bench, Examination>();

/** Runs the command, and every detector on it. Use it within `withParts`. */
export function examine(bench: Bench): Examination {
  const examination = known.get(bench) ?? detectAll(new Inquiry(bench));
  known.set(bench, examination);
  return examination;
}

function detectAll(inquiry: Inquiry): Examination {
  const verdicts: Verdict[] = [];
  const rank = ({ severity }: Verdict) => SEVERITIES.indexOf(severity);
  const worstFirst = (left: Verdict, right: Verdict) => rank(left) - rank(right);
  let open = inquiry.troubles;
  for (const kind of Object.keys(KINDS) as Kind[]) {
    const found = [...KINDS[kind].detect(inquiry, open)].map((suspicion) => judge(kind, suspicion));
    verdicts.push(...found.sort(worstFirst).slice(0, MOST_OF_A_KIND));
    const explained = new Set(found.flatMap(({ troubles = [] }) => troubles));
    open = open.filter((trouble) => !explained.has(trouble));
  }
  return { inquiry, verdicts: verdicts.sort(worstFirst) };
}

function judge(kind: Kind, suspicion: Suspicion): Verdict {
  const { subject, troubles = [], severity = "warning" } = suspicion;
  const id = `${kind} ${subject}`;
  return { ...suspicion, kind, id, severity: troubles.some(isFatal) ? "error" : severity };
}
