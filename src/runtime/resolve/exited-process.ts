import {
  callMethod,
  findAttr,
  LimitExceeded,
  Opaque,
  PyError,
  PyList,
  PyModule,
  type Value,
} from "../../python/api.ts";
import { attempt } from "../../system/files.ts";
import { packageOf } from "../../util/module-name.ts";
import { answerOf } from "../imports/answers.ts";
import { askFinder, findSpec, roleOf } from "../imports/find-spec.ts";
import { SEARCH_LOCATIONS } from "../imports/spec.ts";
import type { Process } from "../process.ts";
import { nameOf, peek } from "../values.ts";
import type { Obstacle } from "./resolution.ts";

/** What one import hook makes of a name. */
export interface HookReply {
  name: string;
  /** Its place among the finders of that name. */
  nth: number;
  file: string | undefined;
  /** The paths that it looked for in vain. */
  missed: string[];
  /** Python skips it, and its `find_module` has the name. */
  isSkipped?: boolean;
}

/** A Python that has exited. Its finders can still be asked, without a second run. */
export class ExitedProcess {
  private readonly cwd: string;
  private readonly env: [string, string][];
  private readonly modulesRun: number;
  private isInterrupted = false;

  /** Call this from `Launch.onExit`, before the shell restores its directory and variables. */
  constructor(readonly process: Process) {
    this.cwd = process.system.cwd;
    this.env = [...process.system.env];
    this.modulesRun = process.imports.userModulesRun;
  }

  /** Whether a question has run a module or broken off, so that it no longer stands as it exited. */
  get hasChanged(): boolean {
    return this.isInterrupted || this.process.imports.userModulesRun !== this.modulesRun;
  }

  /** Runs `question` inside the process. It gives nothing if Python raises an error. */
  ask<T>(question: () => T): T | undefined {
    const { system, interpreter, tracer } = this.process;
    if (system.cwd !== this.cwd) attempt(() => system.changeDirectory(this.cwd));
    for (const [name, value] of this.env) system.env.set(name, value);
    interpreter.stepsLeft = interpreter.budgets.steps;
    try {
      return interpreter.run(question);
    } catch (error) {
      if (error instanceof PyError) return undefined;
      this.isInterrupted = true;
      if (!(error instanceof LimitExceeded)) throw error;
      interpreter.run(() => tracer.gap(error.message, {}));
      return undefined;
    }
  }

  /** Searches for a name, and records the steps. It does not run the module. */
  search(name: string, runsParents: boolean): Obstacle | undefined {
    const parent = packageOf(name);
    const path = parent === "" ? null : this.ask(() => this.pathOf(parent, runsParents));
    if (path === undefined) return { kind: "parent-failed", parent };
    if (path === null && parent !== "") return { kind: "not-a-package", parent };
    this.ask(() => findSpec(this.process, name, path));
    return undefined;
  }

  /** Asks each finder that Python code has put on `sys.meta_path`, whatever its rank. */
  askHooks(name: string, { onlyLate }: { onlyLate: boolean }): HookReply[] {
    const { process } = this;
    const list = peek(process.sys, "meta_path");
    const finders = list instanceof PyList ? [...list.items] : [];
    const pathFinder = finders.indexOf(process.imports.classes.PathFinder);
    const path = peek(process.modules.get(packageOf(name)), "__path__") ?? null;

    return finders.flatMap((finder, index) => {
      const isBehindPathFinder = index > pathFinder;
      const role = this.ask(() => roleOf(process, finder));
      const isNamesake = (other: Value) => nameOf(other) === nameOf(finder);
      const who = { name: nameOf(finder), nth: finders.slice(0, index).filter(isNamesake).length };
      if (role === "unusable" && !onlyLate) {
        const loader = this.ask(() => callMethod(finder, "find_module", [name, path]));
        const hasIt = loader && !(loader instanceof Opaque);
        return hasIt ? { ...who, file: undefined, missed: [], isSkipped: true } : [];
      }
      if ((role !== "custom" && role !== "legacy") || (onlyLate && !isBehindPathFinder)) return [];
      const question = () => askFinder(process, finder, role, [name, path, null]);
      const askQuietly = () => this.ask(() => process.imports.within(true, question));
      const answer = answerOf(askQuietly() ?? null);
      return {
        ...who,
        file: (answer.answer === "module" && answer.origin) || undefined,
        // By this second call the hook has imported what it needs, which looks at other paths.
        missed: answer.answer === "none" ? this.pathsMissedBy(askQuietly) : [],
      };
    });
  }

  private pathsMissedBy(work: () => void): string[] {
    const { system } = this.process;
    const { metadata } = system;
    const missed: string[] = [];
    system.metadata = (path) => {
      const found = metadata.call(system, path);
      if (!found && system.paths.isAbsolute(path)) missed.push(path);
      return found;
    };
    try {
      work();
    } finally {
      system.metadata = metadata;
    }
    return missed;
  }

  /** A package's `__path__`: `null` for a plain module, and nothing if it is not found. */
  private pathOf(name: string, runsIt: boolean): Value | undefined {
    const { process } = this;
    if (runsIt || process.modules.has(name)) {
      return findAttr(process.importModule(name), "__path__") ?? null;
    }
    const outer = packageOf(name) === "" ? null : this.pathOf(packageOf(name), false);
    const spec = outer === undefined ? null : findSpec(process, name, outer);
    if (spec === null) return undefined;
    const path = peek(spec, SEARCH_LOCATIONS) ?? null;
    // An empty stand-in is enough for a namespace package inside it to find its folders.
    const standIn = new PyModule(name).define({ __path__: path });
    if (path !== null) process.tracer.withoutStep(() => process.modules.set(name, standIn));
    return path;
  }
}
