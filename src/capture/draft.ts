import type { Distribution } from "../environment/distributions.ts";
import { baseInstallation, layoutOf } from "../environment/layout.ts";
import { VENV_CONFIG } from "../environment/pyvenv-cfg.ts";
import { bodyOf, isDevelopmentName, isInSiteFolder, stemOf } from "../findings/context/names.ts";
import { MODELLED_PACKAGES } from "../packaging/installers/modelled-packages.ts";
import { toEntry } from "../scenario/entries.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { attempt } from "../system/files.ts";
import { SystemError } from "../system/system.ts";
import {
  childOf,
  foldersAbove,
  isBelow,
  isWithin,
  nameOf,
  parentOf,
} from "../system/tree-paths.ts";
import type { Step } from "../trace/step.ts";
import { lines } from "../util/lines.ts";
import { topOf } from "../util/module-name.ts";
import { COMMAND_CODE } from "./bodies.ts";
import { Code } from "./code.ts";
import { commandOf, neededOptions, realVariables, variablesOf } from "./command.ts";
import { ErrorWriter } from "./errors.ts";
import { addInstall, addLibrary, keepLinesOf, localInstalls } from "./installs.ts";
import { Outlines } from "./outline.ts";
import { parse, stringLiteral, stringsIn } from "./python-source.ts";
import { Selection, type LinkScope } from "./selection.ts";
import { settingsFile } from "./settings-files.ts";
import { leadsToModules, siteFile } from "./site-files.ts";
import type { Sliced } from "./slice.ts";
import type { Subject } from "./subject.ts";
import { LinkTree } from "./tree.ts";

/** Enough of a compiled file for the checks on its header. */
const HEADER_LENGTHS = { so: 64, pyd: 64, pyc: 17 };
const SITE_FILE = /\.(_?pth|start|egg-link)(\.\w+|\s+|~)?$/i;
/** The steps of start-up and of pytest whose file every link needs. */
const SETTINGS_STEPS: Step["kind"][] = ["venv", "venv-home", "pytest-rootdir", "underscore-pth"];
const RUNS_PYTEST = "import pytest\nraise SystemExit(pytest.console_main())\n";

/** A scenario in the making. Every file in it is written anew, and none is copied. */
export class Draft extends LinkTree {
  readonly selection: Selection;
  readonly errors: ErrorWriter;
  readonly codes: (Sliced & { linesRun: Set<number> })[] = [];
  private readonly outlines: Outlines;
  private readonly names = new Set<string>();
  /** The folders that the user's own installs came from. */
  private readonly sources: string[];
  private readonly commandSource: Code | undefined;

  constructor(subject: Subject, scope: LinkScope) {
    super(subject);
    this.selection = new Selection(subject, scope);
    const installs = localInstalls(subject, this.selection);
    this.sources = installs.flatMap(({ source }) => source ?? []);
    for (const install of installs) keepLinesOf(subject, install, this.selection);
    this.errors = new ErrorWriter(subject);
    this.outlines = new Outlines(subject, this.selection, this.errors);
    if (this.selection.code.has(COMMAND_CODE)) this.commandSource = this.codeOf(COMMAND_CODE);

    this.addStartUp();
    this.addModules();
    this.addEvidence();
    for (const install of installs) addInstall(this, install);
    this.addSiteFiles();
    this.addPytest();
    for (const library of this.libraries()) addLibrary(this, library);
  }

  /** The libraries that the link has a file of. */
  libraries(): Distribution[] {
    const { distributions } = this.subject.context;
    return [...new Set(this.paths().flatMap((path) => distributions.libraryOf(path) ?? []))];
  }

  /** Keeps a path as Python spelt it, with what its kind of file may hold. */
  add(spelt: string): void {
    const { disk } = this.subject;
    this.addSymlinksTo(this.absolute(spelt));
    const path = this.subject.context.real(spelt);
    const found = disk.system.metadata(path);
    const isMember = !found && this.archiveOf(path) !== undefined;
    if (this.items.has(path) || found?.readOnly || (!found && !isMember)) return;
    const { installation } = this.subject.context.snapshot;
    const { stdlib } = layoutOf(installation.prefix, installation);
    const isStandard = isWithin(disk.real(stdlib), path) && !isInSiteFolder(`${path}/`);
    if ((isStandard && found?.kind === "directory") || path === disk.real(installation.executable))
      return;
    const isFolder = found ? found.kind === "directory" : !nameOf(path).includes(".");
    if (isFolder) this.put(path, "folder", () => ({ dir: true }));
    else this.addFile(path);
  }

