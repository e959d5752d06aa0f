import { PYTHON_VERSIONS } from "../../../scenario/scenario.ts";
import type { Profile } from "../../profile.ts";
import { scopeOf } from "./plan.ts";
import { searchLikePyright } from "./search.ts";

/** Pyright takes any tag. Probing the usual ones keeps an answer from depending on a listing. */
const TAGGED = PYTHON_VERSIONS.map((version) => version.replace(".", "")).flatMap((tag) => [
  `.cpython-${tag}-x86_64-linux-gnu.so`,
  `.cpython-${tag}-aarch64-linux-gnu.so`,
  `.cpython-${tag}-darwin.so`,
  `.cp${tag}-win_amd64.pyd`,
]);

export const PYRIGHT: Profile = {
  name: "pyright",
  label: "Pyright",
  version: "1.1.414",
  scopeOf,
  strictConfig: false,
  search: searchLikePyright,
  compiledSuffixes: [".so", ".abi3.so", ".pyd", ".dylib", ...TAGGED],
  partialMarker: /partial\r?\n/,
  hasOneModuleTable: false,
  codes: {
    missing: "reportMissingImports",
    "no-source": "reportMissingModuleSource",
    "no-attribute": "reportAttributeAccessIssue",
  },
  ignoreComments: [
    { word: "type", codePrefix: null },
    { word: "pyright", codePrefix: "" },
  ],
  foldsConstants: true,
};
