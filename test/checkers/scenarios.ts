import { scenarioOf } from "../../scripts/oracle/checker-cases.mjs";
import { compare } from "../../src/engine/comparison/compare.ts";
import { Machine } from "../../src/engine/machine.ts";

export const SITE = "/repo/.venv/lib/python3.13/site-packages";

/** A project in /repo whose command runs main.py in its venv. */
export function project(files, settings = {}) {
  const scenario = scenarioOf({ venvs: ["/repo/.venv"], files, ...settings });
  return { ...scenario, command: ".venv/bin/python main.py", ...settings.scenario };
}

export function machineOf(files, settings = {}) {
  return new Machine(project(files, settings));
}

/** Each module's cells, by the name of their column. */
export async function matrixOf(machine, choices = {}) {
  const { rows, columns } = await compare(machine, choices);
  const byColumn = (cells) =>
    Object.fromEntries(columns.map(({ label }, at) => [label, cells[at]]));
  return Object.fromEntries(rows.map(({ module, cells }) => [module, byColumn(cells)]));
}
