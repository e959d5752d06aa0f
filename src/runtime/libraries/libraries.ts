import { Distributions, type Distribution } from "../../environment/distributions.ts";
import type { Library, PyDict, PyModule } from "../../python/api.ts";
import type { Gap } from "../../trace/step.ts";
import { lazyPart } from "../../util/lazy-part.ts";
import { CompiledModule } from "../imports/compiled-module.ts";
import type { Process } from "../process.ts";
import { LibraryBudget } from "./budget.ts";
import { Shadowing } from "./shadowing.ts";

export const reader = lazyPart(() => import("../../python/reading/read-module.ts"));

/** A package with at most this many bytes of source is evaluated, unless a large one imports it. */
const SMALL_PACKAGE = 50_000;
/**
 * The bytes of larger packages that a scenario evaluates before it turns to reading. Links name a
 * step by its number, and those steps must stay. A real disk has no links, and reads at once.
 */
const SCENARIO_ALLOWANCE = 2_000_000;
const MOST_ASSUMED_NAMES = 10;
/** A module that installs a finder is start-up machinery, which is our subject. */
const INSTALLS_FINDER = /sys\.(?:meta_path|path_hooks)\.(?:append|insert)\(/;

class InstalledLibrary implements Library {
  readonly name: string;
  /** All that is assumed about it goes into this one. */
  gap: Gap | undefined;
  /** Whether some of its modules load without their inner steps. */
  isQuiet = false;
  /** Its compiled modules that have been loaded. */
  readonly compiledFiles: string[] = [];
  loadedSize = 0;
  private readonly sizes = new Map<string, number | undefined>();

  constructor(readonly distribution: Distribution) {
    this.name = distribution.name;
  }

  get isExact(): boolean {
    return this.gap === undefined;
  }

  sourceSize(top: string): number | undefined {
    if (!this.sizes.has(top)) this.sizes.set(top, this.distribution.sourceSize(top));
    return this.sizes.get(top);
  }
}

/**
 * The libraries of one process. A library matters only for what it imports, the names that it
 * offers and what it does to the import system, so most of a large one is read and not evaluated.
 */
export class Libraries {
  readonly budget: LibraryBudget;
  private readonly distributions: Distributions;
  private readonly shadowing: Shadowing;
  private readonly installed = new Map<Distribution, InstalledLibrary>();
  private allowance: number;

  constructor(private readonly process: Process) {
    this.budget = new LibraryBudget(process.interpreter);
    this.distributions = new Distributions(process.system);
    this.shadowing = new Shadowing(process);
    this.allowance = process.installation.real ? 0 : SCENARIO_ALLOWANCE;
  }

  /** The library that installed a file. */
  of(file: string): InstalledLibrary | undefined {
    const { paths, cwd } = this.process.system;
    const distribution = this.distributions.libraryOf(paths.absolute(file, cwd));
    if (!distribution) return undefined;
    const library = this.installed.get(distribution) ?? new InstalledLibrary(distribution);
    this.installed.set(distribution, library);
    return library;
  }

  /** Whether the running code is a large library's, whose searches and gaps get no steps. */
  get isQuiet(): boolean {
    const library = this.process.interpreter.userFrame()?.globals.library;
    return library instanceof InstalledLibrary && library.isQuiet;
  }

  /** Reads a module into `namespace` if that is enough for it. Gives false if it must be evaluated. */
  read(file: string, namespace: PyDict, sourceOf: () => string): boolean {
    const library = this.of(file);
    if (!library || this.isCheap(library, file)) return false;
    library.isQuiet = true;
    // Any function of a library could import the name that the user's file has taken.
    if (this.shadowing.isPresent && this.hasRoomToEvaluate) return false;
    const { interpreter } = this.process;
    const { allocated } = interpreter;
    const source = sourceOf();
    // Reading keeps little more than the text, which the limits on input already cover.
    interpreter.allocated = allocated;
    if (source.length <= SMALL_PACKAGE && INSTALLS_FINDER.test(source)) return false;
    this.budget.read.add(namespace);
    this.noteGap(library, "Its imports were followed, but most of its other code was not run.");
    return reader().readModule(source, file, namespace);
  }

  /** Gives false where the gap belongs to no library, and so is the caller's to record. */
  recordGap({ message, at }: Gap, about: Library | undefined): boolean {
    const { interpreter, recorder } = this.process;
    const library = interpreter.userFrame()?.globals.library ?? about;
    if (!(library instanceof InstalledLibrary)) return false;
    this.noteGap(library, message, at);
    if (!this.isQuiet) recorder.gapStep({ message, at });
    return true;
  }

  /** Names, in its library's gap, what other code takes from a module on trust. */
  noteAssumedName(module: PyModule, name: string): void {
    const { library } = module.dict;
    const asker = this.process.interpreter.userFrame()?.globals.library;
    if (!(library instanceof InstalledLibrary) || !library.gap || asker === library) return;
    // Libraries take many names from each other's compiled modules, and listing them is only noise.
    if (asker && module instanceof CompiledModule) return;
    const names = (library.gap.assumedNames ??= []);
    if (names.length < MOST_ASSUMED_NAMES && !names.includes(name)) names.push(name);
  }

  private noteGap(library: InstalledLibrary, first: string, at?: Gap["at"]): void {
    if (library.gap) return;
    const message = `The library ${library.name} is only partly simulated. ${first}`;
    library.gap = { message, library: library.name, ...(at && { at }) };
    this.process.recorder.gaps.push(library.gap);
    this.process.interpreter.guessCount++;
  }

  private get hasRoomToEvaluate(): boolean {
    const { allocated, budgets } = this.process.interpreter;
    return !this.budget.isHalfSpent && allocated < budgets.allocation / 2;
  }

  private isCheap(library: InstalledLibrary, file: string): boolean {
    if (!this.hasRoomToEvaluate) return false;
    const { system } = this.process;
    const relative = this.distributions.relativePath(file, library.distribution.site);
    const size = library.sourceSize(relative.replace(/[./].*/s, ""));
    const ownSize = system.metadata(file)?.size ?? 0;
    // Without sizes in RECORD, a package counts as small until it has shown otherwise.
    library.loadedSize += ownSize;
    const isSmall = (size ?? library.loadedSize) <= SMALL_PACKAGE;
    if (isSmall && !library.isQuiet && !this.isQuiet) return true;
    this.allowance -= ownSize;
    return this.allowance > 0;
  }
}
