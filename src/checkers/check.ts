import type { Installation } from "../environment/layout.ts";
import type { RunProgram } from "../environment/workflow.ts";
import type { Policy } from "../scenario/scenario.ts";
import type { System } from "../system/system.ts";
import type { CheckerProblem } from "../trace/events/checker-setup.ts";
import type { Gap, Location, Step } from "../trace/step.ts";
import { describe } from "../trace/describe.ts";
import { plainText } from "../trace/text.ts";
import { Cache } from "./cache/cache.ts";
import { isVendored, type CheckerName } from "./checker.ts";
import {
  resolveImports,
  type ImportContext,
  type Importer,
  type ImportResult,
} from "./file-imports.ts";
import { FileView } from "./files.ts";
import { CheckerStopped, PlanBuilder, type PlanContext } from "./plan/builder.ts";
import { startInterpreter, type Question, type Reply } from "./plan/installed.ts";
import type { Plan } from "./plan/plan.ts";
import { borrowedPlan, borrows, environmentKey } from "./policies.ts";
import type { CheckerCall, Module, PlanScope } from "./profile.ts";
import type { Searched } from "./search/resolve.ts";
import { outlineOf, type Outline } from "./source/outline.ts";
import { PROFILES } from "./tools/profiles.ts";
import { distinct } from "../util/collect.ts";

const MAX_MODULES = 500;

/** What one round of checks has worked out, for the next to reuse. */
export class Memory {
  readonly searches: Cache<Searched>;
  readonly replies: Cache<Reply>;

  constructor(previous?: Memory) {
    this.searches = new Cache(previous?.searches);
    this.replies = new Cache(previous?.replies);
  }
}

export interface CheckerHost {
  system: System;
  installation: Installation;
  runProgram: RunProgram;
  memory: Memory;
  /** If set, only the first so many import statements of each file are resolved. */
  mostImports?: number;
}

/** A file as one environment sees it. The same file may be two modules. */
export interface CheckedModule {
  /** Its name, path, Python version, platform and environment. */
  key: string;
  name: string[] | undefined;
  file: string;
  /** Absent for a vendored stub or a standard module, whose own imports are not followed. */
  plan: Plan | undefined;
  imports: (ImportResult & { target?: CheckedModule })[];
  /** The line of the first import statement that `mostImports` left out. */
  uncheckedFrom?: number;
}

export interface Report {
  /** The checked file first, then each that it leads to. */
  modules: CheckedModule[];
  gaps: Gap[];
  /** What was wrong with the config or the environment, and did not stop the tool. */
  warnings: Warning[];
}

export interface Warning {
  message: string;
  at?: Location;
}

/** Resolves a file's imports as a checker would, and theirs. It throws `CheckerStopped`. */
export function checkFile(
  host: CheckerHost,
  checker: CheckerName,
  invocation: CheckerCall,
  chosen?: Policy,
): Report {
  // Only a tool that has a policy can be given another.
  const usual = PROFILES[checker].policy;
  const policy = usual ? (chosen ?? usual) : "own-config";
  const mode = policy === "project" ? policy : invocation.mode;
  return new Walk(host, checker, { ...invocation, mode }, policy).report();
}

class Walk implements ImportContext, PlanContext {
  readonly profile;
  readonly files;
  readonly cache;
  readonly installation;
  private readonly scopes = new Map<string, PlanScope>();
  private readonly plans = new Map<string, Plan>();
  private readonly outlines = new Map<string, Outline>();
  private readonly modules = new Map<string, CheckedModule>();
  private readonly gaps: Gap[] = [];

  constructor(
    private readonly host: CheckerHost,
    checker: CheckerName,
    private readonly invocation: CheckerCall,
    private readonly policy: Policy,
  ) {
    this.profile = PROFILES[checker];
    this.files = new FileView(host.system, checker);
    this.cache = host.memory.searches;
    this.installation = host.installation;
  }

  report(): Report {
    this.reach({ file: this.invocation.file });
    let followed = 0;
    // The map grows while it is walked.
    for (const module of this.modules.values()) {
      if (followed++ < MAX_MODULES) this.follow(module);
      else this.gaps.push({ message: `Only the imports of ${MAX_MODULES} modules were followed.` });
    }
    const plans = [...this.plans.values()];
    const warnings = plans
      .flatMap(({ steps }) => steps.filter(({ kind }) => kind === "checker-problem"))
      .map((step) => ({
        message: plainText(describe(step).sentence),
        ...(step.at && { at: step.at }),
      }));
    return {
      modules: [...this.modules.values()],
      gaps: distinctValues([...plans.flatMap(({ gaps }) => gaps), ...this.gaps]),
      warnings: distinctValues(warnings),
    };
  }

