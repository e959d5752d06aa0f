import { groupBy } from "../../util/group-by.ts";
import type { Run } from "../../trace/run.ts";
import type { PathEntry } from "../../trace/state.ts";
import type { Location, Step, StepOf } from "../../trace/step.ts";
import { code, path as pathSpan, type TextSpan } from "../../trace/text.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import { Commands } from "../fixes/commands.ts";
import { Checks } from "./checks.ts";
import { distinct, once } from "../../util/collect.ts";
import { Disk, type Spot } from "./disk.ts";
import { installsIn, mayHoldLocalInstall, type Install } from "./installs.ts";
import { invocationOf, type Invocation } from "./invocation.ts";
import { bodyOf, isInSiteFolder } from "./names.ts";
import { Trace } from "../../trace/trace.ts";
import { importFailuresOf, isFatal, type ImportFailure } from "../../engine/import-failures.ts";
import { pythonString } from "../../packaging/project/side-run.ts";
import type { AddedBy, Resolution } from "../../runtime/resolve/resolution.ts";
import { isModuleName, isWithinPackage, packageOf } from "../../util/module-name.ts";
import { childOf, foldersAbove, isBelow, nameOf, parentOf } from "../../system/tree-paths.ts";
import { Distributions, isListedByConda } from "../../environment/distributions.ts";
import { LocalProject } from "./project.ts";

/** An entry that `sys.path` had at some moment. */
export interface SearchedEntry extends PathEntry {
  folder: string;
  step: Step;
}

/** A module from outside the standard library that the run searched for, and found. */
export interface FoundModule {
  module: string;
  /** Its import, or the search for what `-m` runs. */
  step: StepOf<"import" | "search">;
  /** Its `__file__`. */
  spelt: string | undefined;
  /** Its real file; absent for a namespace package. */
  file: string | undefined;
  /** Its `__path__` at exit, as real folders. */
  folders: string[];
}

/** Whether an install, and not the command or the program, put an entry on the path. */
export function isFromInstall({ source, at }: SearchedEntry): boolean {
  return source === "path-line" || (source === "code" && !!at && isInSiteFolder(at.file));
}

/** All that detectors know of one run. The costly parts are worked out on first use. */
export class Context {
  readonly run: Run;
  readonly trace: Trace;
  readonly disk: Disk;
  readonly distributions: Distributions;
  readonly failures: ImportFailure[];
  readonly invocation: Invocation | undefined;
  readonly commands: Commands;
  readonly entries: SearchedEntry[];
  /** The folders whose `.pth` files were read. */
  readonly sites: string[];
  readonly modules: Map<string, FoundModule>;
  private readonly projects = new Map<string, LocalProject>();
  private readonly resolutions = new Map<string, Resolution | undefined>();

  constructor(readonly snapshot: Snapshot) {
    this.run = snapshot.run();
    this.trace = new Trace(this.run.steps);
    const { system } = snapshot.atPythonStart();
    this.disk = new Disk(system, snapshot.installation);
    this.distributions = new Distributions(system);
    // What a library tries to import, and can do without, is its own business.
    this.failures = importFailuresOf(this.trace).filter(
      (failure) => isFatal(failure) || !this.isLibraryFile(failure.step.at?.file),
    );
    this.invocation = invocationOf(snapshot, this.trace);
    this.commands = new Commands(this.disk, this.invocation);
    this.entries = this.run.steps.flatMap((step) => this.entriesAddedBy(step));
    this.sites = [...new Set(this.trace.all("site-folder").map(({ folder }) => this.real(folder)))];
    // To suggest a name in a traceback, Python may import a module once more.
    const isOfTraceback = (step: Step) => this.trace.around(step).at(-1)?.kind === "uncaught";
    const tracebackFirst = (a: Step, b: Step) => +isOfTraceback(b) - +isOfTraceback(a);
    const imports = this.trace.all("import").toSorted(tracebackFirst);
    const modules = [...this.runAsModule(), ...imports.flatMap((step) => this.foundAt(step) ?? [])];
    this.modules = new Map(modules.map((imported) => [imported.module, imported]));
  }

  readonly installs: () => Install[] = once(() => installsIn(this.sites, this));

  /** Those that came from a folder. Most venvs can say that they have none without being read. */
  readonly localInstalls = once((): Install[] => {
    if (!this.sites.some((site) => mayHoldLocalInstall(this.disk, site))) return [];
    return this.installs().filter(({ source, editable }) => source !== undefined || editable);
  });

  readonly checks: Checks = new Checks(this);

