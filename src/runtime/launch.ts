import type { Installation } from "../environment/layout.ts";
import type { WritableSystem } from "../system/system.ts";
import type { Recorder } from "../trace/recorder.ts";
import type { Process } from "./process.ts";

/** One start of the interpreter. */
export interface Launch {
  /** The process's own view: it changes this system's files, directory and variables. */
  system: WritableSystem;
  installation: Installation;
  recorder: Recorder;
  /** As `exec` passes it: `argv[0]` is the name as typed, or a script's shebang. */
  argv: string[];
  /** What standard input holds, for `python -` and a bare `python`. */
  stdin?: string;
  /** Runs after start-up in place of the program that `argv` names, and gives the exit code. */
  main?: (process: Process) => number;
}
