import { stringify } from "smol-toml";
import { formatIni, INI_RULES, parseIni } from "../environment/ini.ts";
import { baseInstallation } from "../environment/layout.ts";
import { parseVenvConfig } from "../environment/pyvenv-cfg.ts";
import { canonicalName } from "../packaging/project/names.ts";
import { requirementName } from "../packaging/project/requirement.ts";
import { nameOf } from "../system/tree-paths.ts";
import { lines } from "../util/lines.ts";
import { pytestOptions } from "./command.ts";
import { missingListedIn } from "./dependencies.ts";
import type { Draft } from "./draft.ts";
import { type Table, isTable } from "../environment/table.ts";
import { parseToml } from "../environment/toml.ts";
import { LIMITS } from "../scenario/limits.ts";

// The settings that bear on importing. No other key of these files reaches a link.

const PYTEST_KEYS = [
  "pythonpath",
  "testpaths",
  "python_files",
  "norecursedirs",
  "consider_namespace_packages",
  "addopts",
];

const TOML_KEYS = [
  "build-system.build-backend",
  "project.name",
  "project.version",
  "tool.setuptools.packages",
  "tool.setuptools.package-dir",
  "tool.setuptools.py-modules",
  "tool.hatch.build.targets.wheel.packages",
  "tool.flit.module",
  "tool.poetry.name",
  "tool.poetry.version",
  "tool.poetry.packages",
  "tool.pdm.build.package-dir",
  "tool.uv.build-backend.module-name",
  "tool.uv.build-backend.module-root",
  "tool.uv.build-backend.namespace",
  ...["pytest", "tool.pytest", "tool.pytest.ini_options"].flatMap((table) =>
    PYTEST_KEYS.map((key) => `${table}.${key}`),
  ),
];

const DEPENDENCY_LIST =
  /^((project|tool\.poetry(\.group\.[^.]+)?)\.dependencies|(project\.optional-dependencies|dependency-groups)\.[^.]+)$/;
const ABOVE_DEPENDENCY_LIST =
  /^(project\.optional-dependencies|dependency-groups|tool\.poetry\.group(\.[^.]+)?)$/;

const INI_KEYS: Record<string, string[]> = {
  metadata: ["name"],
  options: ["packages", "package_dir", "py_modules"],
  "options.packages.find": ["where", "include", "exclude"],
  pytest: PYTEST_KEYS,
  "tool:pytest": PYTEST_KEYS,
};

const VENV_KEYS = /^(home|include-system-site-packages|version)$/;

/** What a link holds of a settings file, or nothing if the file is not one. */
export function settingsFile(draft: Draft, file: string): string | undefined {
  const name = nameOf(file);
  const text = () => draft.subject.disk.text(file);
  const missing = missingListedIn(draft.subject, file);
  if (name === "pyvenv.cfg") return venvConfig(draft, text());
  if (/^(pyproject|\.?pytest)\.toml$/.test(name)) return tomlSettings(draft, text(), missing);
  if (/^(setup\.cfg|tox\.ini|\.?pytest\.ini)$/.test(name)) return iniSettings(draft, text());
  return missing.length > 0 ? lines(missing) : undefined;
}

function venvConfig({ subject }: Draft, text: string): string {
  const { snapshot, disk } = subject.context;
  const { installation } = snapshot;
  const baseHome = disk.system.paths.dirname(baseInstallation(installation).executable);
  const settings = parseVenvConfig(text).filter(({ key }) => VENV_KEYS.test(key));
  const kept = settings.map(({ key, value }) => {
    if (key !== "home") return `${key} = ${/^[\w.]*/.exec(value)?.[0]}`;
    return `home = ${installation.real ? baseHome : subject.hide.path(value)}`;
  });
  return lines(kept);
}

function keptValue(draft: Draft, key: string, value: unknown): unknown {
  if (key === "addopts") {
    const words = [value].flat().flatMap((part) => String(part).split(/\s+/));
    const options = pytestOptions(draft, words);
    return Array.isArray(value) ? options : options.join(" ");
  }
  const hidden = (_: string, part: unknown) =>
    typeof part === "string" ? draft.subject.hide.path(part) : part;
  return JSON.parse(JSON.stringify(value), hidden);
}

/** A list or a Poetry table with only the names of the missing packages, if it has any. */
function keptDependencies(list: unknown, missing: string[]): unknown {
  const items = isTable(list) ? Object.keys(list) : [list].flat();
  const names = items.flatMap((item) => (typeof item === "string" ? requirementName(item) : []));
  const kept = names.filter((name) => missing.includes(canonicalName(name)));
  if (kept.length === 0) return undefined;
  return isTable(list) ? Object.fromEntries(kept.map((name) => [name, "*"])) : kept;
}

function tomlSettings(draft: Draft, text: string, missing: string[]): string {
  const pick = (table: Table, above: string): Table => {
    const kept = Object.entries(table).flatMap(([key, value]) => {
      const path = above + key;
      if (TOML_KEYS.includes(path)) return [[key, keptValue(draft, key, value)]];
      const dependencies = DEPENDENCY_LIST.test(path) && keptDependencies(value, missing);
      if (dependencies) return [[key, dependencies]];
      const leadsOn =
        ABOVE_DEPENDENCY_LIST.test(path) ||
        TOML_KEYS.some((wanted) => wanted.startsWith(`${path}.`));
      const inner = leadsOn && isTable(value) ? pick(value, `${path}.`) : {};
      const isKept = Object.keys(inner).length > 0 || (leadsOn && key === "ini_options");
      return isKept ? [[key, inner]] : [];
    });
    return Object.fromEntries(kept);
  };
  const parsed = parseToml(text.slice(0, LIMITS.configSize));
  if ("error" in parsed) return "";
  const kept = pick(parsed.table, "");
  // Without these the project could not be installed again.
  if (kept["build-system"]) kept["build-system"] = { requires: [], ...kept["build-system"] };
  if (kept.project) kept.project = { version: "0", ...kept.project };
  return stringify(kept);
}

function iniSettings(draft: Draft, text: string): string {
  const parsed = parseIni(text, INI_RULES.setuptools);
  if ("error" in parsed) return "";
  const sections = [...parsed.sections].map(([section, values]) => {
    const keys = Object.hasOwn(INI_KEYS, section) ? INI_KEYS[section] : undefined;
    const textOf = (key: string, value: string) =>
      String(keptValue(draft, key, value)).replaceAll("\n", "\n  ");
    const wanted = [...values].filter(([key]) => keys?.includes(key));
    const kept = wanted.map(([key, value]) => [key, textOf(key, value)] as const);
    return [section, new Map(kept)] as const;
  });
  return formatIni(new Map(sections));
}
