import type { Config } from "./config.ts";
import type { IniSections } from "../../environment/ini.ts";
import { canonicalName } from "./names.ts";
import { withExtra } from "./requirement.ts";

/** What a project says about itself, as far as it bears on installing and importing. */
export interface Metadata {
  name: string;
  version: string;
  summary?: string;
  requiresPython?: string;
  dependencies: string[];
  extras: Map<string, string[]>;
  /** Each group's names and their `module:object`. */
  entryPoints: IniSections;
}

export function bareMetadata(name: string, version: string): Metadata {
  return { name, version, dependencies: [], extras: new Map(), entryPoints: new Map() };
}

/**
 * Reads the `[project]` table. `dynamicVersion` is asked if the table calls the version dynamic or,
 * for a `lenient` backend, if it has none.
 */
export function projectMetadata(
  project: Config,
  dynamicVersion?: () => string,
  lenient = false,
): Metadata {
  const name = project.requiredString("name");
  const isDynamic = lenient
    ? !project.has("version")
    : project.strings("dynamic")?.includes("version");
  if (isDynamic && project.has("version")) {
    throw project.error("version", "is both given and listed in `project.dynamic`");
  }
  const version = isDynamic ? dynamicVersion?.() : project.string("version");
  if (version === undefined) {
    const problem = isDynamic ? "is dynamic, and the backend has no source for it" : "is missing";
    throw project.error("version", problem);
  }
  const groups = project.table("entry-points");
  const entryPoints = groups.map((table, key) => table.table(key).stringMap());
  entryPoints.set("console_scripts", project.table("scripts").stringMap());
  entryPoints.set("gui_scripts", project.table("gui-scripts").stringMap());
  return {
    name,
    version,
    summary: project.string("description"),
    requiresPython: project.string("requires-python"),
    dependencies: project.list("dependencies"),
    extras: project.table("optional-dependencies").listMap(),
    entryPoints,
  };
}

export function allRequirements({ dependencies, extras }: Metadata): string[] {
  const optional = [...extras].flatMap(([extra, list]) => list.map((one) => withExtra(one, extra)));
  return [...dependencies, ...optional];
}

export function formatMetadata(metadata: Metadata): string {
  const fields = [
    ["Metadata-Version", "2.4"],
    ["Name", metadata.name],
    ["Version", metadata.version],
    ["Summary", metadata.summary],
    ["Requires-Python", metadata.requiresPython],
    ...[...metadata.extras.keys()].map((extra) => ["Provides-Extra", canonicalName(extra)]),
    ...allRequirements(metadata).map((requirement) => ["Requires-Dist", requirement]),
  ];
  const present = fields.filter(([, value]) => value);
  return present.map(([key, value]) => `${key}: ${value?.replaceAll("\n", " ")}\n`).join("");
}

/** The values of one header of a METADATA file. */
export function headerValues(text: string, key: string): string[] {
  const [head = ""] = text.split(/\r?\n\r?\n/, 1);
  const prefix = `${key.toLowerCase()}:`;
  const lines = head.split("\n").filter((line) => line.toLowerCase().startsWith(prefix));
  return lines.map((line) => line.slice(prefix.length).trim());
}

/** Reads a METADATA or PKG-INFO file. The requirements of its extras keep their markers. */
export function parseMetadata(text: string): Metadata {
  const first = (key: string) => headerValues(text, key)[0];
  return {
    ...bareMetadata(first("Name") ?? "", first("Version") ?? "0"),
    summary: first("Summary"),
    requiresPython: first("Requires-Python"),
    dependencies: headerValues(text, "Requires-Dist"),
    extras: new Map(headerValues(text, "Provides-Extra").map((extra) => [extra, []])),
  };
}

/** Each group of `[dependency-groups]`, with the groups that it includes written out. */
export function dependencyGroups(pyproject: Config): Map<string, string[]> {
  const table = pyproject.table("dependency-groups");
  const keys = new Map(table.keys().map((key) => [canonicalName(key), key]));
  const done = new Map<string, string[]>();

  const expand = (name: string, open: string[]): string[] => {
    const known = done.get(name);
    if (known) return known;
    const key = keys.get(name);
    if (key === undefined) throw table.error(name, "is included by another group, but not defined");
    if (open.includes(name)) throw table.error(key, "includes itself");
    const requirements = table.tables(key, "requirement").flatMap((item) => {
      const included = item.string("include-group");
      if (included === undefined) return item.requiredString("requirement");
      return expand(canonicalName(included), [...open, name]);
    });
    done.set(name, [...new Set(requirements)]);
    return expand(name, open);
  };
  return new Map([...keys.keys()].map((name) => [name, expand(name, [])]));
}
