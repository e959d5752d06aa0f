import type { Distribution } from "../environment/distributions.ts";
import { fileUrl } from "../environment/file-url.ts";
import { formatIni } from "../environment/ini.ts";
import { installsIn, type Install } from "../findings/context/installs.ts";
import { isInSiteFolder, isSiteFolder } from "../findings/context/names.ts";
import { childOf, foldersAbove, isBelow, isWithin, relativeTo } from "../system/tree-paths.ts";
import type { Step } from "../trace/step.ts";
import { once } from "../util/collect.ts";
import { lines } from "../util/lines.ts";
import { isChange, isHookLine } from "./bodies.ts";
import { keptRequirements } from "./dependencies.ts";
import type { Draft } from "./draft.ts";
import { stringLiteral } from "./python-source.ts";
import type { Selection } from "./selection.ts";
import type { Subject } from "./subject.ts";

const INSTALLERS = ["pip", "uv", "conda"];

/**
 * The user's own installs that the link is about: those of the project at hand, those that a
 * finding points to, and those that a kept module comes from.
 */
export function localInstalls(subject: Subject, selection: Selection): Install[] {
  const { context, findings } = subject;
  const cited = findings.flatMap(({ evidence }) => evidence.flatMap(({ at }) => at?.file ?? []));
  const found = [...selection.searches].flatMap(({ result }) =>
    result.found && !result.standard ? (result.location ?? []) : [],
  );
  const files = [...cited, ...found].filter((file) => !subject.isLibrary(file));
  const otherSites = cited
    .flatMap((file) => [...foldersAbove(file)].filter(isSiteFolder))
    .filter((site) => !context.sites.includes(site));
  const installs = [...context.installs(), ...installsIn(otherSites, context)];
  return installs.filter((install) => {
    const { source, info } = install;
    if (source === undefined) return files.some((file) => isWithin(info, file));
    const isInSource = (file: string) => isBelow(source, file) && !isBelow(install.site, file);
    const isOwn = (file: string) => isWithin(info, file) || install.files().has(file);
    return subject.isInProject(source) || files.some((file) => isInSource(file) || isOwn(file));
  });
}

/** Keeps the lines of an install's `.pth` files that lead to its source, or load its hook. */
export function keepLinesOf({ context }: Subject, install: Install, selection: Selection): void {
  const { trace } = context;
  const { source } = install;
  const isEffective = (step: Step) =>
    isChange(step) || (step.kind === "import" && step.result.found && !step.result.standard);
  for (const step of trace.steps) {
    if (!step.at || !install.pthFiles().includes(step.at.file)) continue;
    const entry = step.kind === "path-line" ? context.real(step.entry) : undefined;
    const leadsToSource = entry && source && isWithin(source, entry) && !isInSiteFolder(entry);
    const loadsHook = isHookLine(step) && trace.inside(step).some(isEffective);
    if (leadsToSource || loadsHook) selection.keep(step);
  }
}

/** Writes an install's metadata anew, and keeps the settings of the project that it came from. */
export function addInstall(draft: Draft, install: Install): void {
  const { context, hide, disk } = draft.subject;
  const { source, info } = install;
  addMetadata(draft, install, (file) => install.files().has(file));
  if (INSTALLERS.includes(install.installer)) {
    draft.put(childOf(info, "INSTALLER"), "metadata", () => `${install.installer}\n`);
  }
  if (disk.isFile(childOf(info, "top_level.txt"))) {
    const names = () => [...install.declaredNames()].filter((name) => draft.isNamed(name));
    draft.put(childOf(info, "top_level.txt"), "metadata", () => lines(names()));
  }
  if (source === undefined) return;

  if (disk.isFile(childOf(info, "direct_url.json"))) {
    const url = fileUrl(disk.system, hide.path(source));
    const origin = { url, dir_info: install.editable ? { editable: true } : {} };
    draft.put(childOf(info, "direct_url.json"), "metadata", () => JSON.stringify(origin));
  }
  for (const link of context.sites.flatMap(disk.children.bind(disk))) {
    const isOwn = link.endsWith(".egg-link") && disk.real(disk.lines(link)[0] ?? "") === source;
    if (isOwn) draft.add(link);
  }
  for (const name of ["", "pyproject.toml", "setup.cfg"]) draft.add(childOf(source, name));
  if (disk.isFile(childOf(source, "setup.py"))) {
    const call = `setup(name=${stringLiteral(hide.name(install.name))})`;
    const script = `from setuptools import setup\n${call}\n`;
    draft.put(childOf(source, "setup.py"), "settings", () => script);
  }
}

/** A stand-in keeps its library's name and version, and the requirements that matter. */
export function addLibrary(draft: Draft, library: Distribution): void {
  const { context } = draft.subject;
  const [info, site] = [context.real(library.info), context.real(library.site)];
  const owns = (file: string) => context.distributions.ownerOf(file) === library;
  // Its metadata may spell the name differently from its folder.
  const install = context.installs().find((one) => one.info === info);
  const { name, version } = install ?? library;
  addMetadata(
    draft,
    { name, version, info, site },
    owns,
    install && keptRequirements(draft, install),
  );
}

function addMetadata(
  draft: Draft,
  { name, version, info, site }: Pick<Install, "name" | "version" | "info" | "site">,
  owns: (file: string) => boolean,
  requirements: string[] = [],
): void {
  const { context, hide } = draft.subject;
  if (!context.disk.isFolder(info)) return;
  const isEgg = info.endsWith(".egg-info");
  const headers = lines([
    `Name: ${hide.name(name)}`,
    `Version: ${version}`,
    ...requirements.map((one) => `Requires-Dist: ${one}`),
  ]);
  draft.put(childOf(info, isEgg ? "PKG-INFO" : "METADATA"), "metadata", () => headers);
  addPluginEntries(draft, info);
  if (isEgg) return;
  const rows = once(() => {
    const files = draft.paths().filter((file) => isBelow(site, file) && owns(file));
    const listed = files.filter((file) => !isBelow(info, file));
    return lines(listed.map((file) => `${hide.path(relativeTo(site, file))},,`));
  });
  draft.put(childOf(info, "RECORD"), "metadata", rows);
}

/** The entry points through which pytest loaded a plugin that the link keeps. */
function addPluginEntries(draft: Draft, info: string): void {
  const { trace, disk } = draft.subject;
  const plugins = trace.all("pytest-plugin").filter((step) => draft.selection.steps.has(step));
  if (plugins.length === 0) return;
  const file = childOf(info, "entry_points.txt");
  const kept = [...disk.entryPoints(info, "pytest11")].filter(([, target]) =>
    plugins.some(({ module }) => module === target.split(":")[0]?.trim()),
  );
  if (kept.length > 0)
    draft.put(file, "metadata", () => formatIni(new Map([["pytest11", new Map(kept)]])));
}
