import type { Step } from "../../trace/step.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import type { Check } from "../clues/checks.ts";
import { distinct } from "../clues/collect.ts";
import { isFromInstall, type Arrival, type Inquiry } from "../clues/inquiry.ts";
import { isWithinPackage, topOf } from "../clues/names.ts";
import { unhook } from "../cures/common.ts";
import type { Detector, Suspicion } from "../finding.ts";

const ORDINARY_FINDERS = new Set(["FileFinder", "zipimporter"]);

const LIST = new Intl.ListFormat("en-GB");

interface Hook {
  name: Text;
  step: Step | undefined;
  /** It only adds a folder, which a tool that asks the interpreter for its path sees. */
  isFolder?: boolean;
}

/** The code, if any, that had to run before Python could find a module. */
function hookFor(inquiry: Inquiry, { module, step }: Arrival): Hook | undefined {
  const search = inquiry.trace.steps[inquiry.trace.indexOf(step) + 1];
  for (const inner of search?.kind === "search" ? inquiry.trace.inside(search) : []) {
    const isAnswer = "answer" in inner && inner.answer !== "none" && inner.module === module;
    if (isAnswer && inner.kind === "finder" && inner.role !== "path") {
      return {
        name: text`the finder ${code(inner.finder)}`,
        step: inquiry.installerOf(inner.finder),
      };
    }
    if (!isAnswer || inner.kind !== "path-entry") continue;
    const entry = inquiry.entryAt(inquiry.real(inner.entry));
    if (!ORDINARY_FINDERS.has(inner.finder ?? "")) {
      return { name: text`the path hook ${code(inner.finder ?? "")}`, step: entry?.step };
    }
    if (entry?.source === "code" && isFromInstall(entry)) {
      return {
        name: text`start-up code that adds ${path(entry.folder)}`,
        step: entry.step,
        isFolder: true,
      };
    }
  }
  return undefined;
}

function isUnresolved({ modules }: Check, module: string): boolean {
  const verdicts = modules.flatMap(({ imports }) => imports).filter(({ isGuess }) => !isGuess);
  return verdicts.some(({ names, resolution }) => {
    return resolution.complaint === "missing" && isWithinPackage(names.join("."), module);
  });
}

/** A tool that has not found the environment misses everything in it, hook or no hook. */
function knowsSite({ sites, disk }: Inquiry, { modules: [script] }: Check): boolean {
  return (script?.plan?.tiers.installed ?? []).some(
    ({ folder }) => folder && disk.real(folder) === sites[0],
  );
}

function suspect(inquiry: Inquiry, arrival: Arrival): Suspicion | undefined {
  const { module, file, step } = arrival;
  const hook = hookFor(inquiry, arrival);
  if (!hook) return undefined;
  const blind = inquiry.checks().filter((check) => {
    return isUnresolved(check, module) && (!hook.isFolder || knowsSite(inquiry, check));
  });
  if (blind.length === 0) return undefined;
  return {
    subject: topOf(module),
    title: text`${code(module)} runs, but ${LIST.format(blind.map(({ tool }) => tool))} cannot resolve it`,
    detail: text`Python finds it through ${hook.name}. A checker does not run that code, so an editor marks the import as unresolved.`,
    severity: "note",
    approximate: blind.some(({ gaps }) => gaps.length > 0),
    evidence: inquiry.cite(hook.step, step),
    cures: () => (file && !module.includes(".") ? unhook(inquiry, module, file) : []),
  };
}

export const invisibleToChecker: Detector = {
  page: {
    name: "Invisible to type checkers",
    meaning:
      "Python finds the module through an import hook. Type checkers and editors look only at folders, so they do not.",
    causes: [
      "setuptools installs a flat layout as editable with a finder, and not with a path line.",
      "A backend's exact or redirect mode does the same.",
    ],
    cure: "Install with `--config-settings editable_mode=compat` or `strict`, move to a `src` layout, or add the folder to the checker's own search path.",
  },
  detect(inquiry) {
    const suspicions = [...inquiry.arrivals.values()].flatMap((one) => suspect(inquiry, one) ?? []);
    return distinct(suspicions, ({ subject }) => subject);
  },
};
