import {
  isFatal,
  isMissing,
  isSubmoduleAttempt,
  type ImportFailure,
} from "../../engine/import-failures.ts";
import { canonicalName } from "../../packaging/project/names.ts";
import {
  importNamesOf,
  projectWith,
  WELL_KNOWN_MODULES,
} from "../../packaging/project/well-known.ts";
import { childOf, isBelow, nameOf, parentOf } from "../../system/tree-paths.ts";
import { code, path, text } from "../../trace/text.ts";
import { isModuleName, packageOf, tailOf } from "../../util/module-name.ts";
import type { Context } from "../context/context.ts";
import { bodyOf, isInSiteFolder, stemOf } from "../context/names.ts";
import {
  explained,
  type Detector,
  type Explanation,
  asAlternative,
  makeFix,
  advise,
} from "../finding.ts";
import { inSource, respell, respellIn } from "../fixes/common.ts";
import { afterEdit, addPackage, reinstallAfter } from "../fixes/install.ts";
import { dependencyFor } from "./missing-dependency.ts";
import { Install } from "../context/installs.ts";

/** Shorter names are too often one letter away from another by chance. */
const SHORTEST_TYPO = 4;

/** Whether two names differ by one letter, or by two that are swapped. */
function isTypoOf(wrong: string, right: string): boolean {
  let [left, other] = [wrong, right];
  while (left !== "" && left[0] === other[0]) [left, other] = [left.slice(1), other.slice(1)];
  while (left !== "" && left.at(-1) === other.at(-1))
    [left, other] = [left.slice(0, -1), other.slice(0, -1)];
  const isSwap = left.length === 2 && other === `${left[1]}${left[0]}`;
  // A digit or an underscore marks another module, as in `urllib3` and `_ssl`.
  const isSlip = left.length <= 1 && other.length <= 1 && /^\p{L}+$/u.test(left + other);
  return wrong.length >= SHORTEST_TYPO && (isSwap || isSlip);
}

/** Changes the last part of the name, however the statement spells the rest. */
function* corrections(context: Context, { module, step }: ImportFailure, tail: string) {
  const parent = packageOf(module);
  const old = tailOf(module);
  yield respell(context, step.at, module, parent ? `${parent}.${tail}` : tail);
  if (!parent) return;
  yield respell(context, step.at, `from .${old}`, `from .${tail}`);
  yield respell(context, step.at, old, tail);
}

function letterCase(context: Context, failure: ImportFailure): Explanation | undefined {
  const { module } = failure;
  const near = context.resolve(module)?.nearMisses.find(({ reason }) => reason === "letter-case");
  if (!near) return undefined;
  const { file } = near;
  const wanted = tailOf(module) + (context.disk.isFolder(file) ? "" : ".py");
  const rename = inSource(context, file, (source) =>
    context.commands.move(source, childOf(parentOf(source), wanted)),
  );
  const renaming = makeFix(text`Rename ${code(nameOf(file))} to ${code(wanted)}`, rename);
  return {
    title: text`${code(module)} is not found, because ${path(file)} differs in letter case`,
    detail: text`Imports are case-sensitive on every platform, even where the file system is not.`,
    file,
    *fixes() {
      // Module names are lower case by convention, so that side is the one to keep.
      const isFileOdd = wanted === wanted.toLowerCase() && renaming !== undefined;
      const edits = [...corrections(context, failure, stemOf(file))];
      yield* isFileOdd
        ? [renaming, ...edits.map(asAlternative)]
        : [...edits, asAlternative(renaming)];
    },
    advice: advise`Give the import and ${code(nameOf(file))} the same letter case.`,
  };
}

/** The import spells the path in the checkout, such as `src.app`, and the project installs `app`. */
export function installedName(context: Context, failure: ImportFailure): Explanation | undefined {
  const { module: outer } = failure;
  const [, inner] = context.nameAsWritten(failure).split(".");
  const [spot] = inner && !outer.includes(".") ? context.offPath(`${outer}.${inner}`) : [];
  if (!inner || !spot || !context.resolve(inner)?.winner) return undefined;
  const install = context.installsFrom(spot.path).find((one) => one.provides(inner));
  if (!install) return undefined;
  const written = `${outer}.${inner}`;
  return {
    title: text`${code(install.name)} installs its package as ${code(inner)}, not as ${code(written)}`,
    detail: text`${path(parentOf(bodyOf(spot.path)))} holds the project's packages, and is no part of their names.`,
    file: spot.path,
    fixes() {
      const isCode = (file: string) => isBelow(spot.root, file) && file.endsWith(".py");
      const files = context.disk.everything().filter(isCode);
      const edit = respellIn(context, files, written, inner);
      if (!edit) return [respell(context, failure.step.at, written, inner)];
      return install.editable ? [edit] : reinstallAfter(context, install, edit.label, edit.lines);
    },
    advice: advise`Import ${code(inner)}.`,
  };
}