  /** Whether the link names this module or path anyway. */
  isNamed(text: string): boolean {
    const { context } = this.subject;
    if (this.names.has(text)) return true;
    if (!context.disk.system.paths.isAbsolute(text)) {
      const entries = context.entries.filter(({ folder }) => this.selection.folders.has(folder));
      if (entries.some(({ path, source }) => source === "code" && path.includes(text))) return true;
      return text.split(/[\\/]/).every((name) => /^\.{0,2}$/.test(name) || this.hasName(name));
    }
    const isOwn = this.sources.some((source) => isWithin(source, this.absolute(text)));
    return isOwn || [text, `${text}.py`].some((path) => this.holds(context.real(path)));
  }

  holdsModulesIn(folder: string): boolean {
    return this.paths().some((path) => isBelow(folder, path) && /\.(py|so|pyd)$/.test(path));
  }

  addLineOfCode(line: string): Code | undefined {
    const source = parse(line);
    const code = source && new Code(source, this.subject.hide);
    if (!code) return undefined;
    // Of a line's statements, an assignment stays only if another statement uses it.
    const roots = source.body.filter(({ kind }) => kind !== "Assign");
    this.codes.push({ code, lines: [], roots, linesRun: new Set() });
    return code;
  }

  commandCode(): string {
    return (this.commandSource?.write() ?? this.outlines.write(COMMAND_CODE)).trimEnd() || "pass";
  }

  scenario(): Scenario {
    const { context, hide } = this.subject;
    const { python, platform } = context.snapshot.installation;
    const flagged = [...(context.disk.system.hidden ?? [])].map(hide.path);
    const files = { ...this.files(), ...this.debianSites() };
    const hidden = flagged.filter((path) => path in files);
    const env = { ...this.testedVariables(), ...variablesOf(this) };
    return {
      version: 1,
      python,
      platform,
      cwd: hide.path(context.real(".")),
      ...(Object.keys(env).length > 0 && { env }),
      files,
      ...(hidden.length > 0 && { hidden }),
      command: commandOf(this),
    };
  }

  private hasName(name: string): boolean {
    return this.paths().some((path) => `${path}/`.includes(`/${name}/`));
  }

  private addFile(path: string): void {
    const { subject, selection } = this;
    const { disk, trace } = subject;
    const settings = settingsFile(this, path);
    const suffix = /\.(so|pyd|pyc)$/.exec(path)?.[1] as keyof typeof HEADER_LENGTHS | undefined;
    const shebang = trace.all("shebang").find(({ at }) => at?.file === path);
    if (settings !== undefined) {
      this.put(path, "settings", () => settingsFile(this, path) ?? "");
    } else if (suffix) {
      const bytes = attempt(() => disk.system.read(path).slice(0, HEADER_LENGTHS[suffix]));
      this.put(path, "name", () =>
        bytes instanceof SystemError ? "" : toEntry({ kind: "file", bytes }),
      );
    } else if (SITE_FILE.test(path)) {
      // Its lines are chosen once it is known what else the link holds.
      this.put(path, "lines", () => "");
    } else if (/\.pyi?$/.test(path) || shebang || subject.bodiesIn(path).length > 0) {
      const start = shebang ? `#!${this.shebangFor(shebang.command)}\n` : "";
      const code = selection.code.has(path) ? this.codeOf(path) : undefined;
      const startsPytest = trace.last("pytest") && subject.bodiesIn(path)[0]?.module === "__main__";
      const text = code ? "" : this.outlines.write(path);
      const ownRole = /^ *raise /m.test(text) ? "error" : "imports";
      const role = subject.isLibrary(path) ? "stand-in" : ownRole;
      if (code) this.put(path, "code", () => start + code.write());
      else this.put(path, role, () => start + (startsPytest ? RUNS_PYTEST : text));
    } else {
      this.put(path, "name", () => "");
    }
  }

  private shebangFor(line: string): string {
    const { context, hide } = this.subject;
    const words = line.split(" ").filter((word) => !/^\w+=/.test(word));
    const command = neededOptions(words).join(" ");
    const isBase = this.isBaseInterpreter(command);
    if (isBase) return baseInstallation(context.snapshot.installation).executable;
    return command.startsWith("/usr/bin/env ") ? command : hide.path(command);
  }

