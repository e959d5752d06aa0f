import { LOSSES, MISSES } from "../../trace/events/search.ts";
import { lineLabel } from "../../trace/location.ts";
import { sourceLabel } from "../../trace/state.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import { packageOf, topOf } from "../../util/module-name.ts";
import type {
  AddedBy,
  FinderItem,
  Loser,
  NearMiss,
  PathItem,
  Obstacle,
  Resolution,
  Winner,
} from "./resolution.ts";
import { nameOf } from "../../system/tree-paths.ts";

// Each function gives a clause, with no capital letter and no full stop.

const SYS_PATH = code("sys.path");

function addedBy({ startupLine, at }: AddedBy): string | undefined {
  const line = startupLine ?? at;
  return line?.line ? `added by ${lineLabel(line)}` : undefined;
}

/** Such as "/repo/src (sys.path[5], added by mylib.pth:1)". */
export function describeEntry(entry: PathItem): Text {
  const isSite = entry.source.endsWith("-site");
  const isOwn = entry.source === "venv-site";
  const label = (isSite ? undefined : addedBy(entry)) ?? (isOwn ? [] : sourceLabel(entry.source));
  const facts = [entry.index === undefined ? [] : `sys.path[${entry.index}]`, label].flat();
  const name = isOwn ? nameOf(entry.folder) : path(entry.folder);
  return facts.length > 0 ? text`${name} (${facts.join(", ")})` : [name];
}

export function describeFinder(finder: FinderItem): Text {
  const origin = addedBy(finder);
  return text`the import hook ${code(finder.name)}${origin ? ` (${origin})` : ""}`;
}

export function whyItLoses({ reason, finder }: Loser): Text {
  if (reason === "blocked") return text`its entry in ${code("sys.modules")} is None`;
  if (reason !== "later-finder") return LOSSES[reason];
  const hook = finder ? describeFinder(finder) : "its import hook";
  return text`${hook} points to it, but an earlier finder finds the module first`;
}

export function whyItMisses({ reason, finder }: NearMiss, module: string): Text {
  switch (reason) {
    case "off-path":
      return text`its folder is not on ${SYS_PATH}`;
    case "added-later":
      return text`its folder was not on ${SYS_PATH} at the time of the import`;
    case "outside-package":
      return text`a submodule is looked for only on ${code(`${packageOf(module)}.__path__`)}, which does not include its folder`;
    case "not-seen":
      return text`its folder is on ${SYS_PATH}, but the search did not find it there`;
    case "gone":
      return text`${finder ? describeFinder(finder) : "an import hook"} looks for it, but it does not exist`;
    default:
      return MISSES[reason];
  }
}

/** Why the winner wins, or why there is none. It can follow "because". */
export function whyResolved(resolution: Resolution): Text {
  const { module, winner, obstacle, nearMisses } = resolution;
  if (obstacle) return describeObstacle(obstacle);
  if (winner) return whyItWins(winner, resolution);
  const parent = packageOf(module);
  const searched = parent
    ? text`the package ${code(parent)} has no submodule of that name`
    : text`no folder on ${SYS_PATH} contains it`;
  const [nearest] = nearMisses;
  if (!nearest) return searched;
  return text`${searched}. The nearest match is ${path(nearest.file)}: ${whyItMisses(nearest, module)}`;
}

function describeObstacle(obstacle: Obstacle): Text {
  switch (obstacle.kind) {
    case "blocked": {
      const who = obstacle.at ? lineLabel(obstacle.at) : "some code";
      return text`${who} sets its entry in ${code("sys.modules")} to None`;
    }
    case "finder-raised":
      return text`${obstacle.finder ? describeFinder(obstacle.finder) : "a finder"} raises ${code(obstacle.error)}`;
    case "finder-skipped":
      return text`${describeFinder(obstacle.finder)} provides it only through ${code("find_module")}, which Python 3.12 and later do not call`;
    case "parent-failed":
      return text`its package, ${code(obstacle.parent)}, cannot be imported`;
    case "not-a-package":
      return text`${code(obstacle.parent)} is a plain module, not a package`;
  }
}

function whyItWins(winner: Winner, { module, losers }: Resolution): Text {
  const { kind, entry, finder } = winner;
  if (winner.isAssumed) {
    return text`compiled code in ${code(topOf(module))} may create it, and that code cannot be run here`;
  }
  if (kind === "built-in" || kind === "frozen") {
    return text`it is ${kind === "frozen" ? "frozen" : "built"} into the interpreter, so it takes precedence over any file`;
  }
  if (kind === "preloaded")
    return text`it is already in ${code("sys.modules")}, so Python does not search for it`;
  if (finder) return text`${describeFinder(finder)} points to it`;
  if (kind === "namespace") {
    return text`no folder of that name on the path has an ${code("__init__.py")}`;
  }
  const shadowed = losers.find(({ reason }) => reason !== "bare-folder");
  if (shadowed?.reason === "same-folder") {
    return text`it takes precedence over ${code(shadowed.file.replace(/.*\/(?=.*\/__init__)|.*\//, ""))} in the same folder`;
  }
  const parent = packageOf(module);
  if (parent || !entry)
    return text`it is the first match on ${parent ? code(`${parent}.__path__`) : SYS_PATH}`;
  if (shadowed?.entry)
    return text`${describeEntry(entry)} is searched before ${describeEntry(shadowed.entry)}`;
  if (shadowed?.finder) {
    return text`${describeEntry(entry)} is searched before ${describeFinder(shadowed.finder)} is asked`;
  }
  const line = entry.source.endsWith("-site") ? undefined : (entry.startupLine ?? entry.at);
  if (line?.line) {
    return text`line ${line.line} of ${code(nameOf(line.file))} put ${path(entry.folder)} on ${SYS_PATH}`;
  }
  return text`${describeEntry(entry)} is the first entry of ${SYS_PATH} that contains it`;
}
