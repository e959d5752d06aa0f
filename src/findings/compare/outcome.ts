import type { PythonVersion } from "../../scenario/scenario.ts";
import type { Run } from "../../trace/run.ts";
import { errorsOf } from "../examine.ts";

/** How a run ended, in a form that two runs can be compared by. */
export interface Ending {
  exitCode: number;
  stdout: string;
  errors: string[];
  /** Where each import from outside the standard library landed. */
  landings: Map<string, string>;
  approximate: boolean;
  /** Two runs with the same key have the same outcome. */
  key: string;
}

/** Text with the version's own number taken out, as it stands in paths and titles. */
export function versionless(words: string, python: PythonVersion): string {
  const number = new RegExp(`(?<=python ?|version )3\\.?${python.slice(2)}(?!\\d)`, "gi");
  return words.replace(number, "3.X");
}

export function endingOf(run: Run, python: PythonVersion): Ending {
  const landings = new Map<string, string>();
  for (const step of run.steps) {
    if (step.kind !== "import" || step.cached || step.purpose === "standard-library") continue;
    const { module, result } = step;
    if (result.found && result.standard) continue;
    if (result.found) landings.set(module, result.file ?? result.path?.join(", ") ?? "no file");
  }
  const { exitCode, stdout } = run;
  const errors = errorsOf(run);
  // Versions word the same error differently, so its type stands for it.
  const types = errors.map((error) => error.replace(/: .*/s, ""));
  const key = versionless(JSON.stringify([exitCode, stdout, types, [...landings].sort()]), python);
  return { exitCode, stdout, errors, landings, approximate: run.gaps.length > 0, key };
}
