import { CACHE } from "../../corpus/cache.mjs";
import { IMPORTS, projectIn, pthfinder, pythonOf, start } from "../../corpus/packages/venvs.mjs";
import { duration, median, rounded } from "../table.mjs";

const SLOW_IMPORT_MS = 200;
const TIMES_SLOWER = 2;
const ROUNDS = 3;

/** The three take turns, so that a slow spell of the machine falls on all of them. */
function timesOf(name, python, cwd) {
  const times = { real: [], explain: [], share: [] };
  for (let round = 0; round < ROUNDS; round++) {
    times.real.push(start(python, ["-c", `import ${name}`], cwd).ms);
    for (const command of ["explain", "share"]) {
      times[command].push(pthfinder([command, name, "--python", python], cwd).ms);
    }
  }
  return times;
}

/** `explain` and `share` beside really importing, over the corpus's slow imports. */
export function realPackages() {
  const cwd = projectIn(CACHE);
  const total = { real: 0, explain: 0, share: 0 };
  let count = 0;
  for (const [venv, names] of Object.entries(IMPORTS)) {
    const python = pythonOf(CACHE, venv);
    for (const name of names.split(" ")) {
      if (start(python, ["-c", `import ${name}`], cwd).ms < SLOW_IMPORT_MS) continue;
      const times = timesOf(name, python, cwd);
      if (median(times.real) < SLOW_IMPORT_MS) continue;
      count++;
      for (const kind of Object.keys(total)) total[kind] += median(times[kind]);
    }
  }
  const row = (measure, ours, peerName, peer) => ({
    measure,
    target: `${TIMES_SLOWER}× the peer`,
    figure: `${duration(ours)}, ${rounded(ours / peer)}×`,
    peer: `${peerName}: ${duration(peer)}`,
    share: ours / peer / TIMES_SLOWER,
  });
  return [
    row(
      `\`explain\`, total of ${count} slow imports`,
      total.explain,
      "really importing",
      total.real,
    ),
    row("`share`, total of the same", total.share, "`explain`", total.explain),
  ];
}