  /** The project that the program belongs to, or else the one around the current folder. */
  readonly ownProject = once((): LocalProject | undefined => {
    const { disk } = this;
    const starts = [this.mainFile ?? [], childOf(this.invocation?.cwd ?? disk.real("."), ".")];
    const folders = starts.flat().flatMap((file) => [...foldersAbove(file)]);
    const hasList = (one: string) => disk.isFile(childOf(one, "requirements.txt"));
    const folder = folders.find((one) => disk.isProject(one) || hasList(one));
    return folder === undefined ? undefined : this.projectIn(folder);
  });

  /** Each folder that was ever on `sys.path`, once. */
  readonly searched = once(() => distinct(this.entries, ({ folder }) => folder));

  /** The file that runs as `__main__`. */
  get mainFile(): string | undefined {
    const file = this.run.modules["__main__"]?.file;
    const program = this.trace.last("program");
    return program?.at?.file ?? (file && this.disk.isFile(file) ? this.real(file) : undefined);
  }

  /** The step in which uv chose an environment apart from the project's. */
  get separateEnvironment(): StepOf<"environment-chosen"> | undefined {
    const steps = this.trace.all("environment-chosen");
    return steps.findLast(({ reason }) => ["script", "tool", "isolated"].includes(reason));
  }

  /** The site directory that a new `.pth` file belongs in. */
  get ownSite(): string | undefined {
    return this.sites.find((site) => isInSiteFolder(`${site}/`));
  }

  projectIn(folder: string): LocalProject {
    const project = this.projects.get(folder) ?? new LocalProject(folder, this.snapshot, this.disk);
    this.projects.set(folder, project);
    return project;
  }

  /** Whether a file came with a package from an index. */
  isLibraryFile(file: string | undefined): boolean {
    return file !== undefined && this.distributions.libraryOf(file) !== undefined;
  }

  /** Whether a file of a site directory came with a library, or with Python's own distribution. */
  isShipped(file: string): boolean {
    const isOfSystem = this.snapshot.installation.real && /^\/usr\/lib(64)?\/python/.test(file);
    return isOfSystem || this.isLibraryFile(file) || isListedByConda(this.disk.system, file);
  }

  /** The install that put a file into a site directory. */
  ownerOf(file: string | undefined): Install | undefined {
    const owner = file === undefined ? undefined : this.distributions.ownerOf(file);
    return owner && this.installsByInfo().get(this.disk.real(owner.info))?.[0];
  }

  /** The same, if that is a package from an index. */
  libraryOf(file: string | undefined): Install | undefined {
    return this.isLibraryFile(file) ? this.ownerOf(file) : undefined;
  }

  /** The installs whose source folder holds a file. */
  installsFrom(file: string): Install[] {
    return this.localInstalls().filter(({ source }) => source && isBelow(source, file));
  }

  /** Such a submodule has one folder to come from, so no path entry or other project can supply it. */
  isInRegularPackage(module: string): boolean {
    return this.modules.get(packageOf(module))?.file !== undefined;
  }

  /** The name of the module whose code takes a step. A script has none. */
  importerOf(step: Step): string | undefined {
    const load = this.trace.around(step).find((outer) => outer.kind === "load");
    const program = this.invocation?.program;
    return load?.module ?? (program?.mode === "module" ? program.target : undefined);
  }

  /** The whole name in the statement: `import google.protobuf` fails at `google`. */
  nameAsWritten({ module, step: { at } }: ImportFailure): string {
    const line = at?.line ? this.disk.lines(at.file)[at.line - 1] : this.invocation?.program.target;
    return line?.match(/[\w.]+/g)?.find((name) => isWithinPackage(name, module)) ?? module;
  }

  /** The line that asks for what is missing. An `AttributeError` has its step further out. */
  placeOf(failure: ImportFailure): Location | undefined {
    const { step } = failure;
    if (failure.symptom !== "lacks" || !("traceback" in step)) return step.at;
    // A module's `__getattr__` may be the innermost frame.
    const readsIt = ({ file, line = 0 }: Location) =>
      this.disk.lines(file)[line - 1]?.match(/\.\w+/g)?.includes(`.${failure.name}`);
    const own = this.modules.get(failure.module)?.file;
    return step.traceback.findLast((at) => at.file !== own && readsIt(at)) ?? step.at;
  }

  /** Where a module lies on the machine, in a folder that is not on the path. */
  offPath(module: string): Spot[] {
    return this.disk.spotsOf(module).filter(({ root }) => !this.entryAt(root));
  }

  /** A path as Python spelt it, as the tree does. */
  real(path: string): string {
    return this.disk.real(this.disk.system.paths.join(this.invocation?.cwd ?? "", path));
  }

  /** A site directory's file, for a title: by its name alone only in the run's own. */
  mention(file: string): TextSpan {
    return parentOf(file) === this.ownSite ? code(nameOf(file)) : pathSpan(file);
  }

