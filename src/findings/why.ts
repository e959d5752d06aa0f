import type { Machine } from "../engine/machine.ts";
import { factsOf } from "../runtime/facts/facts.ts";
import { nearMissesIn } from "../runtime/imports/near-misses.ts";
import { ScenarioError } from "../scenario/error.ts";
import { LOSSES, MISSES } from "../trace/events/search.ts";
import { sourceLabel } from "../trace/state.ts";
import type { Step, StepOf } from "../trace/step.ts";
import { code, path, text, type Text } from "../trace/text.ts";
import { Bench } from "./bench.ts";
import { distinct } from "./clues/collect.ts";
import { Inquiry } from "./clues/inquiry.ts";
import { childOf, isBelow, isIdentifier, packageOf, tailOf } from "./clues/names.ts";
import { probe } from "./clues/probe.ts";
import type { Trace } from "./clues/trace.ts";
import type { Evidence } from "./published.ts";
import { paced } from "./pace.ts";

/** A file or folder that is, or might have been, a module. */
export interface Contender {
  standing: "winner" | "lost" | "near-miss";
  /** Absent for a module with no file. */
  file?: string;
  reason: Text;
  /** What put its folder on the path, or its finder on `sys.meta_path`. */
  origin?: Evidence;
}

export interface Explanation {
  module: string;
  /** The run's own search for it. Without one, this is what an import at the run's end would get. */
  step?: number;
  contenders: Contender[];
  approximate: boolean;
}

const MOST_OFF_PATH = 10;

const lost = (reason: Text) => text`It loses: ${reason}.`;

/** Why a name leads where it does. It throws if that is no module name, or Python did not start. */
export async function explain(machine: Machine, module: string): Promise<Explanation> {
  if (!module.split(".").every(isIdentifier)) {
    throw new ScenarioError("Write a full module name, such as mylib or mylib.core.");
  }
  const bench = await Bench.of(machine);
  return paced(() => new Question(new Inquiry(bench), module).answer());
}

class Question {
  private readonly inquiry: Inquiry;
  private readonly module: string;
  /** The run's own trace if it searched for the name, and else a probe's. */
  private readonly trace: Trace;
  private readonly search: StepOf<"search"> | undefined;

  constructor(inquiry: Inquiry, module: string) {
    if (!inquiry.trace.last("first-entry"))
      throw new ScenarioError("This command does not get as far as running Python.");
    const searchIn = (trace: Trace) =>
      trace.all("search").findLast((step) => step.module === module);
    const options = { sysPath: inquiry.run.sysPath, hooksOnly: false };
    this.inquiry = inquiry;
    this.module = module;
    this.trace = searchIn(inquiry.trace) ? inquiry.trace : probe(inquiry, [module], options);
    this.search = searchIn(this.trace);
  }

  answer(): Explanation {
    const { inquiry, module, search, trace } = this;
    const all = [...this.winners(), ...this.losers(), ...this.nearMisses(), ...this.offPath()];
    return {
      module,
      ...(search && trace === inquiry.trace && { step: trace.indexOf(search) }),
      contenders: distinct(all, ({ file }) => file).map((one) => ({
        ...one,
        origin: one.origin ?? this.originOf(one.file),
      })),
      approximate: inquiry.run.gaps.length > 0 || trace.all("gap").length > 0,
    };
  }

  private winners(): Contender[] {
    const { inquiry, module, trace } = this;
    const found = this.found();
    const isLoaded = trace !== inquiry.trace && Object.hasOwn(inquiry.run.modules, module);
    const role = trace.finderOf(module)?.role;
    if (!isLoaded || role === "built-in" || role === "frozen") return found;

    // Nothing searched for it in plain sight, so what it is may differ from what a search gives now.
    const spelt = inquiry.run.modules[module]?.file;
    const file = spelt ? inquiry.real(spelt) : undefined;
    if (found[0] && (found[0].file === file || (!file && this.search?.answer === "namespace")))
      return found;
    const reason = text`It was in ${code("sys.modules")} without a search: start-up or other code put it there.`;
    const beaten = found.map((one): Contender => ({
      ...one,
      standing: "lost",
      reason: lost(LOSSES["already-loaded"]),
    }));
    return [{ standing: "winner", file, reason }, ...beaten];
  }

  private found(): Contender[] {
    const { inquiry, search, module } = this;
    const finder = this.trace.finderOf(module);
    const isHook = finder?.role === "custom" || finder?.role === "legacy";
    const origin = isHook ? this.hookOrigin(finder.finder) : undefined;
    if (search?.answer === "namespace") {
      const reason = text`It is a portion of a namespace package. Nothing of this name has an ${code("__init__.py")} or is a module.`;
      const folders = search.portions
        .map((portion) => inquiry.real(portion))
        .filter(inquiry.disk.isFolder);
      if (!folders[0])
        return [{ standing: "winner", reason: text`A namespace package with no folder.`, origin }];
      return folders.map((file) => ({ standing: "winner", file, reason, origin }));
    }
    if (search?.answer !== "module" || !finder) return [];
    if (finder.role === "built-in" || finder.role === "frozen") {
      return [
        {
          standing: "winner",
          reason: text`It is ${finder.role === "frozen" ? "frozen" : "built"} into the interpreter, which is asked before any file.`,
        },
      ];
    }
    const within = code(search.within === null ? "sys.path" : `${search.within}.__path__`);
    const reason = isHook
      ? text`The finder ${code(finder.finder)} answers with it, and no finder before that had the name.`
      : text`It is the first match on ${within}.`;
    return [
      {
        standing: "winner",
        file: search.origin ? inquiry.real(search.origin) : undefined,
        reason,
        origin,
      },
    ];
  }

