import { groupBy, type Group } from "../../util/group-by.ts";
import { describeCause, type FailureCause } from "../../trace/events/command.ts";
import type { Step } from "../../trace/step.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import type { Context } from "../context/context.ts";
import { prefixOf } from "../context/names.ts";
import {
  isFatal,
  isMissing,
  wereNoticed,
  type ImportFailure,
} from "../../engine/import-failures.ts";
import { type Detector, type Problem, citeFile, advise } from "../finding.ts";
import { childOf, parentOf, isBelow, nameOf } from "../../system/tree-paths.ts";
import { blockedProblem } from "./blocked-import.ts";
import { isOfOtherPython } from "./not-in-this-python.ts";
import { settingProblem } from "./startup-setting.ts";
import { describe } from "../../trace/describe.ts";
import { environmentFixes, type Elsewhere } from "../fixes/environment.ts";

function findIn(context: Context, site: string, module: string): Elsewhere | undefined {
  const { disk } = context;
  const lines = disk.pthLinesIn(site);
  const roots = [site, ...disk.foldersNamedBy(lines, site)];
  const [spot] = roots.flatMap((root) => disk.spot(root, module) ?? []);
  const file = spot?.path ?? context.hookedBy(lines, site, module);
  return file === undefined ? undefined : { module, site, file: disk.real(file) };
}

/** Whose site directory it is, and why this run does not read it. */
function describeSite(context: Context, site: string): { name: Text; reason: Text; step?: Step } {
  const { trace, snapshot } = context;
  const version = /\/python(3)\.?(\d+t?)\/[^/]+$/i.exec(site)?.slice(1).join(".");
  if (version !== undefined && version !== snapshot.installation.python) {
    const reason = text`Each version of Python has a site directory of its own, and this is ${snapshot.installation.python}.`;
    return { name: text`Python ${version}`, reason, step: trace.last("interpreter") };
  }
  const off = trace.last("site-off");
  const skip = trace.all("site-folder-skipped").find(({ folder }) => context.real(folder) === site);
  if (skip?.reason === "venv-excludes") {
    const name =
      skip.role === "user-site" ? text`the user's own environment` : text`the base environment`;
    return { name, reason: text`A venv does not see the packages outside it.`, step: skip };
  }
  if (off ?? skip) {
    const reason = text`An option, a variable or a ._pth file keeps that folder off the path.`;
    return { name: text`runs that read ${path(site)}`, reason, step: off ?? skip };
  }
  const name = text`the environment ${path(prefixOf(site))}`;
  const separate = context.separateEnvironment;
  if (separate) return { name, reason: describe(separate).sentence, step: separate };
  const reason = text`The command starts ${path(context.invocation?.executable ?? "")}, which has other site directories.`;
  return { name, reason, step: trace.last("venv") ?? trace.last("no-venv") };
}

function problemOf(context: Context, found: Group<Elsewhere>, failures: ImportFailure[]): Problem {
  const [{ module, site, file }] = found;
  const { name, reason, step } = describeSite(context, site);
  const imported = context.modules.get(module);
  const others = found.length > 1 ? ` and ${found.length - 1} more are` : " is";
  const instead = imported?.file ? text` It gets ${path(imported.file)} instead.` : [];
  return {
    subject: site,
    title: text`${code(module)}${others} installed for ${name}, not for this one`,
    detail: text`It is in ${path(site)}. ${reason}${instead}`,
    severity: imported || wereNoticed(failures) ? "warning" : "note",
    failures,
    evidence: [step, imported?.step, ...failures, citeFile("Installed as", file)],
    advice: advise`Run the command in the environment that has the package, or install the package into this one.`,
    fixes: () => environmentFixes(context, found, step),
  };
}

/** Outside a venv, the one that looks active, or that the interpreter lies in, was meant. */
function wasMeant(context: Context, site: string): boolean {
  const step = context.trace.last("no-venv");
  if (!step || context.disk.system.metadata(childOf(parentOf(site), "os.py"))) return false;
  const isActive = step.activated !== null && context.real(step.activated) === prefixOf(site);
  return isActive || context.isStartedFrom(prefixOf(site));
}

function otherVersion(cause: FailureCause): Extract<FailureCause, { wanted: unknown }> | undefined {
  if (cause.reason === "bad-shebang") return otherVersion(cause.inner);
  return cause.reason === "other-version" ? cause : undefined;
}

function* unstartable(context: Context): Generator<Problem> {
  const step = context.trace.last("start-failed");
  const cause = step && otherVersion(step.cause);
  if (!cause) return;
  yield {
    subject: cause.name,
    title: text`${code(nameOf(cause.name))} belongs to Python ${cause.wanted}, and this machine has ${cause.installed}`,
    detail: describeCause(cause),
    severity: "error",
    evidence: [step],
  };
}

export const wrongEnvironment: Detector = {
  page: {
    name: "Wrong environment",
    meaning: "The package is installed, but for another interpreter than the one that runs.",
    causes: [
      "`pip` and `python` on `PATH` belong to different environments.",
      "The package is in the base Python or the user site, which a venv does not see.",
      "Python was upgraded, and the packages stayed in the old version's folder.",
    ],
    cure: "Run the interpreter that has the package, or install it with `python -m pip`, which always serves that very `python`.",
  },
  *detect(context, open) {
    const { disk, modules, trace } = context;
    yield* unstartable(context);
    const misses = open.filter((one) => isMissing(one) && !context.isInRegularPackage(one.module));
    const isActivated = typeof trace.last("no-venv")?.activated === "string";
    const isWorthASearch =
      trace.last("no-venv") && (isActivated || !context.snapshot.installation.real);
    if (!misses[0] && !isWorthASearch) return;

    const sites = disk.siteFolders().map(disk.real);
    const unread = sites.filter((site) => !context.sites.includes(site));
    const meant = unread.filter((site) => wasMeant(context, site));
    const missed = misses.flatMap(({ module }) => {
      // Many an environment happens to have a backport. Only a venv that was passed over is the cause.
      const isPassedOver = (site: string) => !trace.last("venv") && disk.isVenv(prefixOf(site));
      const others = isOfOtherPython(context, module) ? unread.filter(isPassedOver) : unread;
      return [...meant, ...others].map((site) => findIn(context, site, module)).find(Boolean) ?? [];
    });
    const replaced = [...modules.values()].flatMap(({ module, file }) => {
      const isInstalled = file && context.sites.some((site) => isBelow(site, file));
      if (!isInstalled || module.includes(".")) return [];
      return meant.flatMap((site) => findIn(context, site, module) ?? []).slice(0, 1);
    });
    for (const found of groupBy([...missed, ...replaced], ({ site }) => site).values()) {
      const failures = misses.filter((miss) => found.some(({ module }) => module === miss.module));
      const problem = problemOf(context, found, failures);
      // A setting or a line of code may be what keeps that site directory off the path.
      const fatal = failures.find(isFatal);
      const cause = fatal && (settingProblem(context, fatal) ?? blockedProblem(context, fatal));
      const evidence = [...(cause?.evidence ?? []), ...problem.evidence.slice(-1)];
      yield cause ? { ...cause, subject: problem.subject, failures, evidence } : problem;
    }
  },
};
