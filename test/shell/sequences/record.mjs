// Runs each sequence on the real tools, and writes what they did to recorded.json:
//   node test/shell/sequences/record.mjs [TEXT]
// With TEXT, only the sequences whose names contain it are recorded again.
import fs from "node:fs";
import { runOnCPython } from "../../../scripts/oracle/sandbox.mjs";
import { outcomeOf } from "./outcome.mjs";
import { sequences } from "./sequences.mjs";

const OUTPUT = new URL("recorded.json", import.meta.url);
const wanted = process.argv[2];
const recorded = wanted ? JSON.parse(fs.readFileSync(OUTPUT, "utf8")) : {};
for (const [name, scenario] of sequences) {
  if (!name.includes(wanted ?? "")) continue;
  try {
    recorded[name] = outcomeOf(scenario, runOnCPython(scenario));
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
fs.writeFileSync(OUTPUT, `${JSON.stringify(recorded, null, 2)}\n`);
