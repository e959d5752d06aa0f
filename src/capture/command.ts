import { parse, quote } from "../command/syntax/parse.ts";
import type { Script } from "../command/syntax/tree.ts";
import { baseInstallation, DEFAULT_VARIABLES } from "../environment/layout.ts";
import { variable } from "../system/files.ts";
import type { Draft } from "./draft.ts";

// A command line may hold a password, so the link's is put together from what the run used.

/** The variables that start-up reads, and whose values are settings. */
const SETTINGS =
  /^(PYTHON(NOUSERSITE|SAFEPATH|PLATLIBDIR|UTF8|COERCECLOCALE|OPTIMIZE|CASEOK)|LANG|LC_ALL|LC_CTYPE|PYTEST_DISABLE_PLUGIN_AUTOLOAD)$/;
const FOLDER_VARIABLES = ["PYTHONHOME", "PYTHONUSERBASE", "APPDATA"];
/** The `-X` options that change how Python starts or imports. */
const X_OPTION = /^(dev|utf8|frozen_modules|lazy_imports)(=\w*)?$/;
/** A warnings filter that has no message, which is free text. */
const PLAIN_FILTER =
  /^(e(rror)?|i(gnore)?|d(efault)?|a(ll|lways)?|m(odule)?|o(nce)?)(::[\w.]*(:[\w.]*)?)?$/;
const PYTEST_FLAG = /^--(noconftest|continue-on-collection-errors|collect-only|co)$/;
const PYTEST_OPTION = /^(--import-mode|--rootdir|--confcutdir|--config-file|-c|-p|-o)(?:=(.*))?$/;

export function commandOf(draft: Draft): string {
  const { context, hide } = draft.subject;
  const { trace, invocation, disk } = context;
  const start = trace.last("find-program");
  const name = start?.name ?? trace.last("start-failed")?.cause.name ?? "python";
  const isBase = start?.found !== undefined && draft.isBaseInterpreter(start.found);
  const words = [isBase ? "python" : hide.path(name)];
  if (invocation?.typed !== undefined) {
    const { mode, target } = invocation.program;
    words.push(...neededOptions(invocation.options));
    if (mode === "command") words.push("-c", draft.commandCode());
    if (mode === "module") words.push("-m", target);
    if (mode === "script") words.push(hide.pathFrom(context.real("."), target));
  }
  if (trace.last("pytest")) words.push(...pytestOptions(draft, invocation?.args ?? []));
  return words.map((word) => quote(word, disk.system.paths.platform)).join(" ");
}

/** Leaves out the `-X` and `-W` options that may hold any text. */
export function neededOptions(words: string[]): string[] {
  const kept: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flags, letter, attached] = /^(-[a-zA-VYZ]*)([WX])(.*)/s.exec(word) ?? [];
    if (flags === undefined) {
      kept.push(word);
      continue;
    }
    const value = attached || (rest.shift() ?? "");
    const isNeeded = (letter === "X" ? X_OPTION : PLAIN_FILTER).test(value);
    if (isNeeded) kept.push(...(attached ? [word] : [word, value]));
    else if (flags !== "-") kept.push(flags);
  }
  return kept;
}

/** The words that decide what pytest imports, and how. */
export function pytestOptions(draft: Draft, words: string[]): string[] {
  const { context, hide } = draft.subject;
  const kept: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, option, attached] = PYTEST_OPTION.exec(word) ?? [];
    const path = word.replace(/::.*/s, "");
    if (option !== undefined) {
      const value = attached ?? rest.shift() ?? "";
      const isPlugin = option === "-p" && !value.startsWith("no:");
      const isNeeded = isPlugin
        ? draft.isNamed(value)
        : option !== "-o" || /^pythonpath=/.test(value);
      if (isNeeded) kept.push(option, hide.path(value));
    } else if (PYTEST_FLAG.test(word)) kept.push(word);
    else if (path !== "" && draft.holds(context.real(path))) kept.push(hide.path(path));
  }
  return kept;
}

/** The machine's variables, and those that the command sets for itself. */
export function realVariables({ subject }: Draft): Map<string, string> {
  const { snapshot } = subject.context;
  const script = parse(snapshot.command, snapshot.installation.platform);
  return new Map([...snapshot.system.env, ...assignmentsIn(script)]);
}

function assignmentsIn(script: Script): [string, string][] {
  const commands = script.flatMap(({ pipeline }) => pipeline);
  return commands.flatMap((command) => {
    if (command.kind === "subshell") return assignmentsIn(command.script);
    return command.assignments.map(({ name, value }): [string, string] => [
      name,
      value.map((part) => (part.kind === "text" ? part.text : "")).join(""),
    ]);
  });
}

export function variablesOf(draft: Draft): Record<string, string> {
  const { context, hide } = draft.subject;
  const { trace, entries, disk, snapshot } = context;
  const { paths } = disk.system;
  const variables = new Map<string, string>();
  for (const [name, value] of realVariables(draft)) {
    if (SETTINGS.test(name)) variables.set(name, value);
    if (name === "PYTHONWARNINGS") {
      const filters = value.split(",").filter((filter) => PLAIN_FILTER.test(filter));
      if (filters.length > 0) variables.set(name, filters.join(","));
    }
    if (FOLDER_VARIABLES.includes(name)) variables.set(name, hide.path(value));
    if (name === "PYTEST_ADDOPTS" && trace.last("pytest")) {
      variables.set(name, pytestOptions(draft, value.split(/\s+/)).join(" "));
    }
  }
  const setList = (name: string, folders: string[]) => {
    if (folders.length > 0) variables.set(name, [...new Set(folders)].join(paths.delimiter));
  };
  const pythonPath = entries.flatMap(({ source, path }) => (source === "pythonpath" ? path : []));
  const allowed = pythonPath.filter((path) => draft.selection.allowsEntry(path));
  setList("PYTHONPATH", allowed.map(hide.path));

  const baseFolder = paths.dirname(baseInstallation(snapshot.installation).executable);
  const searched = variable(disk.system, "PATH")?.split(paths.delimiter) ?? [];
  const programs = trace.all("program-probe").filter(({ verdict }) => verdict === "found");
  const folders = programs
    .filter(({ path }) => !draft.isBaseInterpreter(path))
    .map(({ path }) => paths.dirname(path))
    .filter((folder) => trace.last("find-program")?.searched || searched.includes(folder));
  const needsPath = trace.last("find-program")?.searched || trace.last("shebang");
  if (needsPath) setList("PATH", [...folders.map(hide.path), baseFolder]);

  const activated = trace.last("no-venv")?.activated;
  if (activated && draft.holds(context.real(activated))) {
    variables.set("VIRTUAL_ENV", hide.path(activated));
  }
  const defaults = DEFAULT_VARIABLES[paths.platform];
  return Object.fromEntries([...variables].filter(([name, value]) => defaults[name] !== value));
}
