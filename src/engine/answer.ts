import type { Resolution, Winner } from "../runtime/resolve/resolution.ts";
import { whyResolved } from "../runtime/resolve/wording.ts";
import { describe } from "../trace/describe.ts";
import type { Location, Step, StepOf } from "../trace/step.ts";
import { code, path, text, type Text, joined } from "../trace/text.ts";
import { Trace } from "../trace/trace.ts";
import { isModuleName, topOf, type ModuleName } from "../util/module-name.ts";
import {
  importFailuresOf,
  isFatal,
  isSubmoduleAttempt,
  type ImportFailure,
} from "./import-failures.ts";
import type { Snapshot } from "./snapshot.ts";

/** The import that matters most in a run. It is plain data. */
export interface Answer {
  /** As written, for a relative import that fails. */
  module: string;
  /** "raised" means that the module was found, and its own code failed. */
  status: "imported" | "failed" | "raised";
  /** The step and the line of the import, if the run made it. */
  step?: number;
  at?: Location;
  /** The exception that the run ended in. */
  error?: string;
  resolution?: Resolution;
  /** That of its top-level package, which is what `sys.path` decides. */
  topLevel?: Resolution;
  /** Such as "mylib is imported from /repo/src/mylib/__init__.py", with no full stop. */
  headline: Text;
  /** The clause that follows "because". */
  because: Text;
  /** Both, as one sentence. */
  sentence: Text;
}

interface Options {
  /** Explains `wanted` even if another import made the run fail. */
  onlyWanted?: boolean;
  /** The folders that hold a module, on the path or not. Those off it give near misses. */
  foldersWith?(module: string): string[];
}

/**
 * Explains the import that made the run fail, or else `wanted`, or else the program's own. It gives
 * nothing for a run without one. It does not run the program again. Call it within `withParts`.
 */
export function answerOf(
  snapshot: Snapshot,
  wanted?: ModuleName,
  { onlyWanted, foldersWith }: Options = {},
): Answer | undefined {
  const run = snapshot.run();
  const trace = new Trace(run.steps);
  const isEligible = ({ module }: { module?: string }) => !onlyWanted || module === wanted;
  const failure = importFailuresOf(trace)
    .filter(isEligible)
    .find((one) => isFatal(one) && one.symptom !== "no-script" && !isSubmoduleAttempt(one));
  const error = run.exitCode === 0 ? undefined : trace.last("uncaught")?.error;
  const imports = trace.all("import").filter((step) => trace.isOfProgram(step));
  const raised = imports
    .filter(isEligible)
    .find((step) => error && step.error === error && step.result.found);
  // pytest rejects an import that succeeded, if it gave another file of the same name.
  const named = wanted || trace.last("pytest-mismatch")?.module;
  const own = named ? imports.find(({ module }) => module === named) : chiefOf(imports, trace);
  const step = failure?.step ?? raised ?? own;
  const module = failure?.module ?? raised?.module ?? wanted ?? own?.module;
  if (module === undefined) return undefined;

  const resolve = (name: string) =>
    isModuleName(name) ? snapshot.resolve(name, { otherFolders: foldersWith?.(name) }) : undefined;
  const resolution = resolve(module);
  if (!resolution && !step) return undefined;
  const topLevel = topOf(module) === module ? resolution : resolve(topOf(module));
  const headline = headlineOf(module, resolution, failure, raised?.error);
  const because = resolution ? reasonOf(resolution, topLevel) : reasonAt(step);
  let status: Answer["status"] = raised ? "raised" : "imported";
  if (failure || (resolution && !resolution.winner)) status = "failed";
  return {
    module,
    status,
    ...(step && { step: trace.indexOf(step), at: step.at }),
    error: error ?? (step?.kind === "import" ? step.error : undefined),
    resolution,
    topLevel,
    headline,
    because,
    sentence: text`${headline}, because ${because}.`,
  };
}

/** The first that had a rival, or else that a `.pth` file or a hook led to, or else the first. */
function chiefOf(imports: StepOf<"import">[], trace: Trace): StepOf<"import"> | undefined {
  const isInstalled = (file = "") => /\/(site|dist)-packages\//.test(file);
  const direct = imports.filter(
    ({ purpose, result, at }) =>
      purpose !== "standard-library" && result.found && !isInstalled(at?.file),
  );
  const losses = trace.all("candidate-lost").filter(({ reason }) => reason !== "bare-folder");
  const added = trace.all("path-line").map(({ entry }) => entry);
  const own = direct.filter(({ result }) => result.found && !result.standard);
  const isThroughSite = ({ module, result }: StepOf<"import">) =>
    trace.finderOf(module)?.role === "custom" ||
    added.some((folder) => result.found && result.file?.startsWith(folder));
  return (
    direct.find(({ module }) => losses.some((loss) => loss.module === module)) ??
    own.find(isThroughSite) ??
    own[0] ??
    direct.find(({ module }) => module !== "sys") ??
    direct[0]
  );
}

function headlineOf(
  module: string,
  resolution: Resolution | undefined,
  failure: ImportFailure | undefined,
  error: string | undefined,
): Text {
  const name = code(module);
  const winner = resolution?.winner;
  const lacked = failure?.symptom === "lacks" ? failure.name : undefined;
  if (failure?.symptom === "relative") return text`The relative import from ${name} fails`;
  if (resolution?.obstacle?.kind === "blocked") return text`${name} cannot be imported`;
  if (!winner || (failure && !lacked)) return text`${name} is not found`;

  const source = sourceOf(winner);
  if (lacked) return text`${name} has no ${code(lacked)}. It ${source}`;
  return error ? text`${name} raises ${code(error)}. It ${source}` : text`${name} ${source}`;
}

function sourceOf({ kind, file, portions, standard, isAssumed }: Winner): Text {
  const folders = joined(portions.map((portion) => path(portion.file)));
  if (kind === "namespace") {
    return text`is a namespace package${folders.length > 0 ? " in " : ""}${folders}`;
  }
  if (file) return text`is imported from ${path(file)}`;
  if (standard) return text`comes from the standard library`;
  return isAssumed ? text`is assumed to exist` : text`is a module with no file`;
}

/** A submodule comes from where its package does, so the package's reason is the one to give. */
function reasonOf(resolution: Resolution, topLevel: Resolution | undefined): Text {
  const { winner, losers, obstacle } = resolution;
  const outer = topLevel?.winner;
  if (!topLevel || !outer?.file || topLevel === resolution) return whyResolved(resolution);
  const isPlainFile = winner?.kind === "module" && winner.file !== undefined;
  if (isPlainFile && losers.length === 0) return whyResolved(topLevel);
  const isOwnFault = obstacle?.kind === "blocked" || obstacle?.kind === "finder-skipped";
  if (winner || isOwnFault) return whyResolved(resolution);
  return text`${code(topLevel.module)} is imported from ${path(outer.file)}, and ${whyResolved(resolution)}`;
}

function reasonAt(step: Step | undefined): Text {
  if (step?.kind !== "relative-import") return step ? describe(step).title : [];
  return step.package
    ? text`the importing module is in the package ${code(step.package)}, and the dots go above its top level`
    : text`the importing module is not part of a package`;
}
