import type { Location } from "../../trace/step.ts";
import type { Disk } from "./disk.ts";
import { childOf, isIdentifier } from "./names.ts";

/** A module's name, and the path that an import hook has written down for it. */
export interface Mapping {
  module: string;
  target: string;
  at: Location;
}

/** `"name": "/path"` in a table, or `("name", "/path")` in a call. */
const PAIR = /(["'])([\w.]+)\1\s*[:,]\s*(["'])((?:\/|[A-Za-z]:[\\/])[^"'\n]*)\3/g;

/** The lines of all the `.pth` files in a folder. */
export function pthLinesIn(disk: Disk, site: string): string[] {
  const files = disk.children(site).filter((file) => file.endsWith(".pth"));
  return files.flatMap(disk.lines);
}

/** The pairs in the hooks that some import lines of a site directory load. Nothing is run. */
export function mappingsIn(disk: Disk, site: string, lines = pthLinesIn(disk, site)): Mapping[] {
  const names = lines.flatMap((line) => /^import[ \t]+(\w+)/.exec(line)?.[1] ?? []);
  const hooks = names.map((name) => childOf(site, `${name}.py`));
  return [...new Set(hooks)].flatMap((file) =>
    disk.lines(file).flatMap((source, index) =>
      [...source.matchAll(PAIR)]
        .map(([, , module = "", , target = ""]) => ({
          module,
          target: disk.real(target.replaceAll("\\\\", "\\")),
          at: { file, line: index + 1 },
        }))
        .filter(({ module }) => module.split(".").every(isIdentifier)),
    ),
  );
}

/** setuptools leaves the suffix off a single module. */
export function isLive(disk: Disk, { target }: Mapping): boolean {
  return disk.exists(target) || disk.exists(`${target}.py`);
}
