import * as v from "valibot";
import { layoutOf } from "../../../environment/layout.ts";
import { VENV_CONFIG } from "../../../environment/pyvenv-cfg.ts";
import { findConfig, placeOf, type Config, type ConfigKind } from "../../config/config.ts";
import { tolerantToml } from "../../config/formats.ts";
import { patternRule } from "../../config/patterns.ts";
import { join, type Files } from "../../files.ts";
import type { PlanBuilder, Settings } from "../../plan/builder.ts";
import { findOnPath, interpreterRoots } from "../../plan/interpreter.ts";
import type { Tier } from "../../plan/plan.ts";
import type { Invocation, Module, Scope } from "../../profile.ts";
import { isInitFile } from "../module-names.ts";

const OWN_FILE = { format: tolerantToml, section: [], isShared: false };
const CONFIGS: ConfigKind[] = [
  { ...OWN_FILE, name: "pyrefly.toml" },
  { ...OWN_FILE, name: ".pyrefly.toml" },
  { name: "pyproject.toml", format: tolerantToml, section: ["tool", "pyrefly"], isShared: true },
];
/** With no config above it, one of these still marks the project's root. */
const MARKERS = ["pyproject.toml", "mypy.ini", "pyrightconfig.json"];

const STRINGS = v.array(v.string());
const KEYS = {
  "search-path": STRINGS,
  "site-package-path": STRINGS,
  "disable-search-path-heuristics": v.boolean(),
  "typeshed-path": v.string(),
  "python-version": v.string(),
  "python-platform": v.string(),
  "python-interpreter-path": v.string(),
  "python-interpreter": v.string(),
  "skip-interpreter-query": v.boolean(),
  "ignore-missing-imports": STRINGS,
  "replace-imports-with-any": STRINGS,
  errors: v.record(v.string(), v.union([v.boolean(), v.string()])),
};
const UNMODELLED = [
  "conda-environment",
  "fallback-python-interpreter-name",
  "build-system",
  "sub-config",
  "enabled-ignores",
  "permissive-ignores",
];

interface Project {
  builder: PlanBuilder;
  config: Config | undefined;
  settings: Settings<typeof KEYS>;
  /** Absent for a file with neither a config nor a marker above it. */
  root: string | undefined;
  /** Only a config or a marker makes it look for a venv. */
  seeksVenv: boolean;
}

/** In file mode each file takes the config above it, wherever it was imported from. */
export function scopeOf(files: Files, invocation: Invocation, module: Module): Scope {
  const isProject = invocation.mode === "project";
  const folders = files.foldersUp(isProject ? files.cwd : files.parent(module.file));
  const found = findConfig(files, folders, CONFIGS);
  const marked = folders.find((folder) => MARKERS.some((name) => files.isFile(join(folder, name))));
  const root = found.config?.folder ?? marked ?? (isProject ? files.cwd : undefined);
  const seeksVenv = (found.config ?? marked) !== undefined;
  const fallback = root === undefined ? fallbackFolders(folders, module) : [];

  function collect(builder: PlanBuilder): void {
    builder.adopt(found, root ?? fallback[0] ?? files.cwd);
    const config = found.config && withDashes(found.config);
    const project = { builder, config, settings: builder.settings(config, KEYS), root, seeksVenv };
    readOptions(project);
    addProject(project);
    for (const folder of fallback)
      builder.add("fallback", { folder, source: "ancestor", origin: "" });
    addListed(project, "installed", "site-package-path");
    addInterpreterPaths(project, invocation.python);
  }
  return { key: root ?? `above ${fallback[0]}`, collect };
}

/** For an imported file, the folder that its name starts from. */
function fallbackFolders(folders: string[], { file, name }: Module): string[] {
  if (!name) return folders;
  const depth = name.length - (isInitFile(file) ? 0 : 1);
  return folders.slice(depth, depth + 1);
}

/** Pyrefly still takes the older spelling of a key, with underscores. */
function withDashes(config: Config): Config {
  const entries = Object.entries(config.table).map(([key, value]) => [
    key.replaceAll("_", "-"),
    value,
  ]);
  return { ...config, table: Object.fromEntries(entries) };
}

