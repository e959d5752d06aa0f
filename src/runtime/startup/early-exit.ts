import type { Outcome } from "../../trace/run.ts";
import { factsOf } from "../facts/facts.ts";
import type { Launch } from "../launch.ts";
import type { Rules } from "../versions.ts";
import type { EarlyExit } from "./command-line.ts";
import type { Options } from "./options.ts";

function fatal(message: string, state: string): EarlyExit {
  return { stop: "fatal", message: `Fatal Python error: ${message}`, state };
}

function badUtf8Mode({ extras, setting }: Options): EarlyExit | undefined {
  const option = extras.get("utf8");
  const value = option ?? setting("PYTHONUTF8") ?? true;
  if (value === true || value === "0" || value === "1") return undefined;
  const culprit = option === undefined ? "PYTHONUTF8 environment variable" : "-X utf8 option";
  return fatal(`preconfig_init_utf8_mode: invalid ${culprit} value`, "preinitializing");
}

function badLazyMode({ extras, setting }: Options): EarlyExit | undefined {
  const given = {
    PYTHON_LAZY_IMPORTS: setting("PYTHON_LAZY_IMPORTS"),
    "-X lazy_imports": extras.get("lazy_imports"),
  };
  for (const [culprit, value] of Object.entries(given)) {
    if (value === undefined || value === "all" || value === "normal") continue;
    const problem = `${culprit}: invalid value; expected 'all' or 'normal'`;
    return fatal(`config_init_lazy_imports: ${problem}`, "preinitialized");
  }
  return undefined;
}

/** A value that Python refuses before it starts. */
export function fatalSetting(options: Options, rules: Rules): EarlyExit | undefined {
  return badUtf8Mode(options) ?? (rules.lazyImports ? badLazyMode(options) : undefined);
}

/** `--version`, `--help` or a bad option: Python answers without starting up. */
export function stopEarly({ argv, installation, recorder }: Launch, exit: EarlyExit): Outcome {
  const usage = `usage: ${argv[0]} [option] ... [-c cmd | -m mod | file | -] [arg] ...\n`;
  const state = exit.stop === "fatal" ? exit.state : "";
  const { exitCode, text } = {
    version: { exitCode: 0, text: `Python ${factsOf(installation).fullVersion}\n` },
    help: { exitCode: 0, text: usage },
    error: { exitCode: 2, text: `${usage}Try \`python -h' for more information.\n` },
    fatal: { exitCode: 1, text: `Python runtime state: ${state}\n\n` },
  }[exit.stop];
  const failed = "message" in exit;
  const output = failed ? `${exit.message}\n${text}` : text;

  const stream = failed ? "stderr" : "stdout";
  recorder.change({ of: stream, text: output });
  recorder.add({ kind: "usage", message: failed ? exit.message : text.trim(), failed });
  if (exit.stop === "help")
    recorder.gap({ message: "Only the first line of Python's help is shown." });
  const silent = { stdout: "", stderr: "", sysPath: [], metaPath: [], modules: {} };
  return { ...silent, [stream]: output, exitCode };
}
