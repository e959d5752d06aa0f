// Records test/checkers again from the real tools:
//   node scripts/oracle/checker-record.mjs [--match TEXT] [GROUP...]
// An answer that the sandbox cannot see, or sees less exactly, is kept.
import { parseArgs } from "node:util";
import * as cases from "./checker-cases.mjs";
import { askChecker } from "./checker-sandbox.mjs";

const { values, positionals } = parseArgs({
  options: { match: { type: "string", default: "" } },
  allowPositionals: true,
});

function merge(name, checker, before, seen) {
  const answers = new Map(before.map((row) => [`${row[0]} ${row[1]}`, row]));
  for (const row of seen) {
    const key = `${row[0]} ${row[1]}`;
    const old = answers.get(key)?.[2];
    if (old && cases.isCompatible(row[2], old)) continue;
    if (old) console.log(`  changed: ${name}, ${checker}, ${row[1]}: ${old} -> ${row[2]}`);
    answers.set(key, row);
  }
  return [...answers.values()];
}

function record(name, recorded) {
  const lists = {};
  const stopped = [];
  for (const checker of cases.CHECKERS) {
    const { answers } = askChecker(checker, cases.scenarioOf(recorded), recorded.check);
    if (answers) lists[checker] = merge(name, checker, cases.answersOf(recorded, checker), answers);
    else stopped.push(checker);
  }
  const stops = stopped.length > 0 ? stopped.join(" ") : undefined;
  return { ...recorded, stops, imports: cases.tabulate(lists) };
}

for (const group of positionals.length > 0 ? positionals : cases.groupNames()) {
  const all = cases.readCases(group);
  for (const name of Object.keys(all).filter((each) => each.includes(values.match))) {
    all[name] = record(name, all[name]);
  }
  cases.writeCases(group, all);
}