  private codeOf(file: string): Code | undefined {
    const { subject, selection } = this;
    const source = subject.source(file);
    if (!source) return undefined;
    const failures = [...selection.bodies].flatMap(({ failure }) => failure?.traceback ?? []);
    const cited = subject.findings.flatMap(({ evidence }) => evidence.map(({ at }) => at));
    const linesOf = (places: Step["at"][]) =>
      places.flatMap((at) => (at?.file === file ? (at.line ?? []) : []));
    const steps = [...selection.steps].filter(
      (step) => step.kind !== "import" || !step.result.found || !step.result.standard,
    );
    const places = [...steps.map(({ at }) => at), ...failures, ...cited];
    const ran = subject.trace.all("statement").map(({ at }) => at);
    const code = new Code(source, subject.hide);
    const roots = file === COMMAND_CODE ? source.body : [];
    this.codes.push({ code, lines: linesOf(places), roots, linesRun: new Set(linesOf(ran)) });
    return code;
  }

  private addStartUp(): void {
    const { trace, entries, invocation } = this.subject.context;
    this.addSymlinksTo(this.absolute(invocation?.cwd ?? "."));
    for (const { path, verdict } of trace.all("program-probe")) {
      if (verdict !== "missing") this.addProgram(path);
    }
    for (const { kind, at } of trace.steps)
      if (at && SETTINGS_STEPS.includes(kind)) this.add(at.file);
    for (const { path, source } of entries) {
      const isVenvSite = source === "venv-site";
      if (isVenvSite || (!source.startsWith("stdlib") && this.selection.allowsEntry(path))) {
        this.add(path || ".");
      }
    }
    const target = invocation?.program.mode === "script" ? invocation.program.target : undefined;
    if (target !== undefined) this.add(target);
  }

  private addProgram(path: string): void {
    const { context } = this.subject;
    const { installation } = context.snapshot;
    const isCopy =
      installation.real &&
      context.real(path) === context.real(context.invocation?.executable ?? "");
    const isSymlink = context.disk.system.linkMetadata(path)?.kind === "symlink";
    if (this.isBaseInterpreter(path)) return;
    this.add(path);
    const symlink = baseInstallation(installation).executable;
    // A venv may hold a copy of the interpreter.
    if (isCopy && !isSymlink) this.put(context.real(path), "symlink", () => ({ symlink }));
  }

  private addModules(): void {
    const { selection } = this;
    const { disk, searched } = this.subject.context;
    for (const { module, result } of selection.searches) {
      module.split(".").forEach((name) => this.names.add(name));
      this.names.add(module);
      if (result.found && result.standard) continue;
      const places = result.found ? [result.file ?? [], result.path ?? []].flat() : [];
      for (const place of places) this.add(place);
      if (result.found) continue;
      for (const { folder } of searched()) this.addModuleAt(disk.spot(folder, module)?.path);
    }
    for (const { file } of selection.bodies) if (file && file !== COMMAND_CODE) this.add(file);
    for (const step of selection.steps) {
      if (step.kind === "candidate-lost" || step.kind === "near-miss")
        this.addModuleAt(step.candidate);
      if (step.kind === "pytest-file") this.addModuleAt(step.file);
      if (step.kind === "path-line" || step.kind === "path-entry") this.add(step.entry || ".");
      if (step.kind === "site-file" || step.kind === "site-file-skipped") {
        const [folder] = this.subject.trace.around(step);
        const spelt =
          folder?.kind === "site-folder" ? childOf(folder.folder, step.name) : undefined;
        this.add(spelt ?? step.at?.file ?? ".");
      }
    }
  }

  /** Keeps a module that did not run, with the packages that it lies in. */
  private addModuleAt(spelt: string | undefined): void {
    if (spelt === undefined) return;
    const { context, disk } = this.subject;
    const path = context.real(spelt);
    this.add(spelt);
    if (disk.system.metadata(path)?.readOnly) return;
    for (const folder of foldersAbove(path)) {
      const init = disk.initOf(folder);
      if (init === undefined) break;
      this.add(init);
    }
    // What the program missed in one copy of a package may be in this one.
    const body = bodyOf(path);
    const missed = context.failures.filter(({ module }) => topOf(module) === stemOf(body));
    for (const { module } of missed) {
      const spot = disk.spot(parentOf(body), module)?.path;
      if (spot !== undefined && !this.items.has(spot)) this.addModuleAt(spot);
    }
    // A folder counts as a namespace package only while it holds some code.
    if (disk.isFolder(path) && !this.holdsModulesIn(path) && disk.holdsCode(path)) {
      this.put(childOf(path, "placeholder.py"), "name", () => "");
    }
  }