  entryAt(folder: string): SearchedEntry | undefined {
    return this.entriesByFolder().get(folder)?.[0];
  }

  /** The entry that a top-level module's file, as Python spelt it, lies in. */
  entryOf(file: string): SearchedEntry | undefined {
    const spelt = this.disk.system.paths.portable(file);
    return this.entryAt(this.real(parentOf(bodyOf(spelt))));
  }

  /** Whether the interpreter lies in the `bin` or `Scripts` of a prefix. */
  isStartedFrom(prefix: string): boolean {
    const executable = this.disk.system.paths.portable(this.invocation?.executable ?? "");
    return this.disk.real(parentOf(parentOf(executable))) === prefix;
  }

  /** Whether an exception came out of an import, and ended the run. */
  endedBy(step: Step): boolean {
    const error = step.kind === "import" ? step.error : undefined;
    const uncaught = this.trace.last("uncaught");
    return error !== undefined && this.run.exitCode !== 0 && (uncaught?.error ?? error) === error;
  }

  /** Where a name is imported from, and why. */
  resolve(module: string): Resolution | undefined {
    if (!this.resolutions.has(module) && isModuleName(module)) {
      this.resolutions.set(module, this.snapshot.resolve(module));
    }
    return this.resolutions.get(module);
  }

  /** The file that wins a name, or the first portion of a namespace package. */
  winnerOf(module: string) {
    const winner = this.resolve(module)?.winner;
    return winner?.portions[0] ?? winner;
  }

  /** Where a hook behind `PathFinder` would have led a top-level name, had it been asked. */
  unaskedHook(module: string) {
    const hasLateHook = this.run.metaPath.slice(0, -1).includes("PathFinder");
    if (!hasLateHook || module.includes(".") || !this.modules.has(module)) return undefined;
    if (this.trace.finderOf(module)?.role !== "path") return undefined;
    const loser = this.resolve(module)?.losers.find(({ reason }) => reason === "later-finder");
    if (!loser?.finder) return undefined;
    return { file: loser.file, finder: loser.finder.name, step: this.stepOf(loser.finder) };
  }

  /** The file that an import hook would give for a name, had these import lines of `site` run. */
  hookedBy(lines: string[], site: string, module: string): string | undefined {
    const code = lines.filter((line) => /^import[ \t]/.test(line));
    if (code.length === 0 || !this.invocation || !isModuleName(module)) return undefined;
    const source = [
      "import sys",
      "sys.path[:] = filter(None, sys.path)",
      `sitedir = ${pythonString(this.commands.native(site))}`,
      "sys.path.append(sitedir)",
      ...code.map((line) => `exec(${pythonString(line)})`),
    ];
    // A command line for Windows cannot hold a line break.
    const command = this.commands.line(this.invocation.executable, "-c", source.join("; "));
    const winner = this.snapshot.after([], { command }).resolve(module)?.winner;
    return winner?.finder && winner.file && this.disk.exists(winner.file) ? winner.file : undefined;
  }

  stepOf({ step }: AddedBy): Step | undefined {
    return step === undefined ? undefined : this.run.steps[step];
  }

  /** The step that put a finder on `sys.meta_path`. */
  installerOf(finder: string): Step | undefined {
    return this.trace.all("finders-changed").find(({ added }) => added.includes(finder));
  }

  private readonly installsByInfo = once(() => groupBy(this.installs(), ({ info }) => info));

  private readonly entriesByFolder = once(() => groupBy(this.entries, ({ folder }) => folder));

  private entriesAddedBy(step: Step): SearchedEntry[] {
    const changes = step.changes ?? [];
    const added = changes.flatMap((change) => (change.of === "sysPath" ? change.added : []));
    return added.map((entry) => ({ ...entry, folder: this.real(entry.path), step }));
  }

  private foundAt(step: StepOf<"import">): FoundModule | undefined {
    const { module, result, cached } = step;
    if (cached || !result.found || result.standard) return undefined;
    const atExit = Object.hasOwn(this.run.modules, module) ? this.run.modules[module] : undefined;
    const folders = (atExit?.path ?? result.path ?? []).map((folder) => this.real(folder));
    const file = result.file === null ? undefined : this.real(result.file);
    return { module, step, spelt: result.file ?? undefined, file, folders };
  }

  private runAsModule(): FoundModule[] {
    const { trace, disk } = this;
    const program = trace.last("program");
    const step = trace.all("search").find((search) => search.module === program?.target);
    if (program?.mode !== "module" || step?.answer !== "module" || !step.origin) return [];
    const file = this.real(step.origin);
    const isOwn = disk.system.metadata(file)?.readOnly === false;
    return isOwn ? [{ module: step.module, step, spelt: step.origin, file, folders: [] }] : [];
  }
}
