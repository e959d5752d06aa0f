// Prints what `run()` costs on each of the projects that its argument describes.
import { GCProfiler, getHeapStatistics } from "node:v8";
import { run } from "../../dist/node/index.js";
import { project } from "./inputs.mjs";
import { median } from "./table.mjs";

const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;

async function cost(scenario) {
  globalThis.gc();
  const collections = new GCProfiler();
  collections.start();
  const [start, heap] = [performance.now(), getHeapStatistics().used_heap_size];
  const { stdout, stderr } = await run(scenario);
  const ms = performance.now() - start;
  let bytes = getHeapStatistics().used_heap_size - heap;
  for (const { beforeGC, afterGC } of collections.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  if (stdout !== "done\n") throw new Error(`The program did not finish: ${stderr}`);
  return { ms, bytes };
}

const cases = JSON.parse(process.argv[2]).map((shape) => ({ scenario: project(shape), costs: [] }));
for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
  for (const { scenario, costs } of cases) costs.push(await cost(scenario));
}
const warm = (costs, key) => median(costs.slice(WARM_UP_ROUNDS).map((each) => each[key]));
const medians = cases.map(({ costs }) => ({ ms: warm(costs, "ms"), bytes: warm(costs, "bytes") }));
console.log(JSON.stringify(medians));