  private addEvidence(): void {
    const { findings, context, disk } = this.subject;
    const evidence = findings.flatMap((finding) => finding.evidence);
    for (const { at, step } of evidence) {
      if (!at || step !== undefined || /\.(dist|egg)-info(\/|$)/.test(at.file)) continue;
      if (/\.(py[ic]?|so|pyd)$/.test(at.file) || disk.isFolder(at.file)) this.addModuleAt(at.file);
      else this.add(at.file);
    }
    for (const finding of findings) {
      for (const { module, symptom } of finding.failures ?? []) {
        if (symptom === "missing") this.addModuleAt(disk.spotsOf(module)[0]?.path);
      }
      if (finding.kind === "editable-leak") this.addProjectPackages();
    }
    for (const module of context.modules.keys()) {
      if (this.names.has(module)) this.addModuleAt(context.unaskedHook(module)?.file);
    }
    if (findings.some(({ kind }) => kind === "wrong-environment")) this.addOtherEnvironments();
  }

  /** What a path line was meant to expose. */
  private addProjectPackages(): void {
    const { disk, entries } = this.subject.context;
    for (const { folder, source } of entries) {
      if (source !== "path-line" || !this.selection.folders.has(folder)) continue;
      const module = disk.modulesIn(folder).find((name) => !isDevelopmentName(name));
      if (module !== undefined) this.addModuleAt(disk.spot(folder, module)?.path);
    }
  }

  private addOtherEnvironments(): void {
    const { context, disk } = this.subject;
    const unread = disk.siteFolders().filter((one) => !context.sites.includes(disk.real(one)));
    for (const site of unread) {
      const files = disk.children(site).filter((file) => file.endsWith(".pth"));
      for (const file of files) if (leadsToModules(this, file)) this.add(file);
      if (this.holds(disk.real(site))) this.addVenvAround(site);
    }
  }

  private addVenvAround(site: string): void {
    const { disk, snapshot } = this.subject.context;
    const prefix = [...foldersAbove(site)].find((one) => disk.isFile(childOf(one, VENV_CONFIG)));
    if (prefix === undefined) return;
    this.add(childOf(prefix, VENV_CONFIG));
    const { interpreter } = layoutOf(prefix, snapshot.installation);
    const isSamePython = disk.real(interpreter) === disk.real(snapshot.installation.executable);
    if (isSamePython || !snapshot.installation.real) this.add(interpreter);
  }

  private addSiteFiles(): void {
    for (const [path, { role }] of [...this.items]) {
      if (role === "lines") this.put(path, role, siteFile(this, path));
    }
  }

  /** pytest is modelled, so its own package is the one that a scenario installs. */
  private addPytest(): void {
    const { context } = this.subject;
    const init = context.modules.get("pytest")?.file;
    if (!context.trace.last("pytest") || init === undefined) return;
    const site = parentOf(parentOf(init));
    const version = this.subject.context.distributions.ownerOf(init)?.version ?? "";
    const files = MODELLED_PACKAGES.get("pytest")?.files(version) ?? {};
    for (const [name, text] of Object.entries(files)) {
      if (name.startsWith("pytest/")) this.put(childOf(site, name), "stand-in", () => text);
    }
  }

  /** A variable that real code names is kept as set. Its value stays only if it is a kept path. */
  private testedVariables(): Record<string, string> {
    const real = realVariables(this);
    const literals = this.codes.flatMap(({ code }) =>
      code.literalsIn().filter((literal) => code.shown.has(literal)),
    );
    const names = stringsIn(literals).filter(
      (name) => real.get(name) && !/^(HOME|PATH)$/.test(name),
    );
    const valueOf = (value = "") =>
      value.startsWith("/") && this.isNamed(value) ? this.subject.hide.path(value) : "1";
    return Object.fromEntries(names.map((name) => [name, valueOf(real.get(name))]));
  }

  /** A scenario's base install has one site directory, so a line there adds Debian's others. */
  private debianSites(): Record<string, string> {
    const { context, hide } = this.subject;
    const { installation } = context.snapshot;
    const { sitePackages } = layoutOf(baseInstallation(installation).prefix, installation);
    const folders = context.trace
      .all("site-folder")
      .filter(({ folder, role }) => role === "system-site" && this.holds(context.real(folder)))
      .map(({ folder }) => hide.path(folder))
      .filter((folder) => folder.endsWith("/dist-packages"));
    const calls = folders.map((folder) => `import site; site.addsitedir(${stringLiteral(folder)})`);
    return calls.length > 0 ? { [`${sitePackages}/dist-packages.pth`]: lines(calls) } : {};
  }
}
