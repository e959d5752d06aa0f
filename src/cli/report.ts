import { lineLabel } from "../trace/location.ts";
import { inert } from "../util/inert.ts";
import type { PlainFinding } from "../findings/published.ts";
import type { Settings } from "../scenario/scenario.ts";
import { describe } from "../trace/describe.ts";
import { withoutDetail } from "../trace/detail.ts";
import { assumedNamesOf, type Run } from "../trace/run.ts";
import { sourceLabel, stateAt } from "../trace/state.ts";
import type { Description, Location, Step } from "../trace/step.ts";
import { plainText } from "../trace/text.ts";
import { findingLines } from "./findings.ts";
import type { Colour, Paint } from "./terminal.ts";

interface ReportOptions {
  paint: Paint;
  findings: PlainFinding[];
  /** Shows the steps that are folded away as detail. */
  all: boolean;
}

/** Each tone has a mark too, so that nothing is lost without colour. */
const TONES: Record<Description["tone"], { mark: string; colour?: Colour }> = {
  neutral: { mark: "·" },
  success: { mark: "+", colour: "green" },
  skipped: { mark: "-", colour: "dim" },
  warning: { mark: "!", colour: "yellow" },
  error: { mark: "x", colour: "red" },
};

const DEEPEST_INDENT = 30;

/** A run as lines for a terminal: the trace, then how it ended. */
export function formatReport(scenario: Settings, run: Run, options: ReportOptions): string {
  const { paint, all, findings } = options;
  const section = (title: string, lines: string[]) =>
    lines.length === 0 ? [] : ["", paint("bold", title), ...lines.map((line) => `  ${line}`)];
  const steps = all ? run.steps : withoutDetail(run.steps);
  const hidden = run.steps.length - steps.length;
  const gaps = [
    ...run.gaps.map(({ message, at }) => (at ? `${place(at)}: ${message}` : message)),
    ...run.gaps.flatMap((gap) => assumedNamesOf(gap) ?? []),
  ].map(inert);

  const problems = findings.flatMap((finding) => findingLines(finding, paint));
  return [
    paint("bold", inert(`${scenario.cwd} $ ${scenario.command}`)),
    paint("dim", `Python ${scenario.python} on ${scenario.platform}`),
    "",
    ...steps.map((step) => formatStep(step, paint)),
    ...(hidden > 0 ? [paint("dim", `(${hidden} more with --all)`)] : []),
    ...section("sys.path", formatSysPath(run, paint)),
    ...section("Output", streamLines(run.stdout)),
    ...section("Errors", streamLines(run.stderr)),
    ...section("This run is approximate. What was assumed:", gaps),
    ...section("Findings", problems),
    "",
    paint(run.exitCode === 0 ? "green" : "red", `Exit code ${run.exitCode}`),
    "",
  ].join("\n");
}

function formatStep(step: Step, paint: Paint): string {
  const { sentence, tone } = describe(step);
  const { mark, colour } = TONES[tone];
  const indent = "  ".repeat(Math.min(step.depth, DEEPEST_INDENT));
  const where = step.at?.line ? ` ${paint("dim", inert(`[${lineLabel(step.at)}]`))}` : "";
  return `${indent}${paint(colour, `${mark} ${inert(plainText(sentence))}`)}${where}`;
}

function formatSysPath({ steps, sysPath }: Run, paint: Paint): string[] {
  const entries = stateAt(steps, steps.length - 1).sysPath;
  return sysPath.map((path, index) => {
    const line = `${index} ${inert(path || "''")}`;
    const entry = entries[index];
    if (entry?.path !== path) return line;
    const source = [sourceLabel(entry.source), ...(entry.at ? [lineLabel(entry.at)] : [])];
    return `${line}  ${paint("dim", inert(`(${source.join(", ")})`))}`;
  });
}

function streamLines(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n").map(inert);
}

function place({ file, line }: Location): string {
  return line === undefined ? file : `${file}:${line}`;
}
