import { escapedName } from "../../packaging/project/names.ts";
import type { StepOf } from "../../trace/step.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import { distinct } from "../../util/collect.ts";
import type { Context } from "../context/context.ts";
import type { Install } from "../context/installs.ts";
import { stemOf } from "../context/names.ts";
import { isMissing, wereNoticed, type ImportFailure } from "../../engine/import-failures.ts";
import { addPathLine } from "../fixes/common.ts";
import { installProject, reinstall, reinstallLibrary } from "../fixes/install.ts";
import { type Detector, type Problem, citeFile, makeFix } from "../finding.ts";
import { childOf, parentOf, nameOf } from "../../system/tree-paths.ts";
import { lostSource } from "../fixes/advice.ts";

function loneEggLink(context: Context, step: StepOf<"site-file-skipped">, misses: ImportFailure[]) {
  const { disk, commands } = context;
  const file = step.at?.file ?? "";
  const [line = ""] = disk.lines(file);
  const target = disk.real(disk.system.paths.absolute(line.trim(), parentOf(file)));
  const isListed = context.trace.all("path-line").some(({ entry }) => disk.real(entry) === target);
  if (isListed || context.entryAt(target)) return undefined;

  const name = escapedName(stemOf(file));
  const failures = misses.filter(({ module }) => module === name || disk.spot(target, module));
  const project = disk.projectAt(target);
  return {
    subject: file,
    title: text`${code(step.name)} points to ${path(target)}, but no .pth file does`,
    detail: text`An .egg-link is a note for installers, and Python never reads one. It is a line in ${code("easy-install.pth")} that puts the folder on the path, and that line is missing.`,
    failures,
    evidence: [step, ...failures],
    *fixes() {
      if (!disk.isFolder(target)) {
        yield makeFix(text`Delete the .egg-link`, commands.remove(file));
        return;
      }
      if (project) yield* installProject(context, context.projectIn(project));
      const list = childOf(parentOf(file), "easy-install.pth");
      const lines = commands.append(list, [commands.native(target)]);
      yield makeFix(text`Add the line to ${code("easy-install.pth")}`, lines);
    },
  } satisfies Problem;
}

function causeOf({ editable, source }: Install, lost: string | undefined, isThere: boolean): Text {
  if (lost) return text`Its RECORD lists ${code(nameOf(lost))}, and that file is gone.`;
  if (!editable || !source) return text`Its code is not beside the metadata.`;
  if (!isThere) return text`It was installed from ${path(source)}, which is gone.`;
  return text`It is an editable install of ${path(source)}, and no path line or hook leads there.`;
}

function metadataOnly(context: Context, install: Install, misses: ImportFailure[]) {
  const { disk } = context;
  const failures = misses.filter(({ module }) => install.provides(module));
  if (failures.length === 0 && !install.editable) return undefined;
  const isNeeded = (file: string) => /\.(pth|py)$/.test(file) && !disk.exists(file);
  const lost = [...install.files()].find(isNeeded);
  // A project may hold no code at all, so its name alone proves nothing.
  const isSure = install.declaredNames().size > 0 || lost !== undefined || install.editable;
  const lostPth = install.editable && install.pthFiles().find((file) => !disk.exists(file));
  // A file that was only renamed is another kind's business.
  const wasRenamed = context.trace
    .all("site-file-skipped")
    .some(({ name }) => lostPth && name.toLowerCase().includes(nameOf(lostPth).toLowerCase()));
  if (failures[0] ? !isSure && !wereNoticed(failures) : !lostPth || wasRenamed) return undefined;

  const file = [childOf(install.info, "METADATA"), install.info].find(disk.exists) ?? install.info;
  const isThere = disk.isFolder(install.source ?? "");
  const hasSource = failures.some(({ module }) => disk.spotsOf(module).length > 0);
  const gone = lostSource(context, hasSource || failures.length === 0 ? undefined : install);
  return {
    subject: install.info,
    title: text`${code(install.name)} is listed as installed, but nothing leads to its code`,
    detail: text`${code("pip list")} goes by ${code(nameOf(install.info))}, which imports never look at. ${causeOf(install, lost, isThere)}${gone.detail}`,
    advice: gone.advice,
    failures,
    evidence: [citeFile("The metadata:", file), ...failures],
    *fixes() {
      yield* reinstall(context, install);
      if (!install.source && lost) yield reinstallLibrary(context, install);
      for (const { module } of failures) {
        const spot = install.inSource(module) ?? disk.spotsOf(module)[0];
        if (spot) yield* reinstall(context, install, disk.projectAt(spot.root));
        if (spot) yield addPathLine(context, module, spot.root);
      }
    },
  } satisfies Problem;
}

export const installedButUnreachable: Detector = {
  page: {
    name: "Installed but unreachable",
    meaning:
      "Site-packages has the project's metadata, so `pip list` shows it, but no file, path line or hook leads to its code.",
    causes: [
      "The `.pth` file or the package's folder was deleted by hand, or by another project's uninstall.",
      "An `.egg-link` has lost its line in `easy-install.pth`.",
      "The build found no package, and made a wheel with nothing in it.",
    ],
    cure: "Install the project again, and check that its build finds the package.",
  },
  detect(context, open) {
    const misses = open.filter((failure) => isMissing(failure) && !failure.module.includes("."));
    const skipped = context.trace.all("site-file-skipped");
    const links = skipped.filter(({ reason }) => reason === "egg-link");
    const installs = misses.length > 0 ? context.installs() : context.localInstalls();
    return [
      ...distinct(links, ({ at }) => at?.file).map((step) => loneEggLink(context, step, misses)),
      ...installs.map((install) => metadataOnly(context, install, misses)),
    ];
  },
};
