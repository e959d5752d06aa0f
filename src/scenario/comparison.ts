import * as v from "valibot";
import { PYTHON_VERSIONS, type PythonVersion, type Scenario } from "./scenario.ts";
import { parseScenario } from "./validate.ts";

export const BACKEND_NAMES = ["setuptools", "hatchling", "flit", "poetry", "pdm", "uv"] as const;

export type BackendName = (typeof BACKEND_NAMES)[number];

/** A second way to run a scenario. */
export type Comparison =
  | { way: "python"; python: PythonVersion }
  /** Editable against wheel. */
  | { way: "install" }
  | { way: "backend"; backend: BackendName }
  /** Script against `-m`. */
  | { way: "entry" }
  | { way: "edit"; before: Scenario };

const Shape = v.variant("way", [
  v.object({ way: v.literal("python"), python: v.picklist(PYTHON_VERSIONS) }),
  v.object({ way: v.picklist(["install", "entry"]) }),
  v.object({ way: v.literal("backend"), backend: v.picklist(BACKEND_NAMES) }),
  v.object({ way: v.literal("edit"), before: v.unknown() }),
]);

/** A way that this release does not know gives nothing, so that its link still opens. */
export function parseComparison(input: unknown): Comparison | undefined {
  const result = v.safeParse(Shape, input);
  if (!result.success) return undefined;
  const { output } = result;
  return output.way === "edit" ? { way: "edit", before: parseScenario(output.before) } : output;
}
