import type { Files } from "../../files.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Profile } from "../../profile.ts";
import { nameBelow } from "../module-names.ts";
import { scopeOf } from "./plan.ts";
import { searchLikePyrefly } from "./search.ts";

/** A file outside every search path is a top-level module. */
function nameOf(files: Files, { tiers }: Plan, file: string): string[] {
  const roots = [...tiers.project, ...tiers.installed, ...tiers.fallback];
  const names = roots
    .filter(({ folder }) => files.contains(folder, file))
    .map(({ folder }) => nameBelow(folder, file));
  return names.find(({ length }) => length > 0) ?? [files.name(file).replace(/\.pyi?$/, "")];
}

export const PYREFLY: Profile = {
  name: "pyrefly",
  label: "Pyrefly",
  version: "0.59.1",
  scopeOf,
  strictConfig: true,
  search: searchLikePyrefly,
  compiledSuffixes: [".pyc", ".pyx", ".pyd"],
  partialMarker: /partial/,
  relativeImports: { nameOf, atTheTop: "absolute" },
  hasOneModuleTable: false,
  codes: {
    missing: "missing-import",
    "no-source": "missing-source-for-stubs",
    "no-attribute": "missing-module-attribute",
  },
  ignoreComments: [
    { word: "type", codePrefix: null },
    { word: "pyrefly", codePrefix: "" },
  ],
  foldsConstants: true,
};
