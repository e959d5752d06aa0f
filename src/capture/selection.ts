import { bodyOf } from "../findings/context/names.ts";
import { parentOf } from "../system/tree-paths.ts";
import type { Step, StepOf } from "../trace/step.ts";
import { packageOf, topOf } from "../util/module-name.ts";
import { causeOf, isChange, isHookLine, type Body } from "./bodies.ts";
import type { Subject } from "./subject.ts";
import { looksLikePath } from "./urls.ts";

/** How much of a run a link repeats. */
export interface LinkScope {
  /**
   * Which of the user's imports: all, those of the modules that the outcome passes through, or only
   * those that lead to it. Of a library's imports it is always the last.
   */
  imports: "all" | "nearby" | "needed";
  /** Keeps the user's modules as code, for when their imports alone end differently. */
  keepsCode?: boolean;
  /** Start-up hooks to keep although no step shows that they matter. */
  extraLines?: Step[];
}

const OWN_PATH_FINDERS = ["FileFinder", "zipimporter", null];

/** The steps that a link must repeat. It starts empty, and takes only what something depends on. */
export class Selection {
  readonly steps = new Set<Step>();
  readonly bodies = new Set<Body>();
  /** The import that found each module, or failed to. */
  readonly searches = new Set<StepOf<"import">>();
  /** Files that must stay real code, since they take part in importing. */
  readonly code = new Set<string>();
  /** Bodies that keep all their imports. */
  readonly whole = new Set<Body>();
  /** The modules that a library makes without a file, and the body that stands in for each. */
  readonly madeModules = new Map<string, { host: Body; file: string | null }>();
  /** The `sys.path` entries and package folders that lead to something in the link. */
  readonly folders = new Set<string>();
  private readonly reached = new Set<string>();

  constructor(
    private readonly subject: Subject,
    private readonly scope: LinkScope,
  ) {
    this.keepOutcome();
    for (const line of scope.extraLines ?? []) this.keep(line);
    if (scope.imports === "needed") return;
    this.keepOwnEntries();
    // A set's loop also visits what is added on the way.
    for (const body of scope.imports === "all" ? this.bodies : [...this.bodies]) {
      const startsPytest = body.step.kind === "program" && subject.trace.last("pytest");
      if (!subject.isLibrary(body.file) && !startsPytest) this.keepWhole(body);
    }
  }

  /** Keeps a step, the steps around it, and what it depends on. */
  keep(step: Step): void {
    if (this.steps.has(step)) return;
    const outer = this.subject.trace.around(step)[0];
    if (outer) this.keep(outer);
    this.keepAlone(step);
  }

  /** Keeps whatever put a folder on `sys.path`. */
  useFolder(folder: string): void {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    const entry = this.subject.context.entryAt(folder);
    if (entry) this.keep(entry.step);
  }

  /** Whether an entry that a line or some code adds may be named in the link. */
  allowsEntry(entry: string): boolean {
    const { context } = this.subject;
    const folder = context.real(entry);
    if (this.folders.has(folder)) return true;
    if (!this.subject.isInProject(folder)) return false;
    // Any text may be put on `sys.path`, so one that names nothing must be a near miss.
    const isInKnownFolder = /[\\/]/.test(entry) && context.disk.isFolder(parentOf(folder));
    return context.disk.exists(folder) || isInKnownFolder || looksLikePath(entry);
  }

  private keepOutcome(): void {
    const { context, findings } = this.subject;
    const { run, trace } = context;
    const cited = findings.flatMap(({ evidence }) => evidence.map(({ step }) => step));
    const program = trace.last("program");
    const tests = trace.all("pytest-file");
    const failedTests = tests.filter(({ outcome }) => outcome === "failed");
    const seeds = [
      program,
      ...cited.map((index) => (index === undefined ? undefined : run.steps[index])),
      ...run.steps.filter((step) => this.hasVisibleError(step)),
      ...(this.scope.imports === "all" ? tests : failedTests.slice(0, 1)),
      ...(failedTests.length > 0 ? [] : [tests.find(({ role }) => role === "test")]),
      ...trace.all("site-file-fatal"),
      ...trace.all("customize").filter(({ outcome }) => outcome === "failed"),
    ];
    for (const step of seeds) if (step) this.keep(step);

    const main = program && this.subject.bodies.get(program);
    if (main && run.exitCode === 0 && !trace.last("pytest")) this.keepWhole(main);
    // Before the program starts, only a user's file can break Python's own imports.
    if (!program) for (const { step } of context.modules.values()) this.keep(step);
    if (program?.mode === "module") this.keepSearches(program);
  }

  private hasVisibleError(step: Step): boolean {
    if (!("consequence" in step) || step.consequence === undefined) return false;
    return step.consequence === "fatal" || !this.subject.isLibrary(step.at?.file);
  }

