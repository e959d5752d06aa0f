import type { RealMachine } from "../engine/real/real-machine.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import { installedIn } from "../packaging/installers/installed.ts";
import { describe } from "../trace/describe.ts";
import { sourceLabel, stateAt } from "../trace/state.ts";
import type { Step } from "../trace/step.ts";
import { path, text, type Text } from "../trace/text.ts";
import { Trace } from "../trace/trace.ts";
import { groupBy } from "../util/group-by.ts";
import type { Printer } from "./printer.ts";

const LONGEST_LINE = 70;
const EFFECTS = new Set<Step["kind"]>([
  "path-changed",
  "finders-changed",
  "import-line-failed",
  "entry-point-failed",
]);

/** What `explain` prints without a name. Call it within `withParts`. */
export function environmentLines(machine: RealMachine, snapshot: Snapshot, out: Printer): string[] {
  const { steps, sysPath } = snapshot.run();
  const trace = new Trace(steps);
  const venv = trace.last("venv");
  const entries = stateAt(steps, steps.length - 1).sysPath.map(
    (entry, index) =>
      text`${index} ${entry.path ? path(entry.path) : "''"}  (${sourceLabel(entry.source)})`,
  );
  const editables = [...installedIn(snapshot.system, sysPath.filter(Boolean)).values()]
    .filter(({ editable }) => editable)
    .map(({ name, version, source = "" }) => {
      const missing = snapshot.system.metadata(source) ? "" : ", which does not exist";
      return text`${name} ${version}: ${source}${missing}`;
    });
  const orNone = (lines: Text[]) => (lines.length > 0 ? lines : ["none"]);
  return [
    out.line(text`Python ${machine.installation.python} at ${machine.interpreter.path}`, "bold"),
    out.line(venv ? text`  in the virtual environment ${venv.prefix}` : "  not in a venv"),
    ...out.section("sys.path", entries),
    ...out.section(".pth files", orNone(siteFileLines(trace))),
    ...out.section("Editable installs", orNone(editables)),
  ];
}

/** A line sums up its effects. Those that have a step of their own are told better there. */
function withoutRepeats(line: Step, told: Step[]): Step {
  if ((line.kind !== "import-line" && line.kind !== "entry-point") || !line.effects) return line;
  const added = told.flatMap((step) => (step.kind === "path-changed" ? step.added : []));
  const pathsAdded = line.effects.pathsAdded.filter((entry) => !added.includes(entry));
  const rest = { ...line.effects, pathsAdded, pathsRemoved: [], findersAdded: [] };
  const isEmpty = Object.values(rest).every((names) => names.length === 0);
  return { ...line, effects: isEmpty ? undefined : rest };
}

function siteFileLines(trace: Trace): Text[] {
  const lines = trace.steps.filter(
    (step) =>
      step.kind === "path-line" || step.kind === "import-line" || step.kind === "entry-point",
  );
  const files = groupBy(lines, ({ at }) => at?.file ?? "");
  const read = [...files].flatMap(([file, own]) => {
    const byLine = [...groupBy(own, ({ at }) => at?.line ?? 0)].sort(
      ([left], [right]) => left - right,
    );
    const described = byLine.flatMap(([line, visits]) => {
      // 3.15 first queues a line, and earlier versions read a venv's files twice.
      const step = visits.find(({ outcome }) => outcome !== "queued") ?? visits[0];
      const source = step.line.trim();
      const shown = source.length > LONGEST_LINE ? `${source.slice(0, LONGEST_LINE)}…` : source;
      const effects = trace.inside(step).filter(({ kind }) => EFFECTS.has(kind));
      const sentences = [withoutRepeats(step, effects), ...effects].map(
        (one) => text`      ${describe(one).sentence}`,
      );
      return [text`  ${line}: ${shown}`, ...sentences];
    });
    return [[path(file)], ...described];
  });
  const skipped = groupBy(trace.all("site-file-skipped"), ({ at, name }) => at?.file ?? name);
  return [...read, ...[...skipped.values()].map(([step]) => describe(step).sentence)];
}
