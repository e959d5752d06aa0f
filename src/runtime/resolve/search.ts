import { asStr } from "../../python/api.ts";
import { isDirectory, treePath } from "../../system/files.ts";
import { isBelow } from "../../system/tree-paths.ts";
import { distinct } from "../../util/collect.ts";
import { packageOf, topOf } from "../../util/module-name.ts";
import { CompiledModule } from "../imports/compiled-module.ts";
import { peek, peekStrings } from "../values.ts";
import type { ExitedProcess } from "./exited-process.ts";
import type { StepHistory } from "./history.ts";
import { lookAlikes } from "./look-alikes.ts";
import type {
  FinderItem,
  Loser,
  NearMiss,
  Obstacle,
  PathItem,
  Place,
  Resolution,
  Winner,
} from "./resolution.ts";

interface HookResults {
  losers: Loser[];
  gone: NearMiss[];
  obstacle?: Obstacle;
}

/** One search for a name, with the path and the finders as they then stood. */
export class ModuleSearch {
  readonly sysPath: PathItem[];
  readonly packagePath: Resolution["packagePath"];
  readonly finders: FinderItem[];
  /** Those of `sysPath`, and then those of other moments, each folder once. */
  private readonly entries: PathItem[];
  private readonly steps: ReturnType<StepHistory["searchAt"]> | undefined;
  /** The import hook that found the name, or else its top-level package. */
  private readonly hook: FinderItem | undefined;

  constructor(
    private readonly exited: ExitedProcess,
    history: StepHistory,
    private readonly module: string,
    index: number | undefined,
  ) {
    const search = index === undefined ? undefined : history.searchAt(index);
    const visited = new Map(search?.entries.map(({ entry, touched }) => [entry, touched?.[0]]));
    const folderOf = (path: string) => visited.get(path) ?? this.real(path || ".");
    const lists = history.listsAt(index ?? Infinity, folderOf);
    const parent = packageOf(module);
    this.steps = search;
    this.sysPath = lists.sysPath;
    this.finders = lists.finders;
    for (const entry of this.sysPath) entry.searched = !parent && visited.has(entry.path);
    const atExit = peekStrings(peek(exited.process.modules.get(parent), "__path__")) ?? [];
    const folders = parent ? new Set([...visited.keys(), ...atExit]) : [];
    this.packagePath = [...folders].map((path) => ({
      folder: folderOf(path),
      searched: visited.has(path),
    }));
    for (const finder of this.finders.slice(0, search?.finders.length ?? 0)) finder.asked = true;
    this.entries = distinct([...this.sysPath, ...lists.otherEntries], ({ folder }) => folder);

    const top = history.searchFor(topOf(module));
    const hookAt = (at: number | undefined) => {
      const asked = at === undefined ? [] : history.searchAt(at).finders;
      const last = asked.at(-1);
      const isHook =
        last?.answer !== "none" && (last?.role === "custom" || last?.role === "legacy");
      const then = at === index ? this.finders : history.listsAt(at ?? 0, folderOf).finders;
      return isHook ? then[asked.length - 1] : undefined;
    };
    this.hook = hookAt(index) ?? (top === index ? undefined : hookAt(top));
  }

  outcome(): { winner?: Winner; obstacle?: Obstacle } {
    const { process } = this.exited;
    const search = this.steps?.search;
    const role = this.steps?.finders.at(-1)?.role;
    if (search?.answer === "raised") {
      return { obstacle: { kind: "finder-raised", error: search.error, finder: this.hook } };
    }
    if (search?.answer === "namespace") {
      const folders = search.portions.filter((folder) => isDirectory(process.system, folder));
      const portions = folders.map((folder) => this.winningPlace(folder));
      return { winner: { kind: "namespace", standard: false, portions, finder: this.hook } };
    }
    if (search?.answer !== "module") return {};
    if (role === "built-in" || role === "frozen") {
      return { winner: { kind: role, standard: true, portions: [] } };
    }
    const { origin } = search;
    const place = origin === null ? { finder: this.hook } : this.winningPlace(origin);
    const standard = origin !== null && process.standardNameOf(origin) !== undefined;
    return { winner: { kind: "module", standard, portions: [], ...place } };
  }

  /** What `sys.modules` holds, where that is not what a search gives now. */
  preloaded(found: Winner | undefined): Winner | undefined {
    const { modules, imports } = this.exited.process;
    const loaded = modules.get(this.module);
    if (!loaded || found?.kind === "built-in" || found?.kind === "frozen") return undefined;
    const spelt = asStr(peek(loaded, "__file__"));
    const place = spelt === undefined ? undefined : this.placeOf(spelt);
    if (found && found.file === place?.file) return undefined;
    const standard = imports.standardModules.has(loaded);
    const isAssumed = !place && loaded instanceof CompiledModule;
    return { kind: "preloaded", standard, portions: [], ...place, ...(isAssumed && { isAssumed }) };
  }

  losers(): Loser[] {
    const losses = this.steps?.losses ?? [];
    return losses.map(({ candidate, reason }) => ({ ...this.placeOf(candidate), reason }));
  }

  /** What the hooks that were never asked would give, and where a hook leads to nothing. */
  askHooks(winner: Winner | undefined): HookResults {
    const result: HookResults = { losers: [], gone: [] };
    if (winner?.standard) return result;
    for (const reply of this.exited.askHooks(this.module, { onlyLate: winner !== undefined })) {
      const finder = this.finders.filter(({ name }) => name === reply.name)[reply.nth];
      if (!finder) continue;
      if (reply.isSkipped) result.obstacle = { kind: "finder-skipped", finder };
      // A hook that hands the search on to `PathFinder` misses paths too, all of them on the path.
      const missed = reply.missed.find((path) => !this.isOnPath(path));
      if (missed) result.gone.push({ file: this.real(missed), finder, reason: "gone" });
      if (reply.file && !finder.asked && this.exited.process.system.metadata(reply.file)) {
        result.losers.push({ file: this.real(reply.file), finder, reason: "later-finder" });
      }
    }
    return result;
  }

  nearMisses(otherFolders: readonly string[]): NearMiss[] {
    const { exited, module, entries } = this;
    const found = exited.ask(() => lookAlikes(exited.process, module, entries, otherFolders));
    return (found ?? []).map(([path, reason]) => ({ ...this.placeOf(path), reason }));
  }

  private isOnPath(path: string): boolean {
    const isInPackage = this.packagePath.some(({ folder }) => isBelow(folder, this.real(path)));
    return isInPackage || this.placeOf(path).entry?.index !== undefined;
  }

  private winningPlace(path: string): Place {
    return this.hook ? { file: this.real(path), finder: this.hook } : this.placeOf(path);
  }

  /** The entry is the folder that lies as many levels above the path as the name has parts. */
  private placeOf(path: string): Place {
    const { paths } = this.exited.process.system;
    const names = paths
      .portable(path)
      .replace(/\/__init__\.[^/]*$|\/__pycache__(?=\/)/, "")
      .split("/");
    const above = names.slice(0, -this.module.split(".").length).join("/");
    const root = this.real(above.includes("/") ? above : `${above}/`);
    return { file: this.real(path), entry: this.entries.find(({ folder }) => folder === root) };
  }

  private real(path: string): string {
    return treePath(this.exited.process.system, path);
  }
}
