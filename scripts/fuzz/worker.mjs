// Makes and feeds the inputs that the supervisor names. It may be killed at any time.
import { pathToFileURL } from "node:url";
import { Random } from "../differential/random.mjs";
import { faultOf } from "./faults.mjs";
import { TARGETS } from "./targets.mjs";

const product = await import(pathToFileURL(process.argv[2]).href);
const tell = (message) => new Promise((resolve) => process.send(message, resolve));

process.on("message", async ({ target, name }) => {
  const { make, feed } = TARGETS.get(target);
  const input = make(new Random(name), product);
  await tell({ input });
  const start = process.cpuUsage();
  const outcome = await faultOf((given) => feed(given, product), input);
  await tell({ outcome: { ...outcome, seconds: process.cpuUsage(start).user / 1e6 } });
});
