// Records test/conformance again from the real interpreters: npm run record -- [GROUP...]
import { isDeepStrictEqual, parseArgs } from "node:util";
import { observe, observeLike } from "./observe.mjs";
import { groupNames, readGroup, writeGroup } from "./recordings.mjs";
import { runOnCPython } from "./sandbox.mjs";
import { runUnderWine } from "./wine.mjs";

const { values, positionals } = parseArgs({
  options: { match: { type: "string", default: "" } },
  allowPositionals: true,
});

function record({ scenario, expected }) {
  const runReal = scenario.platform === "windows" ? runUnderWine : runOnCPython;
  const result = runReal(scenario, { readFiles: Boolean(scenario.setup) });
  const namesItsSubjects = expected && "modulesInclude" in expected;
  return namesItsSubjects ? observeLike(expected, result, scenario) : observe(result, scenario);
}

for (const group of positionals.length > 0 ? positionals : groupNames()) {
  const rows = readGroup(group);
  const chosen = rows.filter(({ name }) => name.includes(values.match));
  for (const row of chosen) {
    const expected = record(row);
    if (isDeepStrictEqual(expected, row.expected)) continue;
    console.log(`  changed: ${row.name} on ${row.scenario.python}`);
    row.expected = expected;
  }
  writeGroup(group, rows);
  console.log(`${group}: recorded ${chosen.length} of ${rows.length}`);
}