  /** The lines that put a folder of the user's project on the path, or mean to. */
  private keepOwnEntries(): void {
    for (const line of this.subject.trace.all("path-line")) {
      if (this.allowsEntry(line.entry)) this.keep(line);
    }
  }

  private keepWhole(body: Body): void {
    this.whole.add(body);
    for (const event of body.events) {
      if (this.subject.isLibrary(event.at?.file)) continue;
      const isOwnEntry =
        event.kind === "path-changed" && event.added.some((entry) => this.allowsEntry(entry));
      if (isOwnEntry || !isChange(event)) this.keep(event);
    }
  }

  private keepAlone(step: Step): void {
    if (this.steps.has(step)) return;
    this.steps.add(step);
    const body = this.subject.bodies.get(step);
    if (body) this.followBody(body);
    if (step.kind === "import") this.followImport(step);
    if (step.kind === "name-missing") this.reach(step.module, step);
    if (step.kind === "candidate-lost" || step.kind === "near-miss") this.useFile(step.candidate);
    if (step.kind === "finders-changed") this.keepAsCode(step);
    if (step.kind === "path-line" || isHookLine(step)) {
      // Since 3.15, a line takes effect after its file has been read.
      const read = this.subject.trace.all("site-file");
      const file = read.find(({ at }) => at?.file === step.at?.file);
      if (file) this.keep(file);
    }
    if (step.kind === "import-line-failed" || step.kind === "entry-point-failed") {
      for (const line of this.subject.bodies.keys()) {
        const isSame = line.at?.file === step.at?.file && line.at?.line === step.at?.line;
        if (isSame) this.keep(line);
      }
    }
  }

  private followBody(body: Body): void {
    this.bodies.add(body);
    const { file, failure, step } = body;
    const cause = causeOf(body);
    if (cause) this.keep(cause);
    else if (failure?.lacking) this.reach(failure.lacking.module, step);
    // A module's `__getattr__` may be what raised the error.
    if (failure && !cause) this.keepImportsAt(body, failure.traceback[0]?.line);

    if (isHookLine(step)) this.keepEvents(body);
    else if (file === undefined) for (const event of body.events) this.keepImport(event);
    else if (this.code.has(file)) this.keepEvents(body);
    else if (this.scope.keepsCode && !this.subject.isLibrary(file)) this.keepFileAsCode(file);
    // What `-m` imports on the way to its module has no line.
    if (step.kind === "program" && step.mode === "module") {
      for (const event of body.events) if (!event.at) this.keepImport(event);
    }
  }

  private keepImport(event: Step): void {
    if (event.kind === "import") this.keep(event);
  }

  private keepImportsAt({ events, file }: Body, line: number | undefined): void {
    for (const event of events) {
      if (event.at?.file === file && event.at?.line === line) this.keepImport(event);
    }
  }

  /** Real code does all that it did before, so the functions that it calls are code too. */
  private keepEvents(body: Body): void {
    for (const event of body.events) {
      this.keep(event);
      if (isChange(event)) this.keepAsCode(event);
    }
  }

  private keepAsCode(step: Step): void {
    for (const file of [step.at?.file, this.subject.ownerOf(step)?.file]) {
      if (file !== undefined) this.keepFileAsCode(file);
    }
  }

  private keepFileAsCode(file: string): void {
    const bodies = this.subject.bodiesIn(file);
    if (this.code.has(file) || bodies.length === 0) return;
    this.code.add(file);
    for (const body of bodies) {
      this.keep(body.step);
      this.keepEvents(body);
    }
  }

  private followImport(step: StepOf<"import">): void {
    if (step.cached) this.reach(step.module, step);
    else this.provide(step);
    if (step.cached) this.keepSearches(step);
    if (step.module.includes(".")) this.reach(packageOf(step.module), step);
  }

  /** Makes a module importable, without the chain of imports that first loaded it. */
  private reach(module: string, from: Step): void {
    if (module === "" || module === "__main__" || this.reached.has(module)) return;
    this.reached.add(module);
    this.reach(packageOf(module), from);
    const search = this.subject.searchFor(module, from);
    if (search && (search.result.found || from.kind !== "import")) this.provide(search);
    else this.provideWithoutFile(module);
  }

  private provide(search: StepOf<"import">): void {
    if (this.searches.has(search)) return;
    const { module, result } = search;
    if (this.isMadeByLibrary(search)) return this.provideWithoutFile(module);
    this.searches.add(search);
    if (result.found && result.standard && !search.error) return this.keepSearches(search);
    if (result.found && !result.standard) {
      for (const place of result.path ?? []) this.useFolder(this.parentOf(place));
      if (result.file !== null) this.useFile(result.file);
    }
    if (!result.found) this.keepHiddenCopies(module);
    this.keepSearches(search);
    for (const inner of this.childrenOf(search)) {
      if (inner.kind !== "load") continue;
      this.keepAlone(inner);
      // The standard library's own import reached a user's file, and failed on it.
      const culprits = inner.how === "standard" ? this.subject.trace.inside(inner) : [];
      for (const step of culprits) if (this.isOutsideStandard(step)) this.keep(step);
    }
  }

