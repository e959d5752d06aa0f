import type { CheckedModule, Report } from "../../checkers/check.ts";
import { CHECKERS, type CheckerName } from "../../checkers/checker.ts";
import type { Complaint } from "../../checkers/search/trail.ts";
import type { Location, StepOf } from "../../trace/step.ts";
import { distinct, once } from "../../util/collect.ts";
import { lazyPart } from "../../util/lazy-part.ts";
import type { Context, FoundModule } from "./context.ts";
import { isInSiteFolder } from "./names.ts";
import { isFatal } from "../../engine/import-failures.ts";
import { foldersAbove, parentOf } from "../../system/tree-paths.ts";
import { type Group, groupBy } from "../../util/group-by.ts";
import { topOf } from "../../util/module-name.ts";
import { catching } from "../../util/attempt.ts";

const checking = lazyPart(() => import("../../engine/checker-host.ts"));

/** Findings follow every pause in typing, and each import costs up to eight searches. */
export const MOST_IMPORTS = 500;

const CONFIG = /\/((pyproject|ty|pyrefly)\.toml|setup\.cfg|\.?mypy\.ini|pyrightconfig\.json)$/;

export interface CheckerReport extends Report {
  checker: CheckerName;
  tool: string;
  /** The step in which the tool chose an environment. */
  environment: StepOf<"checker-environment"> | undefined;
  /** Whether that is the environment of the run. */
  knowsSite: boolean;
}

/** An import in the user's own code that Python ran, and that a checker reports. */
export interface ReportedImport {
  module: string;
  at: Location;
  check: CheckerReport;
  importer: CheckedModule;
  result: CheckedModule["imports"][number];
}

/** What the checkers make of the command's script, in file mode. */
export class Checks {
  constructor(private readonly context: Context) {}

  /** With no interpreter given, so that each tool finds its own. */
  readonly unaided = once(() => CHECKERS.flatMap((checker) => this.check(checker)));

  /** As in an editor, which hands the run's interpreter to a tool whose config names none. */
  readonly inEditor = once(() =>
    this.unaided().flatMap((check) => {
      const isSettled = check.knowsSite || check.environment?.source === "setting";
      return isSettled ? check : this.check(check.checker, this.context.invocation?.executable);
    }),
  );

  /** A group for each top-level name. */
  reportedImports(...complaints: Complaint[]): Group<ReportedImport>[] {
    const { run } = this.context;
    const reports: ReportedImport[] = [];
    for (const check of this.worthReading()) {
      for (const importer of check.modules.filter(({ file }) => !isInSiteFolder(file))) {
        for (const result of importer.imports) {
          const module = result.names.join(".");
          const isAsked = complaints.some((one) => one === result.resolution.complaint);
          if (result.code === undefined || !isAsked || !Object.hasOwn(run.modules, module))
            continue;
          const at = { file: importer.file, line: result.line };
          reports.push({ module, at, check, importer, result });
        }
      }
    }
    return [...groupBy(reports, ({ module }) => topOf(module)).values()];
  }

  /** Where the checkers stopped in each of the user's files that has too many imports. */
  uncheckedPlaces(): Location[] {
    const places = this.worthReading()
      .flatMap(({ modules }) => modules)
      .flatMap(({ file, uncheckedFrom: line }) =>
        line && !isInSiteFolder(file) ? { file, line } : [],
      );
    return distinct(places, ({ file }) => file);
  }

  private worthReading(): CheckerReport[] {
    return this.context.failures.some(isFatal) || this.isPlain() ? [] : this.inEditor();
  }

  /** Every tool finds the source files beside a script in the current folder, unless a config says otherwise. */
  private readonly isPlain = once(() => {
    const { modules, mainFile = "", invocation, trace, disk } = this.context;
    const folder = parentOf(mainFile);
    const isBeside = ({ module, file }: FoundModule) =>
      file?.endsWith(".py") && file === disk.spot(folder, module)?.path;
    const isInjected = trace.all("modules-changed").some((step) => trace.isOfProgram(step));
    if (folder !== invocation?.cwd || isInjected) return false;
    return [...modules.values()].every(isBeside) && !this.hasConfig();
  });

  /** Whether there are files that only a checker reads, and that a finding may therefore rest on. */
  hasOwnFiles(): boolean {
    const { disk } = this.context;
    const isForTypes = (file: string) => /(\.pyi|\/py\.typed)$/.test(file);
    return this.hasConfig() || disk.venvs().length > 1 || disk.everything().some(isForTypes);
  }

  private hasConfig(): boolean {
    const { mainFile = "", disk } = this.context;
    const files = [...foldersAbove(mainFile)].flatMap((folder) => disk.children(folder));
    return files.some((file) => CONFIG.test(file));
  }

  private readonly host = once(() => ({
    ...checking().forCheckers(this.context.snapshot.atPythonStart()),
    mostImports: MOST_IMPORTS,
  }));

  private check(checker: CheckerName, interpreter?: string): CheckerReport[] {
    const { mainFile: file, disk, ownSite } = this.context;
    if (file === undefined || isInSiteFolder(file)) return [];
    const { checkFile, CheckerStopped, PROFILES } = checking();
    const python = interpreter && disk.system.paths.portable(interpreter);
    const report = catching(CheckerStopped, () =>
      checkFile(this.host(), checker, { file, python, mode: "file" }),
    );
    // A tool that cannot start says nothing about any import.
    if (report instanceof CheckerStopped) return [];
    const { steps = [], tiers } = report.modules[0]?.plan ?? {};
    const environment = steps.findLast((step) => step.kind === "checker-environment");
    const installed = tiers?.installed ?? [];
    const knowsSite = installed.some(({ folder }) => folder && disk.real(folder) === ownSite);
    return [{ ...report, checker, tool: PROFILES[checker].label, environment, knowsSite }];
  }
}

export const toolsOf = (reports: ReportedImport[]) =>
  new Intl.ListFormat("en-GB").format(new Set(reports.map(({ check }) => check.tool)));
