import { Machine } from "../../engine/machine.ts";
import { prepareMachine } from "../../engine/setup.ts";
import { carryToVersion, carryTree } from "../../scenario/change-version.ts";
import type { Comparison } from "../../scenario/comparison.ts";
import type { PythonVersion, Scenario } from "../../scenario/scenario.ts";
import { Bench } from "../bench.ts";
import { Inquiry } from "../clues/inquiry.ts";
import { paced } from "../pace.ts";
import { align, type Row } from "./align.ts";
import { endingOf, versionless, type Ending } from "./outcome.ts";
import { backendVariants, entryVariants, installVariants, type Variant } from "./variants.ts";

export interface Side extends Ending {
  label: string;
  cwd: string;
  command: string;
  /** What was run first, to make this side. */
  lines: string[];
}

export interface Compared {
  left: Side;
  right: Side;
  rows: Row[];
  /** The first row in which the traces differ. */
  parting: number | undefined;
  /** The imports that land in different places. */
  moved: { module: string; left?: string; right?: string }[];
}

interface Runner {
  bench: Bench;
  variant: Variant;
}

async function benchOf(scenario: Scenario): Promise<Bench> {
  return Bench.of((await prepareMachine(scenario)).machine);
}

function carried(machine: Machine, python: PythonVersion): Machine {
  if (python === machine.settings.python) return machine;
  const { settings, files } = carryTree(machine.settings, machine.entries, python);
  return new Machine({ ...settings, files });
}

/** How a machine's command ends on another version, with its venvs carried along. */
export async function endingOn(machine: Machine, python: PythonVersion): Promise<Ending> {
  const bench = await Bench.of(carried(machine, python));
  return paced(() => endingOf(bench.run, python));
}

async function runnersFor(scenario: Scenario, comparison: Comparison): Promise<[Runner, Runner]> {
  const bench = await benchOf(scenario);
  if (comparison.way === "python") {
    const other = await benchOf(carryToVersion(scenario, comparison.python).scenario);
    return [
      { bench, variant: { label: `Python ${scenario.python}` } },
      { bench: other, variant: { label: `Python ${comparison.python}` } },
    ];
  }
  if (comparison.way === "edit") {
    const before = await benchOf(comparison.before);
    return [
      { bench: before, variant: { label: "Before" } },
      { bench, variant: { label: "After" } },
    ];
  }
  const [left, right] = await paced(() => {
    const inquiry = new Inquiry(bench);
    if (comparison.way === "backend") return backendVariants(inquiry, comparison.backend);
    return comparison.way === "install" ? installVariants(inquiry) : entryVariants(inquiry);
  });
  return [
    { bench, variant: left },
    { bench, variant: right },
  ];
}

function runSide({ bench, variant }: Runner) {
  const { label, lines = [] } = variant;
  const copy = bench.attempt(variant);
  if ("failure" in copy) throw new Error(`${label}: the install fails. ${copy.failure}`);
  const { run, command, system, installation } = copy;
  const { python } = installation;
  const side: Side = { ...endingOf(run, python), label, lines, command, cwd: system.cwd };
  return { side, steps: run.steps, python };
}

/** Runs a scenario in two ways. It throws, with words fit to show, if one of them cannot be set up. */
export async function compare(scenario: Scenario, comparison: Comparison): Promise<Compared> {
  const [first, second] = await runnersFor(scenario, comparison);
  const left = await paced(() => runSide(first));
  const right = await paced(() => runSide(second));
  const rows = align(left, right);
  const parting = rows.findIndex(({ isSame }) => !isSame);

  const modules = new Set([...left.side.landings.keys(), ...right.side.landings.keys()]);
  const moved = [...modules]
    .map((module) => ({
      module,
      left: left.side.landings.get(module),
      right: right.side.landings.get(module),
    }))
    .filter(
      (one) =>
        versionless(one.left ?? "", left.python) !== versionless(one.right ?? "", right.python),
    );
  return {
    left: left.side,
    right: right.side,
    rows,
    parting: parting < 0 ? undefined : parting,
    moved,
  };
}
