import { code, text } from "../../trace/text.ts";
import type { Call, Program, Shell, Streams } from "../shell.ts";
import * as builtins from "./builtins.ts";
import { chmod, cp, ln, mkdir, mv, rm, rmdir, touch } from "./change-files.ts";
import { echo, printf } from "./print.ts";
import { bash } from "./scripts.ts";
import { cat, grep, ls, tree } from "./show-files.ts";

export { runScriptFile } from "./scripts.ts";

const { cd, pwd, unset, env, which, source, deactivate } = builtins;

const PROGRAMS = new Map<string, Program>(
  Object.entries({
    ...{ cd, pwd, ls, tree, cat, grep, echo, printf, mkdir, rmdir, touch, cp, mv, rm, ln, chmod },
    ...{ export: builtins.exportVariables, unset, env, which, source, deactivate, bash },
  }),
);

/** Other names for the same things, and commands that have nothing to do here. */
const ALIASES = new Map<string, Program>(
  Object.entries({ ".": source, sh: bash, set: builtins.set, true: () => 0, false: () => 1 }),
);

/** Runs a command that the terminal models. Gives `undefined` if there is none of that name. */
export function runModelled(name: string, call: Call): number | undefined {
  const program = PROGRAMS.get(name) ?? ALIASES.get(name);
  return program && (program(call) ?? 0);
}

export function suggest(shell: Shell, _name: string): void {
  shell.observer?.note(text`This terminal knows ${code([...PROGRAMS.keys()].join(" "))}.`);
}

export function intercept(_shell: Shell, _argv: string[], _streams: Streams): number | undefined {
  return undefined;
}
