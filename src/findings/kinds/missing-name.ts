import { isFatal, type ImportFailure } from "../../engine/import-failures.ts";
import { closestName } from "../../python/api.ts";
import { namesOf } from "../../runtime/facts/names.ts";
import { childOf } from "../../system/tree-paths.ts";
import { code, path, text } from "../../trace/text.ts";
import type { Context } from "../context/context.ts";
import { bodyOf, stemOf } from "../context/names.ts";
import { citeFile, type Detector, type Explanation, type Problem, advise } from "../finding.ts";
import { editCode, respell } from "../fixes/common.ts";
import { versionAdvice } from "../fixes/advice.ts";

type Lack = ImportFailure & { symptom: "lacks" };
type Cause = Omit<Explanation, "title">;

/** A larger package is not searched for a name that has moved. */
const MOST_SUBMODULES = 100;

function unimportedSubmodule(context: Context, { module, name, step }: Lack): Cause | undefined {
  const full = `${module}.${name}`;
  const winner = step.kind === "name-missing" ? undefined : context.resolve(full)?.winner;
  if (!winner) return undefined;
  const label = text`Import ${code(full)} too`;
  const statement = new RegExp(`\\bimport ${module.replaceAll(".", "\\.")}(?![\\w.]| as)`);
  return {
    detail: text`${code(full)} is a submodule, and importing a package does not import its submodules.`,
    file: winner.file,
    fixes: () => [
      editCode(context, step.at, label, (line) => line.replace(statement, `import ${full}`)),
    ],
    advice: advise`Add ${code(`import ${full}`)}.`,
  };
}

function inSubmodule(context: Context, { module, name, step }: Lack): Cause | undefined {
  const { disk, modules } = context;
  const files = (modules.get(module)?.folders ?? []).flatMap((folder) =>
    disk.modulesIn(folder).flatMap((child) => disk.spot(folder, child)?.path ?? []),
  );
  const file = files
    .slice(0, MOST_SUBMODULES)
    .find((one) => one.endsWith(".py") && context.disk.definedIn(one).includes(name));
  if (file === undefined) return undefined;
  const home = `${module}.${stemOf(bodyOf(file))}`;
  return {
    detail: text`It is defined in ${code(home)}, and ${code(module)} does not import it from there.`,
    file,
    fixes: () => [
      respell(context, step.at, `from ${module} import ${name}`, `from ${home} import ${name}`),
    ],
    advice: advise`Import it from ${code(home)}.`,
  };
}

/** Start-up code may have imported another module of that name before this one could be found. */
function inOtherCopy(context: Context, { module, name }: Lack): Cause | undefined {
  const { losers = [], nearMisses = [] } = context.resolve(module) ?? {};
  const other = [...losers, ...nearMisses].find(({ file }) =>
    context.disk.definedIn(file).includes(name),
  );
  if (!other) return undefined;
  const why =
    other.reason === "added-later"
      ? text`the name was imported before that folder was on ${code("sys.path")}`
      : text`Python does not import that file`;
  const detail = text`${path(other.file)} defines it, but ${why}.`;
  const advice =
    other.reason === "stub"
      ? text`A stub is not code: define it in the module too.`
      : text`Rename one of the two modules.`;
  return { detail, file: other.file, advice: { text: advice } };
}

function misspelt(context: Context, { module, name, step }: Lack): Cause | undefined {
  const { file, folders = [] } = context.modules.get(module) ?? {};
  const standard = context.modules.has(module)
    ? undefined
    : namesOf(context.snapshot.installation, module);
  const names = [
    ...(file ? context.disk.definedIn(file) : (standard?.keys() ?? [])),
    ...folders.flatMap((folder) => context.disk.modulesIn(folder)),
  ];
  const right = closestName(name, names);
  if (right === undefined) return undefined;
  const label = text`Write ${code(right)} in place of ${code(name)}`;
  const word = new RegExp(`\\b${name.replace(/\W/g, "\\$&")}\\b`, "g");
  return {
    detail: text`Did you mean ${code(right)}?`,
    fixes: () => [editCode(context, step.at, label, (line) => line.replace(word, right))],
  };
}

function problemOf(context: Context, lack: Lack): Problem {
  const { module, name, step } = lack;
  const { file, folders = [], step: firstImport } = context.modules.get(module) ?? {};
  const place = file ?? folders[0];
  const at = context.placeOf(lack);
  const version = versionAdvice(context, file, at?.file);
  const submodule = unimportedSubmodule(context, lack);
  const cause =
    submodule ??
    inSubmodule(context, lack) ??
    inOtherCopy(context, lack) ??
    misspelt(context, lack);
  const source = place ? text` is imported from ${path(place)}, which` : [];
  const kind =
    file || !place
      ? []
      : text` It is a namespace package: ${path(childOf(place, "__init__.py"))} does not exist.`;
  const nor = folders.length > 0 && !submodule ? ", and has no such submodule" : "";
  const why = cause?.detail ?? version?.detail ?? text`It may have been renamed or removed.`;
  const title = submodule
    ? text`${code(`${module}.${name}`)} is used, but it has not been imported`
    : text`${version?.subject ?? code(module)} has no ${code(version ? `${module}.${name}` : name)}`;
  return {
    subject: `${module} ${name}`,
    title,
    detail: text`${code(module)}${source} does not define it${nor}.${kind} ${why}`,
    failures: [lack],
    evidence: [
      // Which library happened to import the module first is of no interest.
      context.isLibraryFile(firstImport?.at?.file) ? undefined : firstImport,
      step,
      at === step.at ? undefined : citeFile("Used at", at),
      citeFile("The module:", place),
      citeFile("It is in", cause?.file),
    ],
    fixes: cause?.fixes,
    advice: cause?.advice ?? version?.advice,
  };
}

export const missingName: Detector = {
  page: {
    name: "Missing name",
    meaning: "The module is found, but it does not have the name that the code asks for.",
    causes: [
      "The installed version is older or newer than the one that the code was written for.",
      "The name is in a submodule, or is a submodule that has not been imported.",
      "The name has a typo, or was renamed.",
    ],
    cure: "Import the name from where it is now, or install a version that has it.",
  },
  detect: (context, open) =>
    open.flatMap((one) => (one.symptom === "lacks" && isFatal(one) ? problemOf(context, one) : [])),
};
