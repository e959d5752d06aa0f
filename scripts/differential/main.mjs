// Holds the built library against real interpreters on generated scenarios: see DEVELOPERS.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { observe, ownFrames } from "../oracle/observe.mjs";
import { runOnCPython } from "../oracle/sandbox.mjs";
import { runUnderWine } from "../oracle/wine.mjs";
import { generate } from "./generate.mjs";
import { shrink } from "./shrink.mjs";

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "1000" },
    first: { type: "string", default: "0" },
    platform: { type: "string", default: "linux" },
    save: { type: "string" },
    library: { type: "string", default: "dist/node/index.js" },
  },
});
const { run } = await import(pathToFileURL(resolve(options.library)).href);

const runReal = options.platform === "windows" ? runUnderWine : runOnCPython;

function comparable(result, scenario) {
  const json = JSON.stringify({
    ...observe(result, scenario),
    frames: ownFrames(result, scenario),
  });
  return JSON.parse(json.replace(/0x[\da-f]{6,}/gi, "0x…"));
}

/** "exact", "declared" (it differs, and has a gap that says it may) or "silent". */
async function compare(scenario) {
  const real = comparable(runReal(scenario), scenario);
  let result;
  try {
    result = await run(scenario);
  } catch (error) {
    return { verdict: "silent", field: "crash", real: real.exitCode, ours: error.stack };
  }
  const ours = comparable(result, scenario);
  const field = Object.keys(real).find((key) => !isDeepStrictEqual(real[key], ours[key]));
  const hasGap = result.gaps.length > 0;
  if (!field) return { verdict: "exact", hasGap };
  return { verdict: hasGap ? "declared" : "silent", field, real: real[field], ours: ours[field] };
}

async function saveShrunk(name, scenario) {
  const isSilent = async (candidate) => (await compare(candidate)).verdict === "silent";
  const small = await shrink(scenario, isSilent);
  const difference = await compare(small);
  mkdirSync(options.save, { recursive: true });
  const json = JSON.stringify({ ...small, difference }, null, 2);
  writeFileSync(join(options.save, `${name}.json`), `${json}\n`);
}

const counts = { exact: 0, exactWithGap: 0, declared: 0, silent: 0 };
const first = Number(options.first);
for (let index = first; index < first + Number(options.count); index++) {
  const scenario = generate(options.seed, index, options.platform);
  const { verdict, hasGap, field } = await compare(scenario);
  counts[verdict]++;
  if (hasGap) counts.exactWithGap++;
  if (verdict !== "silent") continue;
  console.log(`scenario ${index} on ${scenario.python} differs in ${field}`);
  if (options.save) await saveShrunk(`${options.seed}-${index}`, scenario);
}
console.log(
  `seed ${options.seed}: ${counts.exact} exact (${counts.exactWithGap} of them with a gap), ` +
    `${counts.declared} differ with a gap, ${counts.silent} differ in silence`,
);
process.exitCode = counts.silent === 0 ? 0 : 1;
