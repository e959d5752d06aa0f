import type { Describers, Description } from "../step.ts";
import { code, path, text, type Text } from "../text.ts";

export type ImportMode = "prepend" | "append" | "importlib";

export type RootReason = "config" | "option" | "setup-py" | "common-folder";

/** pytest's way to the import of each test file. */
export type PytestEvent =
  | { kind: "pytest"; asModule: boolean; firstEntry: string }
  | { kind: "pytest-rootdir"; rootdir: string; reason: RootReason; config: string | undefined }
  | { kind: "pytest-addopts"; options: string[]; source: string }
  | { kind: "pytest-pythonpath"; folders: string[]; phase: "add" | "remove" }
  | { kind: "pytest-plugin"; module: string; source: string }
  | { kind: "pytest-file"; file: string; role: "conftest" | "test"; outcome?: FileOutcome }
  | {
      kind: "pytest-name";
      module: string;
      root: string;
      inPackage: boolean;
      mode: ImportMode;
      inserted: boolean;
    }
  | { kind: "pytest-mismatch"; module: string; wanted: string; found: string }
  | { kind: "pytest-collected"; tests: number; errors: number };

export type FileOutcome = "imported" | "skipped" | "failed";

const FILE_TONES: Record<FileOutcome, Description["tone"]> = {
  imported: "success",
  skipped: "skipped",
  failed: "error",
};

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function rootCause(reason: RootReason, config = ""): Text {
  const causes: Record<RootReason, Text> = {
    config: text`it holds ${path(config)}`,
    option: text`${code("--rootdir")} names it`,
    "setup-py": text`it holds a setup.py, and there is no configuration file`,
    "common-folder": text`there is no configuration file or setup.py to mark another`,
  };
  return causes[reason];
}

function pathEffect(mode: ImportMode, root: string, inserted: boolean): Text {
  if (mode === "importlib")
    return text`In importlib mode it loads the file directly, and leaves sys.path alone.`;
  if (!inserted) return text`${path(root)} is on sys.path already.`;
  const end = mode === "prepend" ? "front" : "end";
  return text`In ${mode} mode it puts ${path(root)} at the ${end} of sys.path.`;
}

export const pytestDescribers: Describers<PytestEvent> = {
  pytest: ({ asModule, firstEntry }) => ({
    title: text`Start pytest (a model)`,
    sentence: asModule
      ? text`${code("python -m pytest")} has the current directory first on sys.path, which the bare ${code("pytest")} command has not. This model imports the tests and does not run them.`
      : text`sys.path starts with ${path(firstEntry)}; only ${code("python -m pytest")} would add the current directory. This model imports the tests and does not run them.`,
    tone: "neutral",
  }),
  "pytest-rootdir": ({ rootdir, reason, config }) => ({
    title: text`rootdir is ${path(rootdir)}`,
    sentence: text`The rootdir is ${path(rootdir)}, since ${rootCause(reason, config)}. Being the rootdir does not put a folder on sys.path.`,
    tone: "neutral",
    ...(reason === "config" && { verdict: "sets the rootdir" }),
  }),
  "pytest-addopts": ({ options, source }) => ({
    title: text`Add ${code(options.join(" "))}`,
    sentence: text`${code(source)} puts ${code(options.join(" "))} ahead of the options on the command line.`,
    tone: "neutral",
  }),
  "pytest-pythonpath": ({ folders, phase }) => {
    const list = folders.flatMap((folder, index) => [index > 0 ? ", " : "", path(folder)]);
    return {
      title: text`${code("pythonpath")} ${phase}s ${list}`,
      sentence:
        phase === "add"
          ? text`The ${code("pythonpath")} setting puts ${list} at the front of sys.path.`
          : text`Before it exits, pytest takes ${list} off sys.path again.`,
      tone: phase === "add" ? "success" : "neutral",
    };
  },
  "pytest-plugin": ({ module, source }) => ({
    title: text`Plugin ${code(module)}`,
    sentence: text`pytest imports ${code(module)} as a plugin, because ${source} names it.`,
    tone: "neutral",
  }),
  "pytest-file": ({ file, role, outcome = "failed" }) => ({
    title: text`${role === "test" ? "Collect" : "Load"} ${path(file)}`,
    sentence:
      role === "test"
        ? text`pytest imports ${path(file)} to find the tests in it.`
        : text`pytest imports ${path(file)} before any test in that folder or below it, by the same rule as a test file.`,
    tone: FILE_TONES[outcome],
    verdict: outcome,
  }),
  "pytest-name": ({ module, root, inPackage, mode, inserted }) => {
    const why = inPackage
      ? text`counting from ${path(root)}, the folder above its top package`
      : text`as its folder has no ${code("__init__.py")}`;
    return {
      title: inserted ? text`Add ${path(root)} to sys.path` : text`Name it ${code(module)}`,
      sentence: text`pytest names the module ${code(module)}, ${why}. ${pathEffect(mode, root, inserted)}`,
      tone: inserted ? "success" : "neutral",
    };
  },
  "pytest-mismatch": ({ module, wanted, found }) => ({
    title: text`${code(module)} is another file`,
    sentence: text`Importing ${code(module)} gave ${path(found)}, not ${path(wanted)}. Two files cannot share a module name: add ${code("__init__.py")} files, rename one, or use importlib mode.`,
    tone: "error",
    verdict: "import file mismatch",
  }),
  "pytest-collected": ({ tests, errors }) => ({
    title: text`${counted(tests, "test")} collected${errors > 0 ? `, ${counted(errors, "error")}` : ""}`,
    sentence: text`pytest found ${counted(tests, "test")}, with ${counted(errors, "error")}. This model stops here, where the real one would run them.`,
    tone: errors > 0 ? "error" : "success",
  }),
};