  askInterpreter(question: Question): Reply {
    const { system, runProgram, memory, installation } = this.host;
    const key = JSON.stringify([
      question,
      installation,
      [...system.env],
      [...(system.hidden ?? [])],
    ]);
    const start = (tracked: System) => startInterpreter(tracked, runProgram, question);
    return memory.replies.get(key, { system, inputs: () => undefined }, start).value;
  }

  outlineOf(file: string, { options: { minor }, platform }: Plan): Outline | undefined {
    if (!this.hasText(file)) return undefined;
    const key = `${minor} ${platform} ${file}`;
    const target = { minor, platform, foldsConstants: this.profile.foldsConstants };
    const outline = this.outlines.get(key) ?? outlineOf(this.files.text(file) ?? "", target);
    this.outlines.set(key, outline);
    if (outline.unread) {
      const message = `This file ${outline.unread.cause}, so it was assumed to be empty.`;
      this.gaps.push({ message, at: { file, line: outline.unread.line } });
    }
    return outline;
  }

  stop(problem: CheckerProblem, { plan, file }: Importer, line: number): never {
    const { profile } = this;
    const about = { tool: profile.label, isFatal: true, at: { file, line }, depth: 0 };
    const step: Step = { kind: "checker-problem", ...problem, ...about };
    throw new CheckerStopped(profile, problem, [...plan.steps, step]);
  }

  private hasText(file: string): boolean {
    return !isVendored(file) && !this.files.system.metadata(file)?.readOnly;
  }

  private planFor(module: Module, lender: Plan | undefined): Plan {
    const asked = JSON.stringify(module);
    const scope =
      this.scopes.get(asked) ?? this.profile.scopeOf(this.files, this.invocation, module);
    this.scopes.set(asked, scope);
    const own = this.plans.get(scope.key) ?? PlanBuilder.build(this, scope);
    this.plans.set(scope.key, own);
    const isBorrowed = lender && borrows(this.policy, this.files, module.file, own, lender);
    return isBorrowed ? borrowedPlan(own, lender, this.profile.label, module.file) : own;
  }

  private reach(module: Module, lender?: Plan): CheckedModule {
    const { file } = module;
    const plan = lender && !this.hasText(file) ? undefined : this.planFor(module, lender);
    const name =
      module.name ?? (plan && this.profile.relativeImports?.nameOf(this.files, plan, file));
    const setting = plan && [plan.options.minor, plan.platform, environmentKey(plan)];
    // A tool that goes by folders knows a module by its path alone.
    const key = JSON.stringify([this.profile.relativeImports && name, file, setting]);
    const reached = this.modules.get(key) ?? { key, name, file, plan, imports: [] };
    this.modules.set(key, reached);
    return reached;
  }

  private follow(module: CheckedModule): void {
    const { file, name, plan } = module;
    const outline = plan && this.outlineOf(file, plan);
    if (!outline) return;
    for (const { word, line } of outline.directives) {
      if (word !== "type" && word !== this.profile.name) continue;
      const message = "A comment on a line of its own was assumed not to silence any code.";
      this.gaps.push({ message, at: { file, line } });
    }
    const imports = outline.imports.slice(0, this.host.mostImports);
    module.uncheckedFrom = outline.imports[imports.length]?.line;
    const importer = { file, name, plan, outline: { ...outline, imports } };
    module.imports = resolveImports(this, importer);
    for (const result of module.imports) {
      const { names, resolution, isReachable, line, gaps } = result;
      this.gaps.push(...gaps.map(({ message }) => ({ message, at: { file, line } })));
      if (!isReachable || resolution.landing === "none") continue;
      for (const [depth, init] of resolution.parents.entries()) {
        if (init) this.reach({ file: init, name: names.slice(0, depth + 1) }, plan);
      }
      if (resolution.landing !== "file") continue;
      result.target = this.reach({ file: resolution.place, name: names }, plan);
      if (this.profile.hasOneModuleTable) this.refuseTwin(result.target, importer, line);
    }
  }

  private refuseTwin(module: CheckedModule, importer: Importer, line: number): void {
    const sources = importer.plan.options.sources.filter(([, file]) => file === module.file);
    const twins = [...this.modules.values()].filter(({ file }) => file === module.file);
    const names = new Set([
      ...sources.map(([name]) => name),
      ...twins.map(({ name }) => name?.join(".")),
    ]);
    const detail = [...names].join(" and ");
    if (names.size > 1)
      this.stop({ cause: "found-twice", subject: module.file, detail }, importer, line);
  }
}

export function distinctValues<T>(items: T[]): T[] {
  return distinct(items, (item) => JSON.stringify(item));
}
