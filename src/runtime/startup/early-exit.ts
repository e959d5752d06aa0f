import type { Outcome } from "../../trace/run.ts";
import { factsOf } from "../facts/facts.ts";
import type { Launch } from "../launch.ts";
import type { EarlyExit } from "./command-line.ts";

/** `--version`, `--help` or a bad option: Python answers without starting up. */
export function stopEarly({ argv, installation, recorder }: Launch, exit: EarlyExit): Outcome {
  const usage = `usage: ${argv[0]} [option] ... [-c cmd | -m mod | file | -] [arg] ...`;
  const failed = exit.stop === "error";
  const answers = { version: `Python ${factsOf(installation).fullVersion}`, help: usage };
  const message = failed ? exit.message : answers[exit.stop];
  const text = failed
    ? `${message}\n${usage}\nTry \`python -h' for more information.\n`
    : `${message}\n`;

  const stream = failed ? "stderr" : "stdout";
  recorder.change({ of: stream, text });
  recorder.add({ kind: "usage", message, failed });
  if (exit.stop === "help")
    recorder.gap({ message: "Only the first line of Python's help is shown." });
  const silent = { stdout: "", stderr: "", sysPath: [], metaPath: [], modules: {} };
  return { ...silent, [stream]: text, exitCode: failed ? 2 : 0 };
}
