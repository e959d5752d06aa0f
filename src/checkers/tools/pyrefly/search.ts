import { VENDORED } from "../../checker.ts";
import type { SearchRoot, Tier } from "../../plan/plan.ts";
import { landOn, MISSING, type Resolution } from "../../search/resolution.ts";
import type { Search } from "../../search/search.ts";
import { fileOf, isBareFolder, isLeaf, isStubFile, placeOfLevel } from "../../search/trail.ts";
import type { Level } from "../../search/trail.ts";

const OTHER_STUBS: SearchRoot = { folder: `${VENDORED}third-party`, source: "bundled", origin: "" };

/** Pyrefly searches one group of paths at a time. A namespace counts only if no group has better. */
export function searchLikePyrefly(search: Search): Resolution {
  let namespace: Level[] | undefined;
  for (const tier of ["project", "stdlib", "fallback", "installed"] satisfies Tier[]) {
    const stubs = tier === "stdlib" ? undefined : matchIn(search, tier, true);
    if (stubs) return landOn(stubs);
    const match = tier === "stdlib" ? stdlibMatch(search) : matchIn(search, tier, false);
    const bundled = tier === "installed" ? bundledInstead(search, match) : undefined;
    if (bundled) return bundled;
    if (match && !endsInFolder(match)) return landOn(match);
    namespace ??= match;
  }
  return namespace ? landOn(namespace) : MISSING;
}

function endsInFolder(levels: Level[]): boolean {
  return levels.slice(-1).some(isBareFolder);
}

function isWhole({ query }: Search, levels: Level[]): boolean {
  return levels.length === query.names.length && !levels.slice(0, -1).some(isLeaf);
}

function stdlibMatch(search: Search): Level[] | undefined {
  for (const root of search.roots("stdlib")) {
    const { levels } = search.look(root);
    if (isWhole(search, levels) && !endsInFolder(levels)) return levels;
  }
  return undefined;
}

/** The first real package of the top name decides, unless its match is plain source or less. */
function matchIn(search: Search, tier: Tier, stubs: boolean): Level[] | undefined {
  const portions: Level[][] = [];
  const roots = search.roots(tier);
  for (let next = roots.next(); !next.done; next = roots.next()) {
    const { levels } = search.look(next.value, { stubs });
    const [top] = levels;
    if (!top) continue;
    if (isBareFolder(top)) {
      portions.push(levels);
      continue;
    }
    for (const portion of portions) search.note("bare-folder", placeOfLevel(portion[0]));
    if (isWhole(search, levels)) return improve(search, levels, roots, stubs);
    if (!stubs) search.note("first-package-wins", placeOfLevel(top));
    return undefined;
  }
  return acrossPortions(search, portions);
}

/** A package beats a stub, which beats source, a compiled file and a bare folder, in that order. */
function rank(levels: Level[]): number {
  const last = levels.at(-1);
  return [last?.init, isStubFile(last?.module), last?.module, last?.compiled, true].findIndex(
    Boolean,
  );
}

function improve(search: Search, first: Level[], later: Iterable<SearchRoot>, stubs: boolean) {
  if (first.at(-1)?.init || isStubFile(first.at(-1)?.module)) return first;
  let best = first;
  for (const root of later) {
    const { levels } = search.look(root, { stubs });
    if (isWhole(search, levels) && rank(levels) < rank(best)) best = levels;
  }
  const last = best.at(-1);
  if (best !== first) search.note(last?.init ? "package-wins" : "stub-wins", placeOfLevel(last));
  return best;
}

function acrossPortions(search: Search, portions: Level[][]): Level[] | undefined {
  let remaining = portions;
  for (let depth = 1; depth < search.query.names.length; depth++) {
    remaining = remaining.filter((levels) => levels[depth] && !isLeaf(levels[depth - 1]));
    const real = remaining.find((levels) => !endsInFolder(levels.slice(0, depth + 1)));
    if (real) remaining = [real];
  }
  return remaining[0];
}

/** Its own third-party stubs beat an installed package, even a typed one. */
function bundledInstead(search: Search, installed: Level[] | undefined): Resolution | undefined {
  const hasOtherStubs = search.files.isFolder(
    `${OTHER_STUBS.folder}/${search.query.names[0]}-stubs`,
  );
  const bundled = [...search.bundledRoots(), ...(hasOtherStubs ? [OTHER_STUBS] : [])]
    .map((root) => search.look(root, { stubs: root === OTHER_STUBS }).levels)
    .find((levels) => levels.length === search.query.names.length && fileOf(levels.at(-1)));
  if (!bundled) return undefined;
  const resolution = landOn(bundled);
  if (installed) {
    search.note("bundled-wins", resolution.place);
    return resolution;
  }
  if (!search.around.option("hasConfig")) return { ...resolution, complaint: "no-source" };
  search.note("bundled-needs-package", resolution.place);
  return undefined;
}
