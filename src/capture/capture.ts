import type { BaseMachine } from "../engine/base-machine.ts";
import { Machine } from "../engine/machine.ts";
import { Context } from "../findings/context/context.ts";
import { examine } from "../findings/examine.ts";
import { paced } from "../findings/pace.ts";
import type { Kind } from "../findings/published.ts";
import { LinkError, writeLink } from "../scenario/link.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { parseScenario } from "../scenario/validate.ts";
import { distinct } from "../util/collect.ts";
import type { Identity } from "./anonymize.ts";
import { isHookLine } from "./bodies.ts";
import { Draft } from "./draft.ts";
import { hintOf } from "./hints.ts";
import { dropUnusedCode, reduceCode, removeAllPossible, toggle } from "./reduce.ts";
import type { LinkScope } from "./selection.ts";
import { Subject } from "./subject.ts";
import type { Role } from "./tree.ts";
import { InputError } from "../util/input-error.ts";
import { catching } from "../util/attempt.ts";
import { endsAlike, lostFindings } from "./agreement.ts";

export interface Capture {
  scenario: Scenario;
  /** What the scenario holds in each file's place. */
  roles: Record<string, Role>;
  /** The error that ends the scenario's run, as it reads there. */
  error: string | undefined;
  /** Whether that error lacks a part of the real message, which might have been private. */
  isErrorShortened: boolean;
  /** Whether Python's "Did you mean" differs there, or is in only one of the two. */
  isHintChanged: boolean;
  /** The kinds of finding that the scenario shows, of those that the whole project has. */
  findings: Kind[];
  /** The kinds that it should show, and does not. */
  lostFindings: Kind[];
  /** How many findings are about something that the scenario leaves out. */
  otherFindings: number;
}

/** No reduced scenario ends as the whole project does. */
export class CaptureError extends InputError {}

/** Chat programs and issue trackers take this much, with room for the page's address. */
const SHORT_LINK = 1900;

/** What the user's other imports may add to a link that a hook's code has made long already. */
const ROOM_FOR_IMPORTS = 200;

const ANYONE: Identity = { home: [], userNames: [] };

interface Attempt {
  draft: Draft;
  error: string | undefined;
  lost: Kind[];
}

/**
 * Turns a machine's run into a small scenario that ends the same way. The scenario holds only what
 * is known to be needed, and it is run before it is handed over.
 */
export async function capture(machine: BaseMachine, identity = ANYONE): Promise<Capture> {
  const snapshot = await machine.snapshot();
  const subject = await paced(() => new Subject(examine(snapshot), identity));
  let best: Attempt | undefined;
  for await (const scope of scopesFor(subject)) {
    const attempt = await tryScope(subject, scope);
    if (attempt && (!best || attempt.lost.length < best.lost.length)) best = attempt;
    // A finding is not worth real code, which shows more of the user's files.
    if (best && (best.lost.length === 0 || scope.imports === "all")) return captureOf(best);
  }
  if (best) return captureOf(best);
  throw new CaptureError(
    "A reduced link would not give the same answer as these files, so none was made. The outcome may depend on something that such a link leaves out, such as a data file or a variable's value.",
  );
}

/** The most telling scope that makes a short link, and then ever wider ones. */
async function* scopesFor(subject: Subject): AsyncGenerator<LinkScope> {
  const widths = ["all", "nearby", "needed"] as const;
  const lengthAt = async (imports: LinkScope["imports"]) =>
    lengthOf(await paced(() => new Draft(subject, { imports })));
  const room = Math.max(SHORT_LINK, (await lengthAt("needed")) + ROOM_FOR_IMPORTS);
  let first: LinkScope = { imports: "needed" };
  for (const imports of ["nearby", "all"] as const) {
    if ((await lengthAt(imports)) > room) break;
    first = { imports };
  }
  yield first;
  for (const imports of widths.slice(0, widths.indexOf(first.imports)).reverse()) yield { imports };
  yield { imports: "needed", keepsCode: true };
  yield { imports: "all", keepsCode: true };

  // A start-up hook may matter in a way that no step shows, as by setting a variable.
  const { trace } = subject;
  const lines = [
    ...distinct(trace.steps.filter(isHookLine), ({ at }) => `${at?.file}:${at?.line}`),
    ...trace.all("customize").filter(({ outcome }) => outcome === "ran"),
  ];
  for (const keepsCode of lines.length > 0 ? [false, true] : []) {
    const kept = new Set(lines);
    const scope = (): LinkScope => ({ imports: "all", keepsCode, extraLines: [...kept] });
    const works = async () => (await tryScope(subject, scope())) !== undefined;
    if (!(await works())) continue;
    await removeAllPossible(lines, (line, isRemoved) => toggle(kept, line, !isRemoved), works);
    yield scope();
  }
}

async function tryScope(subject: Subject, scope: LinkScope): Promise<Attempt | undefined> {
  // Code is cut down so that all the findings stay or, failing that, as many as it starts with.
  for (const needsAllFindings of [true, false]) {
    const draft = await paced(() => new Draft(subject, scope));
    let last: Attempt | undefined;
    let mostLost = needsAllFindings && draft.codes.length > 0 ? 0 : Infinity;
    const holds = async () => {
      const snapshot = await new Machine(draft.scenario()).snapshot();
      const link = await paced(() => new Context(snapshot));
      if (!endsAlike(draft, link)) return false;
      const lost = await paced(() => lostFindings(subject, snapshot));
      if (lost.length > mostLost) return false;
      mostLost = lost.length;
      last = { draft, error: link.trace.last("uncaught")?.error, lost };
      return true;
    };
    if (await reduceCode(draft, holds)) {
      if (lengthOf(draft) > SHORT_LINK) await dropUnusedCode(draft, holds);
      return last;
    }
    if (draft.codes.length === 0 || subject.findings.length === 0) break;
  }
  return undefined;
}

function lengthOf(draft: Draft): number {
  const link = catching(LinkError, () => writeLink(draft.scenario()));
  return link instanceof LinkError ? Infinity : link.length;
}

function captureOf({ draft, error, lost }: Attempt): Capture {
  const { subject, errors } = draft;
  const kinds = new Set(subject.findings.map(({ kind }) => kind));
  const realError = subject.trace.last("uncaught")?.error;
  return {
    scenario: parseScenario(draft.scenario()),
    roles: Object.fromEntries(draft.roles()),
    error,
    isErrorShortened: realError !== undefined && errors.shortened.has(realError),
    isHintChanged: hintOf(realError) !== hintOf(error),
    findings: [...kinds].filter((kind) => !lost.includes(kind)),
    lostFindings: lost,
    otherFindings: subject.otherFindings.length,
  };
}
