// What `resolve` gives: plain data, which can be sent to the page. Paths are as `treePath` gives them.

import type { LossReason, MissReason } from "../../trace/events/search.ts";
import type { PathSource } from "../../trace/state.ts";
import type { Location, Step } from "../../trace/step.ts";
import type { ModuleName } from "../../util/module-name.ts";

/** What put something on `sys.path` or `sys.meta_path`. */
export interface AddedBy {
  at?: Location;
  /** The import line of a `.pth` file, or the entry point, that ran the code at `at`. */
  startupLine?: Location;
  /** An index into the run's steps. */
  step?: number;
}

export interface PathItem extends AddedBy {
  /** Its index in `sys.path` at the search. Absent if it was there only at another moment. */
  index?: number;
  /** As Python spells it. */
  path: string;
  folder: string;
  source: PathSource;
  searched: boolean;
}

export interface FinderItem extends AddedBy {
  name: string;
  asked: boolean;
}

/** A file or folder, and what leads to it: an entry of `sys.path`, an import hook, or nothing. */
export interface Place {
  file: string;
  entry?: PathItem;
  finder?: FinderItem;
}

export interface Winner extends Partial<Place> {
  /** A "preloaded" module was in `sys.modules`, and a search would not give it. */
  kind: "module" | "namespace" | "built-in" | "frozen" | "preloaded";
  standard: boolean;
  /** It has no file, and compiled code was assumed to create it. */
  isAssumed?: true;
  /** A namespace package's folders. */
  portions: Place[];
}

export interface Loser extends Place {
  reason: LossReason | "later-finder" | "blocked";
}

export interface NearMiss extends Place {
  reason: MissReason | "off-path" | "added-later" | "outside-package" | "not-seen" | "gone";
}

/** Why there was no search, or why it broke off or passed the module by. */
export type Obstacle =
  | ({ kind: "blocked" } & AddedBy)
  | { kind: "finder-raised"; error: string; finder: FinderItem | undefined }
  /** A finder that has only `find_module` would supply the module, and Python no longer asks it. */
  | { kind: "finder-skipped"; finder: FinderItem }
  | { kind: "parent-failed" | "not-a-package"; parent: string };

/** Where a name is imported from, and why. */
export interface Resolution {
  module: ModuleName;
  /** The run's own search for it. Without one, this is what an import at the run's end would get. */
  step?: number;
  /** The steps of that extra search, which follow on from the run's. */
  extraSteps: Step[];
  winner?: Winner;
  obstacle?: Obstacle;
  /** What an import would get if the winner were not there, best first. */
  losers: Loser[];
  /** What looks like the module, and cannot be imported as it. */
  nearMisses: NearMiss[];
  /** At the moment of the search. A submodule is not looked for there, so none is `searched`. */
  sysPath: PathItem[];
  /** For a submodule, the folders of its package's `__path__`. */
  packagePath: { folder: string; searched: boolean }[];
  finders: FinderItem[];
  /** The run or the extra search had a gap. */
  approximate: boolean;
}