function readOptions({ builder, config, settings }: Project): void {
  const { plan } = builder;
  builder.flagUnmodelled(config, UNMODELLED);
  builder.useVersion(
    settings["python-version"],
    "python-version",
    placeOf(config, "python-version"),
  );
  plan.platform = settings["python-platform"] ?? plan.platform;
  // Here the first pattern that matches decides.
  const rules = (patterns: string[] = []) =>
    patterns.map((each) => patternRule(each, "**")).reverse();
  plan.silencedModules = rules(settings["ignore-missing-imports"]);
  plan.options.replaced = rules(settings["replace-imports-with-any"]);
  plan.silencedCodes = Object.entries(settings.errors ?? {})
    .filter(([, level]) => level === false || level === "ignore")
    .map(([code]) => code);
}

function addListed(project: Project, tier: Tier, key: "search-path" | "site-package-path"): void {
  const { builder, config, settings, root = "" } = project;
  for (const path of settings[key] ?? []) {
    builder.addNamed(tier, builder.files.resolve(root, path), key, placeOf(config, key));
  }
}

function addProject(project: Project): void {
  const { builder, config, settings, root } = project;
  const { files } = builder;
  addListed(project, "project", "search-path");
  if (root !== undefined && !settings["disable-search-path-heuristics"]) {
    const src = join(root, "src");
    const flat = files.initOf(root) ? files.parent(root) : root;
    const folder = files.isFolder(src) ? src : flat;
    builder.add("project", { folder, source: folder === root ? "project" : "layout", origin: "" });
  }
  const origin = "typeshed-path";
  if (settings[origin] !== undefined) {
    const folder = join(files.resolve(root ?? "", settings[origin]), "stdlib");
    builder.add("stdlib", {
      folder,
      source: "custom-typeshed",
      origin,
      at: placeOf(config, origin),
    });
  }
  builder.addVendoredStdlib();
}

function addInterpreterPaths(project: Project, given: string | undefined): void {
  const { builder } = project;
  const interpreter = chooseInterpreter(project, given);
  if (interpreter === undefined) return;
  // Its script runs with the current directory on sys.path, where a json.py breaks it.
  const question = { interpreter, cwd: builder.files.cwd, program: "from json import dumps" };
  for (const root of interpreterRoots(builder, question, { keepsStdlib: false, isVital: false })) {
    builder.add("installed", root);
  }
}

function chooseInterpreter(project: Project, given: string | undefined): string | undefined {
  const { builder, config, settings, root } = project;
  const { files } = builder;
  const use = (...choice: Parameters<PlanBuilder["useEnvironment"]>) => {
    builder.useEnvironment(...choice);
    return choice[0];
  };
  const key = "python-interpreter-path";
  const configured = settings[key] ?? settings["python-interpreter"];
  if (given) return use(given, "flag", `--${key}`);
  if (settings["skip-interpreter-query"]) return use(undefined, "setting");
  if (configured)
    return use(files.resolve(root ?? "", configured), "setting", key, placeOf(config, key));

  const activated = files.variable("VIRTUAL_ENV");
  const active = activated && interpreterOf(builder, files.resolve(files.cwd, activated));
  if (active) return use(active, "variable", "VIRTUAL_ENV");
  if (files.variable("CONDA_PREFIX") && findOnPath(files, ["conda"])) {
    builder.recorder.gap({
      message: "Pyrefly would ask conda, which was taken to give no answer.",
    });
  }
  const nearby = root && project.seeksVenv ? nearbyInterpreter(builder, root) : undefined;
  return nearby ? use(nearby, "folder") : use(findOnPath(files, ["python3", "python"]), "PATH");
}

/** A venv of any name in the project's root, or else one of the usual names further up. */
function nearbyInterpreter(builder: PlanBuilder, root: string): string | undefined {
  const { files } = builder;
  const interpretersIn = (folder: string, names: string[]) =>
    names
      .map((name) => join(folder, name))
      .filter((prefix) => files.system.linkMetadata(prefix)?.kind === "directory")
      .flatMap((prefix) => interpreterOf(builder, prefix) ?? []);
  const [first, second] = interpretersIn(root, files.list(root));
  if (second) {
    const message = `Of several venvs, Pyrefly takes the first that the disk lists: here ${first}.`;
    builder.recorder.gap({ message });
  }
  return (
    first ?? files.foldersUp(root).flatMap((folder) => interpretersIn(folder, [".venv", "venv"]))[0]
  );
}

/** A symlink counts even if it leads nowhere. */
function interpreterOf({ files, context }: PlanBuilder, prefix: string): string | undefined {
  if (!files.isFile(join(prefix, VENV_CONFIG))) return undefined;
  const python = files.resolve(prefix, layoutOf(prefix, context.installation).interpreter);
  return [python, `${python}3`].find((path) => files.system.linkMetadata(path));
}
