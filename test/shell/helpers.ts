import { Machine } from "../../src/engine/machine.ts";
import { tryLine } from "../../src/engine/terminal.ts";
import { expandFolders } from "../../src/scenario/entries.ts";
import { plainText } from "../../src/trace/text.ts";

export const SITE = "/repo/.venv/lib/python3.13/site-packages";
export const VENV = "python -m venv .venv && source .venv/bin/activate";

/** A scenario with these files; a relative path is under its directory. */
export function scenarioWith(files = {}, fields = {}) {
  const cwd = fields.platform === "windows" ? "C:/repo" : "/repo";
  const placed = Object.entries(files).map(([path, entry]) => [
    /^(\/|C:)/.test(path) ? path : `${cwd}/${path}`,
    entry,
  ]);
  const base = { version: 1, python: "3.13", platform: "linux", cwd, command: "" };
  return { ...base, files: { [cwd]: { dir: true }, ...Object.fromEntries(placed) }, ...fields };
}

export function pyproject(backend = "setuptools.build_meta", rest = "", name = "mylib") {
  const system = `[build-system]\nrequires = []\nbuild-backend = "${backend}"\n`;
  return `${system}[project]\nname = "${name}"\nversion = "0.1.0"\ndescription = "A demo"\n${rest}`;
}

/** A terminal over a machine: `type` runs a line and keeps what it did. */
export function terminalWith(files = {}, fields = {}) {
  const scenario = scenarioWith(files, fields);
  const machine = new Machine(scenario);
  const tree = expandFolders(scenario.files);
  let locals = [];

  async function type(line) {
    const result = await tryLine(machine, line, locals);
    machine.apply(result.changes);
    machine.settings = result.after;
    locals = result.locals;
    for (const { path, after } of result.changes) {
      if (after === undefined) tree.delete(path);
      else tree.set(path, after);
    }
    const textOf = (wanted) =>
      result.output.map(({ stream, text }) => (stream === wanted ? text : "")).join("");
    const notes = result.notes.map(plainText).join("\n");
    return { ...result, notes, stdout: textOf("stdout"), stderr: textOf("stderr") };
  }

  /** Runs a line that must succeed, and gives what it printed. */
  async function ok(line) {
    const { exitCode, stdout, stderr } = await type(line);
    if (exitCode !== 0) throw new Error(`${line}: ${stderr}`);
    return stdout;
  }
  return { machine, tree, type, ok };
}
