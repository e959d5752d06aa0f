import { code, path, text, type Text } from "../../trace/text.ts";
import { distinct } from "../clues/collect.ts";
import type { Inquiry } from "../clues/inquiry.ts";
import type { Install } from "../clues/installs.ts";
import { isLive, mappingsIn, type Mapping } from "../clues/mappings.ts";
import { below, bodyOf, childOf, folderOf, isBelow, isWithinPackage } from "../clues/names.ts";
import { isWorkshopName, nameOf, packageOf, stemOf, tailOf } from "../clues/names.ts";
import { isMissing, matter, troublesIn, type Trouble } from "../clues/troubles.ts";
import { fix, listPackages, reinstall, shipPackage } from "../cures/common.ts";
import type { Detector, Suspicion } from "../finding.ts";

function deadMapping(inquiry: Inquiry, mapping: Mapping, misses: Trouble[]): Suspicion | undefined {
  const { disk, commands, installs } = inquiry;
  const { module, target, at } = mapping;
  const troubles = misses.filter((trouble) => {
    return isWithinPackage(module, trouble.module) || isWithinPackage(trouble.module, module);
  });
  const owner = installs().find((install) => install.files().has(at.file));
  const isAboutCode = owner?.editable || troubles[0] || stemOf(bodyOf(target)) === tailOf(module);
  if (!isAboutCode) return undefined;

  const spot = disk.spotsOf(module).find(({ isBare }) => !isBare);
  const whereabouts = spot ? text` The code is now in ${path(bodyOf(spot.path))}.` : [];
  return {
    subject: `${at.file} ${module}`,
    title: text`The install's hook maps ${code(module)} to ${path(bodyOf(target))}, which is gone`,
    detail: text`The path was written into ${code(nameOf(at.file))} at install time, and nothing keeps it up to date.${whereabouts}`,
    troubles,
    evidence: [
      { text: text`The mapping for ${code(module)}`, at },
      ...inquiry.cite(...troubles.map(({ step }) => step)),
    ],
    *cures() {
      if (owner)
        yield reinstall(inquiry, owner, (spot && disk.projectAt(spot.root)) ?? owner.source);
      if (!spot) return;
      const now = target.endsWith(".py") ? spot.path : bodyOf(spot.path);
      const change = (lines: string[]) => lines.map((line) => line.replace(target, () => now));
      yield fix(text`Point the mapping at ${path(now)}`, commands.rewrite(at.file, change));
    },
  };
}

function formOf({ editable, isLinkTree }: Install): Text {
  if (!editable) return text`A plain install is a copy, taken at install time.`;
  if (isLinkTree)
    return text`A strict editable install has one link for each file, made at install time.`;
  return text`An editable install leads only to the packages and folders that it found at install time.`;
}

/** Whether a top-level name that the install lacks is one of the project's own. */
function isNewPackage(inquiry: Inquiry, install: Install, module: string): boolean {
  const spot = install.inSource(module);
  if (isWorkshopName(module) || !spot || spot.isBare) return false;
  // A second package in a flat layout stops setuptools, so no build can tell.
  const isBesideOwn = [...install.declaredNames()].some((name) =>
    inquiry.disk.spot(spot.root, name),
  );
  return isBesideOwn && install.build().outcome === "failed" && stemOf(spot.path) === "__init__";
}

/** Whether the install is what should have brought a missing module. */
function isAnswerable({ arrivals, disk }: Inquiry, install: Install, module: string): boolean {
  const parent = arrivals.get(packageOf(module));
  if (parent) {
    const homes = [install.site, ...(install.editable && install.source ? [install.source] : [])];
    const isItsOwn = parent.folders.some((folder) => homes.some((home) => isBelow(folder, home)));
    return install.provides(module) && isItsOwn;
  }
  if (!install.provides(module)) return true;
  // Where its files are gone, the install is unreachable and not stale.
  return install.editable && install.pthFiles().some((file) => disk.text(file).trim() !== "");
}

function leftBehind(inquiry: Inquiry, install: Install, miss: Trouble): Suspicion | undefined {
  const { module } = miss;
  if (!isAnswerable(inquiry, install, module)) return undefined;
  const spot = install.inSource(module);
  const wouldShip = install.wouldShip(module);
  const isOwn = install.provides(module) ? !!spot : isNewPackage(inquiry, install, module);
  if (!wouldShip && !isOwn) return undefined;

  const isLeftOut = wouldShip === false;
  const name = code(install.name);
  const file = spot?.path ?? install.info;
  return {
    subject: module,
    title: text`${code(module)} is in the source, but not in the install of ${name}`,
    detail: isLeftOut
      ? text`The project's build settings leave ${code(module)} out, so installing again would not bring it.`
      : text`${formOf(install)} ${code(module)} has come or moved since.`,
    severity: isLeftOut && !matter([miss]) ? "note" : "warning",
    approximate: install.isBuildApproximate,
    troubles: [miss],
    evidence: [...inquiry.cite(miss.step), { text: text`${path(file)}`, at: { file } }],
    *cures() {
      if (isLeftOut) yield shipPackage(inquiry, install, module);
      else if (wouldShip === undefined) yield listPackages(inquiry, install, module);
      yield reinstall(inquiry, install);
    },
  };
}