/** A file or folder that is there, under a name that no import can have. */
function misnamedFile(context: Context, { module }: ImportFailure): Explanation | undefined {
  const { disk, commands } = context;
  const properName = (file: string) =>
    nameOf(file)
      .replace(/[- ]/g, "_")
      .replace(/\.py\.\w+$/, ".py");
  const isMeant = (file: string) => {
    const name = properName(file);
    if (name === nameOf(file) || isInSiteFolder(file) || disk.isProject(file)) return false;
    return name === `${tailOf(module)}.py` || (name === tailOf(module) && disk.holdsCode(file));
  };
  const file = searchedFor(context, module).find(isMeant);
  if (file === undefined) return undefined;
  const label = text`Rename ${code(nameOf(file))} to ${code(properName(file))}`;
  return {
    title: text`${code(module)} is not found, because its name on the disk is ${code(nameOf(file))}`,
    detail: text`A module's file or folder must have exactly the name in the import, and a source file must end in ${code(".py")}.`,
    file,
    fixes: () => [makeFix(label, commands.move(file, childOf(parentOf(file), properName(file))))],
  };
}

/** All that lies in the folders that were searched for a module. */
function searchedFor(context: Context, module: string): string[] {
  const { sysPath = [], packagePath = [] } = context.resolve(module) ?? {};
  const entries = module.includes(".") ? packagePath : sysPath;
  return entries.flatMap(({ folder }) => context.disk.children(folder));
}

function uninstalledName(
  context: Context,
  { module, step }: ImportFailure,
): Explanation | undefined {
  const [right = module] = importNamesOf(module);
  const isKnown = !module.includes(".") && projectWith(right) === canonicalName(module);
  if (!isKnown || right === module || context.offPath(module).length > 0) return undefined;
  const label = text`Install ${code(module)}, and import it as ${code(right)}`;
  const edit = respell(context, step.at, module, right);
  return {
    title: text`The package ${code(module)} is imported as ${code(right)}, and it is not installed`,
    detail: text`A package's name on the index need not be its import name.`,
    fixes: () => afterEdit(label, edit, addPackage(context, module)),
    advice: advise`${label}.`,
  };
}

function packageName(context: Context, failure: ImportFailure): Explanation | undefined {
  const { module } = failure;
  const isNamed = ({ name }: Install) => canonicalName(name) === canonicalName(module);
  const install = context.installs().find(isNamed);
  const names = [...(install?.declaredNames() ?? []), ...importNamesOf(module)];
  const right = names.find(
    (name) => name !== module && !name.startsWith("_") && context.resolve(name)?.winner,
  );
  if (!install) return uninstalledName(context, failure);
  if (!right) return undefined;
  const isOwn = install.source !== undefined;
  const orMove = text`, or put the code into a folder named ${code(module)} and reinstall`;
  const { file, portions = [] } = context.resolve(right)?.winner ?? {};
  return {
    title: text`The package ${code(install.name)} is imported as ${code(right)}, not as ${code(module)}`,
    detail: text`It is installed, but a package's name on the index need not be its import name.`,
    file: file ?? portions[0]?.file,
    // In the user's own project, it is more often the layout that is wrong.
    fixes: () => (isOwn ? [] : corrections(context, failure, right)),
    advice: advise`Import ${code(right)}${isOwn ? orMove : []}.`,
  };
}

function typo(context: Context, failure: ImportFailure): Explanation | undefined {
  const { module } = failure;
  if (dependencyFor(context, failure) || context.offPath(module).length > 0) return undefined;
  const parent = packageOf(module);
  const present = searchedFor(context, module).map(stemOf);
  const fullName = (tail: string) => (parent ? `${parent}.${tail}` : tail);
  const isNear = (name: string) => isTypoOf(tailOf(module), name) && isModuleName(name);
  const found = present.filter(isNear).find((name) => context.resolve(fullName(name))?.winner);
  const right = found ?? (parent ? undefined : WELL_KNOWN_MODULES.find(isNear));
  if (right === undefined) return undefined;
  const name = code(fullName(right));
  const winner = context.resolve(fullName(right))?.winner;
  return {
    title: text`There is no module ${code(module)}. Did you mean ${name}?`,
    detail: text`This looks like a typo: ${name} ${found ? "can be imported" : "is a well-known module, though it is not installed either"}.`,
    file: winner?.file ?? winner?.portions[0]?.file,
    fixes: () => corrections(context, failure, right),
    advice: advise`Check the spelling of ${code(module)}.`,
  };
}

export const wrongName: Detector = {
  page: {
    name: "Wrong module name",
    meaning: "The module is there, under a name that differs a little from the one in the import.",
    causes: [
      "The letter case of the file or folder differs. Git on macOS or Windows easily misses such a rename.",
      "The import uses the package's name, as in `import pillow` for `PIL`.",
      "The import starts with `src.`, which is no part of an installed package's name.",
      "The name has a typo, or the file's name has a hyphen.",
    ],
    cure: "Correct the import, or rename the file.",
  },
  *detect(context, open) {
    for (const failure of open.filter((one) => isFatal(one) && isMissing(one))) {
      // `from package import name` may have meant an attribute, so only its letter case is certain.
      const guess = () =>
        installedName(context, failure) ??
        packageName(context, failure) ??
        misnamedFile(context, failure) ??
        typo(context, failure);
      const explanation =
        letterCase(context, failure) ?? (isSubmoduleAttempt(failure) ? undefined : guess());
      if (explanation) yield explained(failure, explanation);
    }
  },
};
