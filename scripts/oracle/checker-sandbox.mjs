// Asks a real checker where each import of the entry file lands. Every Python file gets a variable
// of a class of its own, and the entry file reveals that variable's type for each import. A module
// that resolves and lacks the variable is "outside": a bundled stub, or a namespace package.
import { realpathSync } from "node:fs";
import { posix } from "node:path";
import { oraclePath, runOnCPython } from "./sandbox.mjs";

const MISSING_MARKER = /attribute|no member|unknown import symbol/i;
const TROUBLE_WITH_IMPORT = /import|stubs|ModuleSource|missing-source|attr|^misc/i;

const TOOLS = {
  ty: {
    command: (python) => `ty check --output-format concise ${option("--python", python)}`,
    line: /^(?<file>\S+?):(?<line>\d+):\d+: \w+\[(?<code>.+?)\] (?<text>.*)/gm,
    finished: /^(Found \d+|All checks)/m,
  },
  pyright: {
    command: (python) => `node $ROOT/node_modules/pyright ${option("--pythonpath", python)}`,
    line: /^ +(?<file>\S+?):(?<line>\d+):\d+ - (?<text>.*?(?:\n {4}.*?)*?)(?: \((?<code>report\w+)\))?$/gm,
    finished: /^\d+ errors?,/m,
  },
  mypy: {
    command(python, { python: version, files }) {
      const sets = (key) => Object.values(files).some((text) => String(text).includes(key));
      const fallback = sets("python_executable") ? undefined : "$(command -v python)";
      const flags = option("--python-version", sets("python_version") ? undefined : version);
      return `mypy ${flags} ${option("--python-executable", python ?? fallback)}`;
    },
    wholeProject: ".",
    line: /^(?<file>\S+?):(?<line>\d+): (?<text>.*?)(?: {2}\[(?<code>[\w-]+)\])?$/gm,
    finished: /^(Success|Found .*\(checked)/m,
  },
  pyrefly: {
    command: (python) =>
      `pyrefly check --output-format min-text --min-severity info ${option("--python-interpreter-path", python)}`,
    line: /^ *[A-Z]+ (?<file>\S+?):(?<line>\d+):\S+ (?<text>.*) \[(?<code>[\w-]+)\]$/gm,
    finished: /INFO \d+ (error|diagnostic)/,
  },
};

function option(flag, value) {
  return value ? `${flag} ${value}` : "";
}

/** Cases write one import a line, and `from P import value` where no submodule is meant. */
function importsIn(source) {
  return source.split("\n").flatMap((text, index) => {
    const [, parent, name] = /^\s*(?:from (\S+) )?import ([\w.]+)/.exec(text) ?? [];
    if (!name) return [];
    const [line, alias] = [index + 1, `_seen${index}`];
    if (name === "value") {
      const probe = `from ${parent} import WHERE as ${alias}; reveal_type(${alias})`;
      return [{ module: parent, line, probe }];
    }
    const module = parent ? parent.replace(/\w$/, "$&.") + name : name;
    const statement = `${parent ? `from ${parent} ` : ""}import ${name} as ${alias}`;
    return [{ module, line, probe: `${statement}; reveal_type(${alias}.WHERE)` }];
  });
}

function diagnose(checker, scenario, check) {
  const tool = TOOLS[checker];
  const root = realpathSync(oraclePath("checkers"));
  const file = posix.relative(scenario.cwd, check.file);
  const target = check.mode === "project" ? (tool.wholeProject ?? "") : file;
  const start = tool.command(check.python, scenario);
  const command = `ROOT=${root}; ${root}/env/bin/${start} ${target} 2>&1 3>&-`;
  const { stdout } = runOnCPython({ ...scenario, command }, { shared: [root] });
  const reports = [...stdout.matchAll(tool.line)]
    .map(({ groups }) => ({ ...groups, line: Number(groups.line) }))
    .filter((report) => posix.resolve(scenario.cwd, report.file) === check.file);
  return { reports, stdout, finished: tool.finished.test(stdout) };
}

/** The answers as [importer, module, answer], or none if the tool stopped with an error. */
export function askChecker(checker, scenario, check) {
  const source = scenario.files[check.file];
  const imports = importsIn(source);
  const files = { ...scenario.files };
  const marked = Object.keys(files).filter((path) => /\.pyi?$/.test(path) && !files[path].symlink);
  for (const [index, path] of marked.entries()) {
    files[path] += `\nclass At${index}: ...\nvalue = 1\nWHERE: At${index} = At${index}()\n`;
  }
  const firstProbe = files[check.file].split("\n").length;
  files[check.file] += imports.map(({ probe }) => `${probe}\n`).join("");

  const { reports, stdout, finished } = diagnose(checker, { ...scenario, files }, check);
  if (!finished) return { stdout };
  const answers = imports.map(({ module, line }, index) => {
    const probed = reports.filter((report) => report.line === firstProbe + index);
    const marker = /\bAt(\d+)/.exec(probed.map(({ text }) => text).join())?.[1];
    const lacksMarker = ({ text, code }) =>
      text.includes("WHERE") && MISSING_MARKER.test(`${text} ${code}`);
    const place = marked[marker] ?? (probed.some(lacksMarker) ? "outside" : "none");
    const own = reports.filter((report) => report.line === line && !/\Wvalue\W/.test(report.text));
    const code = own.find((report) => TROUBLE_WITH_IMPORT.test(report.code ?? ""))?.code;
    return [check.file, module, code ? `${place} ${code}` : place];
  });
  return { answers, stdout };
}
