// Records what real CPythons print for each small program in a folder:
//   ORACLES=... node scripts/record-programs.mjs test/python/programs
// Interpreters are found at $ORACLES/py3.X/bin/python. Each NAME.py gets recorded/NAME.txt.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VERSIONS } from "./oracle/versions.mjs";

const [folder, ...only] = process.argv.slice(2);
if (!folder || !process.env.ORACLES) {
  console.error("Usage: ORACLES=DIR node scripts/record-programs.mjs FOLDER [NAME.py ...]");
  process.exit(2);
}

/** The program's output, then the last line of its traceback if it fails. */
function record(version, program) {
  const python = join(process.env.ORACLES, `py${version}`, "bin", "python");
  const options = { cwd: folder, encoding: "utf8", env: { LANG: "C.UTF-8" } };
  const { error, status, stdout, stderr } = spawnSync(python, ["-I", "-B", program], options);
  if (error) throw error;
  return status === 0 ? stdout : `${stdout}!!! ${stderr.trimEnd().split("\n").at(-1)}\n`;
}

mkdirSync(join(folder, "recorded"), { recursive: true });
const programs = only.length ? only : readdirSync(folder).filter((name) => name.endsWith(".py"));
for (const program of programs) {
  const versionsByOutput = new Map();
  for (const version of VERSIONS) {
    const output = record(version, program);
    versionsByOutput.set(output, [...(versionsByOutput.get(output) ?? []), version]);
  }
  const sections = [...versionsByOutput].map(([output, all]) => `=== ${all.join(" ")}\n${output}`);
  writeFileSync(join(folder, "recorded", program.replace(/\.py$/, ".txt")), sections.join(""));
}