/** A link tree with no metadata: a package's `__init__.py` is a link, and its new neighbour is not. */
function unlinked(inquiry: Inquiry, miss: Trouble): Suspicion | undefined {
  const { disk, commands, arrivals } = inquiry;
  const { file, folders = [] } = arrivals.get(packageOf(miss.module)) ?? {};
  const [tree] = folders;
  if (!file || !tree || folders.includes(folderOf(file))) return undefined;
  const spot = disk.spot(folderOf(file), tailOf(miss.module));
  if (!spot) return undefined;
  const body = bodyOf(spot.path);
  const link = commands.short(childOf(tree, nameOf(body)));
  return {
    subject: miss.module,
    title: text`${code(miss.module)} is in the source, but has no link in ${path(tree)}`,
    detail: text`The package is a tree with one link for each file, and ${path(body)} has come since.`,
    troubles: [miss],
    evidence: [
      ...inquiry.cite(miss.step),
      { text: text`${path(spot.path)}`, at: { file: spot.path } },
    ],
    cures: () => [fix(text`Add the link`, commands.line("ln", "-s", commands.native(body), link))],
  };
}

function brokenLink(inquiry: Inquiry, miss: Trouble): Suspicion | undefined {
  const { disk, arrivals, installs } = inquiry;
  const parent = packageOf(miss.module);
  const folders = parent ? arrivals.get(parent)?.folders : inquiry.searched().map((e) => e.folder);
  const endings = [".py", "/__init__.py", ""];
  const file = (folders ?? [])
    .flatMap((folder) => endings.map((ending) => childOf(folder, tailOf(miss.module)) + ending))
    .find((link) => disk.system.linkMetadata(link) && !disk.exists(link));
  if (!file) return undefined;
  const owner = installs().find(({ source }) => source && isBelow(file, source));
  return {
    subject: miss.module,
    title: text`The link for ${code(miss.module)} leads to ${path(disk.system.readLink(file))}, which is gone`,
    detail: text`${path(file)} was made at install time, and its source has been moved or deleted since.`,
    troubles: [miss],
    evidence: [...inquiry.cite(miss.step), { text: text`${path(file)}`, at: { file } }],
    cures: () => [owner && reinstall(inquiry, owner)],
  };
}

/** A module that ran from a plain install, and that reads differently in the source. */
function outdatedCopy(inquiry: Inquiry, install: Install, open: Trouble[]): Suspicion | undefined {
  const { disk, arrivals } = inquiry;
  const isOwn = (module: string, file: string) =>
    isBelow(file, install.site) && file.endsWith(".py") && install.provides(module);
  const changed = [...arrivals.values()].flatMap(({ module, file, step }) => {
    if (!file || !isOwn(module, file)) return [];
    const build = install.build();
    const source = install.inSource(module);
    const built =
      build.outcome === "built" ? build.files.get(below(file, install.site)) : undefined;
    const latest = built ?? (source?.path.endsWith(".py") ? disk.text(source.path) : undefined);
    const isSame = latest?.replaceAll("\r", "") === disk.text(file).replaceAll("\r", "");
    return latest === undefined || isSame ? [] : [{ module, file, step, source }];
  });
  const [first] = changed;
  if (!first) return undefined;
  const places = [first.file, first.source?.path ?? []].flat();
  return {
    subject: install.info,
    title: text`${code(first.module)} has changed in the source, and the installed copy has not`,
    detail: text`${formOf(install)} Edits in ${path(install.source ?? "")} do not reach it.`,
    approximate: install.isBuildApproximate,
    troubles: changed
      .flatMap(({ module }) => troublesIn(open, module))
      .filter((one) => !isMissing(one)),
    evidence: [
      ...inquiry.cite(first.step),
      ...places.map((file) => ({ text: text`${path(file)}`, at: { file } })),
    ],
    cures: () => [reinstall(inquiry, install)],
  };
}

export const staleInstall: Detector = {
  page: {
    name: "Stale install",
    meaning:
      "What the installer wrote down, be it a mapping, a tree of links or a copy, no longer matches the source.",
    causes: [
      "A module was added, moved or edited after `pip install .` or a strict editable install.",
      "A top-level package was added to a project whose editable install uses a finder.",
      "The checkout was moved or renamed.",
    ],
    cure: "Install the project again. An editable install with a path line follows the source by itself.",
  },
  *detect(inquiry, open) {
    const { disk, sites, installs } = inquiry;
    const misses = open.filter(isMissing);
    const dead = sites
      .flatMap((site) => mappingsIn(disk, site))
      .filter((one) => !isLive(disk, one));
    const mapped = dead.flatMap((mapping) => deadMapping(inquiry, mapping, misses) ?? []);
    yield* distinct(mapped, ({ evidence, troubles }) => troubles?.[0] ?? evidence[0]?.at?.file);

    const local = installs().filter(({ source }) => source && disk.isFolder(source));
    for (const miss of misses) {
      if (mapped.some(({ troubles }) => troubles?.includes(miss))) continue;
      const [behind] = local.flatMap((install) => leftBehind(inquiry, install, miss) ?? []);
      const suspicion = behind ?? unlinked(inquiry, miss) ?? brokenLink(inquiry, miss);
      if (suspicion) yield suspicion;
    }
    for (const install of local) {
      const suspicion = install.editable ? undefined : outdatedCopy(inquiry, install, open);
      if (suspicion) yield suspicion;
    }
  },
};
