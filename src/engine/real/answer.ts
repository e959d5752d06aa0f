import type { Run } from "../../trace/run.ts";

export type ModuleAnswer = Run["modules"][string] | null;

/** Where a run found a module. One that then raised an error was still found. */
export function answerFor({ modules, steps }: Run, name: string): ModuleAnswer {
  const loaded = Object.hasOwn(modules, name) ? modules[name] : undefined;
  const last = steps.findLast((step) => step.kind === "import" && step.module === name);
  if (last?.kind !== "import" || !last.result.found) return last ? null : (loaded ?? null);
  return loaded ?? { file: last.result.file, path: last.result.path };
}
