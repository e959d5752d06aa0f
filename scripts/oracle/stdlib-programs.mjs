// A program's recording holds the output of every version. A line that only some versions print
// starts with their minor numbers, as in `9,10| text`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { VERSIONS } from "./versions.mjs";

const FOLDER = new URL("../../test/runtime/stdlib/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FOLDER), "utf8");

export const MINORS = VERSIONS.map((version) => Number(version.slice("3.".length)));

export function programNames() {
  return readdirSync(new URL("programs/", FOLDER)).map((file) => file.replace(/\.py$/, ""));
}

export function scenarioFor(name, minor) {
  return {
    version: 1,
    python: `3.${minor}`,
    platform: "linux",
    cwd: "/repo",
    files: { "/repo/main.py": read(`programs/${name}.py`), "/repo/show.py": read("show.py") },
    command: "python main.py",
  };
}

export function readOutput(name, minor) {
  const lines = read(`recorded/${name}.txt`).split(/(?<=\n)/);
  const own = lines.map((line) => {
    const [, minors, text] = /^([\d,]*)\| (.*)/s.exec(line);
    return minors === "" || minors.split(",").includes(`${minor}`) ? text : "";
  });
  return own.join("");
}

/** `outputs` is in the order of `MINORS`. */
export function writeOutputs(name, outputs) {
  const versions = outputs.map((output) => output.split(/(?<=\n)/));
  let recording = "";
  while (versions.some((lines) => lines.length > 0)) {
    const next = versions.map((lines) => lines.shift());
    for (const line of new Set(next.filter(Boolean))) {
      const minors = MINORS.filter((_, index) => next[index] === line);
      recording += `${minors.length === MINORS.length ? "" : minors}| ${line}`;
    }
  }
  writeFileSync(new URL(`recorded/${name}.txt`, FOLDER), recording);
}
