// Sound inputs to start from: the examples, and the scenarios of the recordings.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sequences } from "../../test/shell/sequences/sequences.mjs";
import { generate } from "../differential/generate.mjs";
import { VERSIONS } from "../oracle/versions.mjs";

export const SEQUENCES = [...sequences.values()];

/** The texts of a folder's files, by their path in it, in a fixed order. */
export function textsIn(folder, ending) {
  const root = fileURLToPath(new URL(`../../${folder}`, import.meta.url));
  const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith(ending));
  return new Map(names.sort().map((name) => [name, readFileSync(join(root, name), "utf8")]));
}

export const EXAMPLES = [...textsIn("examples", ".md").values()];

export function generatedScenario(random) {
  return generate(random.fraction(), 0, random.usually("linux", 0.25, ["windows"]));
}

export function anyScenario(random, product) {
  return random.pick([
    () => generatedScenario(random),
    () => random.pick(SEQUENCES),
    () => product.parseExample(random.pick(EXAMPLES)).scenario,
  ])();
}

/** A scenario from paths that are relative to the project. */
export function projectWith(random, files, command) {
  const platform = random.usually("linux", 0.2, ["windows"]);
  const cwd = platform === "linux" ? "/repo" : "C:/repo";
  const placed = Object.entries(files).map(([path, entry]) => [`${cwd}/${path}`, entry]);
  const python = random.pick(VERSIONS);
  return { version: 1, python, platform, cwd, files: Object.fromEntries(placed), command };
}
