import type { ModuleName } from "../../util/module-name.ts";
import type { ExitedProcess } from "./exited-process.ts";
import { StepHistory } from "./history.ts";
import type { Place, Resolution } from "./resolution.ts";
import { ModuleSearch } from "./search.ts";
import { isApproximate } from "../../trace/run.ts";

export interface ResolveOptions {
  /** Folders that are not on the path, in which the module counts as a near miss. */
  otherFolders?: readonly string[];
  /** Whether to run the packages around a submodule, as an import does. The default is `true`. */
  runsParents?: boolean;
}

/** Says where names are imported from, going by a process's own searches where it made them. */
export class Resolver {
  private readonly history: StepHistory;

  constructor(readonly exited: ExitedProcess) {
    this.history = new StepHistory(exited.process.recorder.steps);
  }

  resolve(module: ModuleName, options: ResolveOptions = {}): Resolution {
    const { exited, history } = this;
    const { recorder, modules } = exited.process;
    const { otherFolders = [], runsParents = true } = options;
    const start = recorder.steps.length;
    const isBlocked = modules.get(module) === null;
    const own = history.searchFor(module) ?? Infinity;
    const isOfRun = own < history.runLength && !isBlocked;
    const unsearched = isOfRun ? undefined : exited.search(module, runsParents);
    const extraSteps = recorder.steps.slice(start);

    const index = unsearched ? undefined : history.searchFor(module);
    const search = new ModuleSearch(exited, history, module, index);
    let { winner, obstacle = unsearched } = search.outcome();
    const losers = search.losers();
    const overruling = isOfRun ? undefined : search.preloaded(winner);
    if (isBlocked || overruling) {
      const { file, entry, finder } = winner ?? {};
      const reason = isBlocked ? "blocked" : "already-loaded";
      if (file) losers.unshift({ file, entry, finder, reason });
      winner = overruling;
      obstacle = isBlocked ? { kind: "blocked", ...history.assignmentOf(module) } : undefined;
    }

    const hooks = obstacle ? { losers: [], gone: [], obstacle } : search.askHooks(winner);
    const taken = new Set([winner, ...(winner?.portions ?? [])].map((place) => place?.file));
    const isNew = ({ file }: Place) => !taken.has(file) && taken.add(file);
    return {
      module,
      ...(isOfRun && { step: own }),
      extraSteps,
      winner,
      obstacle: hooks.obstacle,
      losers: [...losers, ...hooks.losers].filter(isNew),
      nearMisses: [...hooks.gone, ...search.nearMisses(otherFolders)].filter(isNew),
      sysPath: search.sysPath,
      packagePath: search.packagePath,
      finders: search.finders,
      approximate: isApproximate(recorder.gaps),
    };
  }
}
