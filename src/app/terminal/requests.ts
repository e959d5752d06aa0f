import type { Machine } from "../../engine/machine.ts";
import type { Locals } from "../../engine/terminal.ts";

const terminal = () => import("../../engine/terminal.ts");
const inspect = () => import("../../engine/inspect.ts");

/** What the terminal asks of the worker. */
export const TERMINAL_REQUESTS = {
  tryLine: async (machine: Machine, { line, locals }: { line: string; locals: Locals }) =>
    (await terminal()).tryLine(machine, line, locals),
  /** This changes the worker's machine, so the page mirrors its own afresh afterwards. */
  setup: async (machine: Machine, lines: string[]) => (await terminal()).carryOut(machine, lines),
  complete: async (machine: Machine, typed: string) =>
    (await inspect()).completeLine(machine, typed),
  surfaces: async (machine: Machine, venvs: string[]) =>
    (await inspect()).surfacesOf(machine, venvs),
};
