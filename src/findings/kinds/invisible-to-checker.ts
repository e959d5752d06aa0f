import { describeEntry, describeFinder } from "../../runtime/resolve/wording.ts";
import { describe } from "../../trace/describe.ts";
import type { Location, Step } from "../../trace/step.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import { topOf } from "../../util/module-name.ts";
import { MOST_IMPORTS, toolsOf, type ReportedImport } from "../context/checks.ts";
import type { Context } from "../context/context.ts";
import { isCompiled } from "../context/names.ts";
import { citeFile, type Detector, type Problem, advise } from "../finding.ts";
import { unhook } from "../fixes/common.ts";
import type { Group } from "../../util/group-by.ts";

interface Cause extends Pick<Problem, "detail" | "fixes" | "advice"> {
  step?: Step;
  /** The setting at fault, if one of the user's is. */
  setting?: Location;
}

const ORDINARY_FINDERS = new Set(["FileFinder", "zipimporter"]);

const PATH_SETTINGS = {
  ty: "environment.extra-paths",
  pyright: "extraPaths",
  mypy: "mypy_path",
  pyrefly: "search-path",
};

function configOf({ importer }: ReportedImport): Location | undefined {
  const file = importer.plan?.steps.find((step) => step.kind === "checker-config")?.file;
  return file ? { file } : undefined;
}

/** Code had to run before Python could find the module. */
function hook(context: Context, { module }: ReportedImport): Cause | undefined {
  const top = topOf(module);
  const { finder, entry } = context.winnerOf(module) ?? {};
  const search = context.stepOf(context.resolve(module) ?? {});
  const asked =
    search && context.trace.inside(search).findLast((inner) => inner.kind === "path-entry");
  const asker = asked?.answer === "none" ? undefined : asked?.finder;
  let route: Text;
  if (finder) route = describeFinder(finder);
  else if (asker && !ORDINARY_FINDERS.has(asker)) route = text`the path hook ${code(asker)}`;
  else if (entry?.startupLine && entry.source === "code") {
    route = text`start-up code that adds ${path(entry.folder)}`;
  } else return undefined;
  const file = context.modules.get(top)?.file;
  return {
    detail: text`Python finds it through ${route}. A checker does not run that code, so an editor marks the import as unresolved.`,
    step: context.stepOf(finder ?? entry ?? {}),
    fixes: () => (file && !context.isLibraryFile(file) ? unhook(context, top, file) : []),
  };
}

function wrongSetting(context: Context, report: ReportedImport): Cause | undefined {
  const { check, importer, module } = report;
  const { environment, tool } = check;
  const { plan } = importer;
  const { python } = context.snapshot.installation;
  const config = configOf(report);
  if (!plan || !config) return undefined;
  const advice = advise`Correct that setting in ${path(config.file)}.`;
  if (context.resolve(topOf(module))?.winner?.standard) {
    const version = plan.steps.find((step) => step.kind === "checker-version");
    if (!version || version.version === python) return undefined;
    const detail = text`${tool} checks for Python ${version.version}, because of ${code(version.origin)}, and the program runs on ${python}.`;
    return { detail, setting: version.at ?? config, advice };
  }
  const entry = context.winnerOf(topOf(module))?.entry;
  const isInstalled = /site|path-line/.test(entry?.source ?? "");
  if (environment?.source === "setting" && !check.knowsSite && isInstalled) {
    const detail = text`${code(environment.origin)} makes ${tool} use ${path(environment.found ?? "no environment")}, which is not the environment that the program runs in.`;
    return { detail, setting: environment.at ?? config, advice };
  }
  const roots = Object.values(plan.tiers).flat();
  const root = roots.find((one) => one.source === "setting");
  const [warning] = check.warnings;
  if (warning) return { detail: text`${warning.message}`, setting: warning.at ?? config, advice };

  if (!root || !entry || isInstalled) return undefined;
  const detail = text`${code(root.origin)} gives ${tool} its search path, and lacks ${path(entry.folder)}, where Python finds the module.`;
  return { detail, setting: root.at ?? config, advice };
}

function otherRules(context: Context, { module, check, importer, result }: ReportedImport): Cause {
  const winner = context.resolve(module)?.winner;
  const { file, entry } = context.winnerOf(module) ?? {};
  if (!file || winner?.kind === "preloaded") {
    const words = winner?.standard
      ? "the checker has no stub for it"
      : "code creates it while the program runs";
    return { detail: text`Python has this module, but ${words}.` };
  }
  if (isCompiled(file) || !context.disk.exists(file)) {
    return {
      detail: text`Python loads it from ${path(file)}, which a checker cannot read.`,
      advice: advise`Provide a .pyi stub for it.`,
    };
  }
  const roots = Object.values(importer.plan?.tiers ?? {}).flat();
  if (entry && !roots.some(({ folder }) => folder && context.disk.real(folder) === entry.folder)) {
    return {
      detail: text`Python finds it in ${describeEntry(entry)}, and ${check.tool} does not search that folder.`,
      step: context.stepOf(entry),
      advice: advise`Install the code, or add ${path(entry.folder)} to ${code(PATH_SETTINGS[check.checker])} in the config of ${check.tool}.`,
    };
  }
  const rule = result.steps.findLast((step) => step.kind === "checker-rule");
  const why = rule ? describe(rule).sentence : text`${check.tool} does not search that folder.`;
  return { detail: text`Python finds it in ${path(file)}. ${why}` };
}

function problemOf(context: Context, reports: Group<ReportedImport>): Problem {
  const causeOf = (one: ReportedImport) =>
    hook(context, one) ?? wrongSetting(context, one) ?? otherRules(context, one);
  const report = reports.find((one) => causeOf(one).setting) ?? reports[0];
  const { step, setting, ...cause } = causeOf(report);
  const { module, at } = report;
  return {
    ...cause,
    subject: topOf(module),
    title: text`${code(module)} runs, but ${toolsOf(reports)} cannot resolve it`,
    severity: setting ? "warning" : "note",
    approximate: reports.some(({ check }) => check.gaps.length > 0),
    evidence: [
      step,
      context.modules.get(module)?.step,
      citeFile("Unresolved at", at),
      citeFile("The setting is in", setting),
    ],
  };
}

function partlyChecked(at: Location): Problem {
  return {
    subject: at.file,
    title: text`Only the first ${MOST_IMPORTS} import statements of ${path(at.file)} were compared with the type checkers`,
    detail: text`A checker may fail to resolve a later one, and no finding would say so.`,
    severity: "note",
    evidence: [citeFile("Not compared from", at)],
  };
}

export const invisibleToChecker: Detector = {
  page: {
    name: "Invisible to type checkers",
    meaning:
      "Python finds the module, and a type checker does not. A checker runs no code, and has a search path of its own.",
    causes: [
      "An editable install uses an import hook, and not a path line. setuptools does that for a flat layout.",
      "The program changes `sys.path`, or relies on `PYTHONPATH`.",
      "The checker's config names another environment, search path or Python version.",
      "The module is compiled, and has no stub.",
    ],
    cure: "Install with `--config-settings editable_mode=compat` or `strict`, move to a `src` layout, or correct the checker's own settings.",
  },
  usesCheckers: true,
  detect: (context) => [
    ...context.checks.uncheckedPlaces().map(partlyChecked),
    ...context.checks
      .reportedImports("missing", "no-source")
      .map((same) => problemOf(context, same)),
  ],
};
