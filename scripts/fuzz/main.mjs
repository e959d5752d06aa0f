// Feeds spoilt input to every reader and to the evaluator: see DEVELOPERS.md.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bundleProduct } from "./bundle.mjs";
import { Supervisor } from "./supervisor.mjs";
import { TARGETS } from "./targets.mjs";

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "1000" },
    only: { type: "string" },
    target: { type: "string", multiple: true, default: [...TARGETS.keys()] },
    save: { type: "string" },
  },
});

/** The page gives up on its worker after this many seconds. */
const MOST_SECONDS = 10;
/** By the clock, which a busy machine stretches. */
const PATIENCE = 9 * MOST_SECONDS;

const unknown = options.target.find((target) => !TARGETS.has(target));
if (unknown) throw new Error(`"${unknown}" is not one of: ${[...TARGETS.keys()].join(", ")}.`);

const likenesses = new Set();

/** Faults that look alike are shown once. */
function report(target, index, fault, input) {
  const likeness = fault.replace(/(?<= < .* < .*) < .*|\d+/g, "");
  if (likenesses.has(likeness) && fault.includes("\n")) return;
  likenesses.add(likeness);
  console.log(`${target} ${index}: ${fault}`);
  if (!options.save) return;
  mkdirSync(options.save, { recursive: true });
  const file = join(options.save, `${target}-${options.seed}-${index}.json`);
  writeFileSync(file, `${JSON.stringify(input, null, 2)}\n`);
}

async function fuzz(supervisor, target) {
  const counts = { results: 0, refusals: 0, faults: 0, seconds: 0 };
  const all = Array(Number(options.count) * (TARGETS.get(target).perRound ?? 1)).keys();
  for (const index of options.only ? [options.only] : all) {
    const outcome = await supervisor.try(target, `${options.seed}/${target}/${index}`);
    const { input, isRefused, seconds } = outcome;
    const fault = outcome.fault ?? (seconds > MOST_SECONDS && `it takes ${Math.round(seconds)} s`);
    counts.seconds += seconds ?? 0;
    if (fault) report(target, index, fault, input);
    if (fault) counts.faults++;
    else counts[isRefused ? "refusals" : "results"]++;
  }
  const { results, refusals, faults } = counts;
  console.log(
    `${target}: ${results} results, ${refusals} named errors, ${faults} faults, ${Math.round(counts.seconds)} s`,
  );
  if (faults > 0) process.exitCode = 1;
}

const folder = mkdtempSync(join(tmpdir(), "pthfinder-fuzz-"));
const supervisor = new Supervisor(await bundleProduct(folder), PATIENCE);
try {
  for (const target of options.target) await fuzz(supervisor, target);
} finally {
  supervisor.stop();
  rmSync(folder, { recursive: true });
}
