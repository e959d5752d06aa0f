import {
  asStr,
  call,
  callMethod,
  equals,
  getAttr,
  isError,
  PyFunction,
  PyList,
  PyModule,
  PySet,
  str,
  toArray,
  type Value,
} from "../../python/api.ts";
import { isDirectory, treePath } from "../../system/files.ts";
import type { SiteRole, SiteSkipReason } from "../../trace/events/site.ts";
import { splitWords } from "../../util/words.ts";
import type { Process } from "../process.ts";
import { printError } from "../streams.ts";
import { peek, summarize } from "../values.ts";
import { installSiteBuiltins } from "./builtins.ts";
import { LineByLineReader } from "./line-by-line.ts";
import { PhasedReader } from "./phased.ts";
import { type SiteReader } from "./reader.ts";
import { Site } from "./site.ts";
import { chooseOtherSites, enterVenv } from "./venv.ts";

/** Real start-up looks these up in `site` after an import line may have run. Ours does not. */
const NOT_CALLED_BY_NAME = splitWords(`addpackage addsitedir addsitepackages addusersitepackages
  getsitepackages getusersitepackages check_enableusersite makepath setquit setcopyright sethelper
  enablerlcompleter`);

/** What importing `site` does, in its order. */
export function runSite(process: Process): void {
  const site = new Site(process);
  const untidy = new PyList(toArray(process.sysValue("path")));
  const tidied = tidyPath(site);
  if (!equals(untidy, process.sysValue("path"))) makeFilesAbsolute(site);
  // 3.15 starts from nothing known, and checks sys.path itself when it adds the entries.
  const reader = siteReader(site, new PySet(process.rules.phasedSite ? [] : tidied));

  const venv = enterVenv(site);
  const venvFolders = venv ? site.foldersOf(new PyList([process.sysValue("prefix")])) : [];
  addFolders(site, reader, venvFolders, () => "venv-site");
  if (venv) chooseOtherSites(site, venv.systemSite);

  const excluded = venv?.systemSite === false;
  if (getAttr(site.module, "ENABLE_USER_SITE") === null) {
    site.module.define({ ENABLE_USER_SITE: process.config.options.userSite });
  }
  addUserSite(site, reader, excluded ? "venv-excludes" : "option");

  const roleOf = (folder: string) => (venvFolders.includes(folder) ? "venv-site" : "system-site");
  const isWorthAStep = (folder: string) =>
    !venvFolders.includes(folder) || isDirectory(process.system, folder);
  addFolders(site, reader, site.foldersOf().filter(isWorthAStep), roleOf);
  const excludedFolders = excluded ? site.foldersOf(new PyList([process.config.base.prefix])) : [];
  for (const folder of excludedFolders.filter((one) => holdsPackages(process, one))) {
    skipFolder(site, folder, "system-site", "venv-excludes");
  }
  reader.finish();

  installSiteBuiltins(process);
  noteReplacedFunctions(site);
  callSiteFunction(site, "execsitecustomize");
  if (site.userSiteEnabled) callSiteFunction(site, "execusercustomize");
}

/** An import line may wrap one of these, so that its own code runs once the path is complete. */
function callSiteFunction({ module, process }: Site, name: string): void {
  process.tracer.inHook(() => callMethod(module, name));
}

function noteReplacedFunctions({ module, process }: Site): void {
  for (const name of NOT_CALLED_BY_NAME) {
    if (!(module.dict.get(name) instanceof PyFunction)) continue;
    process.tracer.gap(`site.${name} was replaced, but start-up was assumed to use the original.`);
  }
}

export function siteReader(site: Site, known: Value): SiteReader {
  const Reader = site.process.rules.phasedSite ? PhasedReader : LineByLineReader;
  return new Reader(site, known);
}

/** The modules that start-up found through a relative entry follow it. */
function makeFilesAbsolute(site: Site): void {
  for (const module of site.process.imports.standardModules) {
    const file = asStr(peek(module, "__file__"));
    if (file && module instanceof PyModule) module.define({ __file__: site.absolute(file) });
  }
}

/** On Windows the prefix is a site directory too, but leaving it out is no news. */
function holdsPackages({ system }: Process, folder: string): boolean {
  return folder.endsWith("-packages") && isDirectory(system, folder);
}

/** Makes each entry absolute and drops repeats. Gives the keys of those that are left. */
export function tidyPath(site: Site): string[] {
  const list = site.process.sysValue("path");
  const before = toArray(list).map(str);
  const kept = new Map<string, string>();
  const removed: string[] = [];
  for (const entry of before.map((given) => site.absolute(given))) {
    if (kept.has(site.key(entry))) removed.push(entry);
    else kept.set(site.key(entry), entry);
  }
  const after: Value[] = [...kept.values()];
  if (list instanceof PyList && before.some((entry, index) => entry !== after[index])) {
    const replace = () => (list.items = after);
    site.process.tracer.record({ kind: "entries-tidied", removed }, replace, "pythonpath");
  }
  return [...kept.keys()];
}

export function addFolders(
  site: Site,
  reader: SiteReader,
  folders: string[],
  roleOf: (folder: string) => SiteRole,
): void {
  for (const folder of folders) {
    if (isDirectory(site.process.system, folder)) reader.addFolder(folder, roleOf(folder));
    // Debian lists several, and most are never there.
    else if (!folder.endsWith("dist-packages")) skipFolder(site, folder, roleOf(folder), "missing");
  }
}

export function addUserSite(site: Site, reader: SiteReader, whyOff: SiteSkipReason): void {
  const folder = site.userSite();
  if (site.userSiteEnabled) addFolders(site, reader, [folder], () => "user-site");
  else skipFolder(site, folder, "user-site", whyOff);
}

function skipFolder({ process }: Site, folder: string, role: SiteRole, reason: SiteSkipReason) {
  const touched = [treePath(process.system, folder)];
  process.tracer.record({ kind: "site-folder-skipped", folder, role, reason, touched });
}

export function customize(process: Process, module: string): void {
  const { tracer } = process;
  const step = { kind: "customize", module, outcome: "ran", folded: true } as const;
  tracer.group(step, () => {
    try {
      const importer = getAttr(process.interpreter.builtins, "__import__");
      const { dict } = process.stdlib.moduleFor("site");
      tracer.inHook(() => call(importer, [module, dict, null, null, 0]));
    } catch (error) {
      if (!isError(error, "Exception")) throw error;
      const { type, fields } = error.exception;
      const isAbsent = error.exception.isA("ImportError") && fields.get("name") === module;
      if (isAbsent) return void Object.assign(step, { outcome: "absent" });
      Object.assign(step, { outcome: "failed", error: summarize(error) });
      const report = `Error in ${module}; set PYTHONVERBOSE for traceback:\n${type.name}: ${str(error.exception)}\n`;
      printError(process, report);
    }
  });
}