  private isOutsideStandard(step: Step): boolean {
    return step.kind === "import" && step.result.found && !step.result.standard;
  }

  /** If a missing module lay on the path at some moment, the link must fail for the same reason. */
  private keepHiddenCopies(module: string): void {
    const { context } = this.subject;
    for (const { folder } of context.searched()) {
      if (context.disk.spot(folder, module)) this.useFolder(folder);
    }
  }

  /** Keeps the finder that answered, the folder that it looked in, and the copies that lost. */
  private keepSearches(outer: Step): void {
    for (const step of this.childrenOf(outer)) {
      if (step.kind === "search") this.keepSearches(step);
      if (step.kind === "candidate-lost" || step.kind === "near-miss") this.keepAlone(step);
      if (step.kind !== "finder" && step.kind !== "path-entry") continue;
      this.keepSearches(step);
      if (step.answer === "none") continue;
      if (step.kind === "path-entry") this.useFolder(this.subject.context.real(step.entry));
      if (step.answer === "module" && step.origin !== null) this.keepAlone(step);
      if (isHook(step)) this.keepHook(step);
    }
  }

  private keepHook(step: StepOf<"finder" | "path-entry">): void {
    const files = this.filesOfHook(step);
    for (const file of files) this.keepFileAsCode(file);
    for (const inner of this.childrenOf(step)) if (inner.kind === "import") this.keepAlone(inner);
    const installers = this.installersOf(step);
    const own = installers.filter(({ at }) => at && files.includes(at.file));
    // A library may install a start-up hook a second time, as setuptools does.
    const atStart = own.filter((one) => !this.subject.trace.isOfProgram(one));
    const isRepeat = (one: Step) =>
      atStart.length > 0 && !atStart.includes(one) && this.subject.isLibrary(one.at?.file);
    for (const one of own.length > 0 ? own : installers) if (!isRepeat(one)) this.keep(one);
  }

  private filesOfHook(step: Step): string[] {
    const statements = this.childrenOf(step).filter(({ kind }) => kind === "statement");
    return [...new Set(statements.flatMap(({ at }) => at?.file ?? []))];
  }

  private installersOf({ finder }: StepOf<"finder" | "path-entry">): Step[] {
    const changes = this.subject.trace.all("finders-changed");
    return changes.filter(({ added }) => finder !== null && added.includes(finder));
  }

  /** A library's own finder, such as that of `six.moves`, is not the subject. One from a `.pth` is. */
  private isMadeByLibrary({ module, result }: StepOf<"import">): boolean {
    const { trace } = this.subject;
    const finder = trace.finderOf(module);
    if (!result.found || !finder || !isHook(finder) || !module.includes(".")) return false;
    const installers = this.installersOf(finder);
    const isOfLibrary = (step: Step) =>
      trace.isOfProgram(step) && this.subject.isLibrary(step.at?.file);
    return installers.length > 0 && installers.every(isOfLibrary);
  }

  /** Some code put this module into `sys.modules`. */
  private provideWithoutFile(module: string): void {
    const { subject } = this;
    const { trace, run, modules } = subject.context;
    const maker = trace.all("modules-changed").find(({ added }) => added.includes(module));
    if (maker && !subject.isLibrary(maker.at?.file)) return this.keepAsCode(maker);

    const top = modules.get(topOf(module))?.file;
    const [host] = top === undefined || top === null ? [] : subject.bodiesIn(top);
    const found = module.includes(".") ? host : maker && subject.ownerOf(maker);
    if (!found) return;
    if (!module.includes(".")) this.keep(found.step);
    const file = Object.hasOwn(run.modules, module) ? run.modules[module]?.file : null;
    this.madeModules.set(module, { host: found, file: file ?? null });
  }

  private useFile(file: string): void {
    const { paths } = this.subject.disk.system;
    this.useFolder(this.parentOf(bodyOf(paths.portable(file))));
  }

  private parentOf(path: string): string {
    const { context } = this.subject;
    return context.real(parentOf(context.disk.system.paths.portable(path)));
  }

  private childrenOf(step: Step): Step[] {
    return this.subject.trace.inside(step).filter(({ depth }) => depth === step.depth + 1);
  }
}

function isHook(step: StepOf<"finder" | "path-entry">): boolean {
  if (step.kind === "finder") return step.role === "custom" || step.role === "legacy";
  return !OWN_PATH_FINDERS.includes(step.finder);
}