  private *losers(): Generator<Contender> {
    const { inquiry, module, trace } = this;
    for (const step of trace.all("candidate-lost").filter((loss) => loss.module === module)) {
      yield {
        standing: "lost",
        file: inquiry.real(step.candidate),
        reason: lost(LOSSES[step.reason]),
      };
    }
    if (trace.finderOf(module)?.role !== "path") return;
    const hook = inquiry.hookAnswers([module]).get(module);
    if (!hook) return;
    const reason = lost(
      text`its finder, ${code(hook.finder)}, stands behind ${code("PathFinder")} and is never asked`,
    );
    yield { standing: "lost", file: hook.file, reason, origin: this.hookOrigin(hook.finder) };
  }

  private *nearMisses(): Generator<Contender> {
    const { inquiry, module } = this;
    const { disk, bench } = inquiry;
    const tail = tailOf(module);
    const usable = factsOf(bench.installation).extensionSuffixes.map((suffix) => tail + suffix);
    const parents = packageOf(module).split(".").filter(Boolean);
    const own = inquiry.arrivals.get(packageOf(module))?.folders ?? [];
    for (const folder of [
      ...own,
      ...inquiry.searched().map((entry) => childOf(entry.folder, ...parents)),
    ]) {
      for (const [name, reason] of nearMissesIn(disk.system, folder, tail)) {
        const hasSource = reason === "cache-only" && disk.isFile(childOf(folder, `${tail}.py`));
        if (usable.includes(name) || hasSource) continue;
        const file = disk.real(childOf(folder, name));
        yield { standing: "near-miss", file, reason: text`It does not count: ${MISSES[reason]}.` };
      }
    }
  }

  /** Files of the right name in folders that the search never reached. */
  private offPath(): Contender[] {
    const { inquiry, module } = this;
    const { disk } = inquiry;
    const roots = [...inquiry.searched().map(({ folder }) => folder), ...disk.siteFolders()];
    const spots = [
      ...roots.flatMap((root) => disk.spot(root, module) ?? []),
      ...disk.spotsOf(module),
    ];
    const isOwn = (file: string) => !disk.system.metadata(file)?.readOnly;
    const worthy = spots.filter(
      ({ path: file, isBare, root }) =>
        isOwn(file) && !(isBare && disk.isProject(file) && !inquiry.entryAt(root)),
    );
    return worthy.slice(0, MOST_OFF_PATH).map(({ root, path: file }) => ({
      standing: "near-miss",
      file: disk.real(file),
      reason: this.whyUnreached(root),
    }));
  }

  private whyUnreached(root: string): Text {
    const parent = packageOf(this.module);
    if (!this.inquiry.entryAt(root)) return text`${path(root)} is not on ${code("sys.path")}.`;
    if (parent)
      return text`Its folder is not on ${code(`${parent}.__path__`)}, and a submodule is looked for only there.`;
    return text`${path(root)} was not on ${code("sys.path")} at the moment of the search.`;
  }

  private hookOrigin(finder: string): Evidence | undefined {
    const step = this.inquiry.installerOf(finder);
    return step && this.evidence(text`${code(finder)} joined ${code("sys.meta_path")}`, step);
  }

  private originOf(file: string | undefined): Evidence | undefined {
    if (file === undefined) return undefined;
    const { inquiry, module } = this;
    const names = module.split(".");
    const depth = (folder: string) =>
      file
        .slice(folder.length)
        .replace(/\/__(init__[^/]*|pycache__)/, "")
        .split("/").length - 1;
    const isRoot = (folder: string) => isBelow(file, folder) && depth(folder) === names.length;
    const isLinked = (folder: string) =>
      inquiry.disk.real(inquiry.disk.spot(folder, module)?.path ?? "") === file;
    const entries = inquiry.searched();
    const entry =
      entries.find(({ folder }) => isRoot(folder)) ??
      entries.find(({ folder }) => isLinked(folder));
    if (entry)
      return this.evidence(
        text`${path(entry.folder)} is on the path: ${sourceLabel(entry.source)}`,
        entry.step,
      );
    const top = this.trace.finderOf(names[0] ?? "");
    const isInHooked = top?.answer === "module" && top.role !== "path" && names.length > 1;
    return isInHooked ? this.hookOrigin(top.finder) : undefined;
  }

  private evidence(words: Text, step: Step): Evidence {
    return { ...this.inquiry.trace.cite(step), text: words };
  }
}
