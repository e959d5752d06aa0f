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
    python: { type: "string" },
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
  const masked = json
    // The simulated shell speaks as an interactive one does.
    .replaceAll("/bin/bash: line 1:", "bash:")
    .replace(/0x[\da-f]{6,}/gi, "0x…")
    // Wine words the system's errors in its own way.
    .replace(/(\[WinError \d+\]|DLL load failed while importing \w+:)[^:"\\]*/g, "$1");
  return JSON.parse(masked);
}

/** The first line or item in which two values differ, from each side. */
function firstDifference(...values) {
  const [real, ours] = values.map((value) => {
    if (Array.isArray(value)) return value;
    if (typeof value !== "object") return String(value).split("\n");
    return Object.entries(value)
      .map((entry) => JSON.stringify(entry))
      .sort();
  });
  const index = [...real, undefined].findIndex((item, at) => item !== ours[at]);
  return `  real: ${real[index] ?? "(nothing)"}\n  ours: ${ours[index] ?? "(nothing)"}`;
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

async function saveShrunk(name, scenario, field) {
  const small = await shrink(scenario, async (candidate) => {
    const difference = await compare(candidate);
    return difference.verdict === "silent" && difference.field === field;
  });
  const difference = await compare(small);
  mkdirSync(options.save, { recursive: true });
  const json = JSON.stringify({ ...small, difference }, null, 2);
  writeFileSync(join(options.save, `${name}.json`), `${json}\n`);
}

const counts = { exact: 0, exactWithGap: 0, declared: 0, silent: 0 };
const likenesses = new Set();
const first = Number(options.first);
for (let index = first; index < first + Number(options.count); index++) {
  const scenario = generate(options.seed, index, options.platform, options.python);
  const { verdict, hasGap, field, real, ours } = await compare(scenario);
  counts[verdict]++;
  if (hasGap) counts.exactWithGap++;
  if (verdict !== "silent") continue;
  const excerpt = firstDifference(real, ours);
  console.log(`scenario ${index} on ${scenario.python} differs in ${field}\n${excerpt}`);
  // Shrinking is slow, so differences that look alike are saved once.
  const likeness = excerpt.replace(/'[^']*'|\S*[/\d]\S*/g, "");
  const isNew = !likenesses.has(likeness);
  likenesses.add(likeness);
  if (options.save && isNew) await saveShrunk(`${options.seed}-${index}`, scenario, field);
}
console.log(
  `seed ${options.seed}: ${counts.exact} exact (${counts.exactWithGap} of them with a gap), ` +
    `${counts.declared} differ with a gap, ${counts.silent} differ in silence`,
);
process.exitCode = counts.silent === 0 ? 0 : 1;
