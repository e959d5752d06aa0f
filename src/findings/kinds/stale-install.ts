import { code, path, text } from "../../trace/text.ts";
import { distinct } from "../../util/collect.ts";
import type { Context } from "../context/context.ts";
import type { Install } from "../context/installs.ts";
import { bodyOf, stemOf } from "../context/names.ts";
import { isMissing, failuresIn, type ImportFailure } from "../../engine/import-failures.ts";
import { reinstall } from "../fixes/install.ts";
import { type Detector, type Problem, citeFile, makeFix, about } from "../finding.ts";
import { isWithinPackage, packageOf, tailOf } from "../../util/module-name.ts";
import { relativeTo, childOf, parentOf, isBelow, nameOf } from "../../system/tree-paths.ts";
import { lostSource } from "../fixes/advice.ts";
import { outdatedScript } from "./console-script.ts";
import { formOf, leftOutOf } from "./left-out.ts";

/** Each is put to every hook. */
const MOST_UNUSED_NAMES = 25;

const UNUSED_NAME = "no_module_has_this_name";

/** An import hook leads a name to a path that does not exist. */
function deadMapping(context: Context, module: string, open: ImportFailure[]): Problem | undefined {
  const { disk, commands, installs } = context;
  const { winner, nearMisses = [] } = context.resolve(module) ?? {};
  const isGone = winner?.file !== undefined && winner.finder && !disk.exists(winner.file);
  const { file, finder } =
    (isGone ? winner : nearMisses.find((one) => one.reason === "gone")) ?? {};
  if (!file || !finder) return undefined;
  const target = bodyOf(file);
  const hookFiles = [finder.startupLine?.file, finder.at?.file];
  const owner = installs().find((install) => {
    return install.editable && hookFiles.some((hook) => hook && install.files().has(hook));
  });
  // A hook may try a folder for every name, and then a miss is no news.
  const strays = context.resolve(UNUSED_NAME)?.nearMisses;
  const isForEveryName = strays?.some((one) => one.finder?.step === finder.step);
  if (isForEveryName || (!owner && stemOf(target) !== tailOf(module))) return undefined;

  const failures = open.filter((failure) => isWithinPackage(failure.module, module));
  const spot = disk.spotsOf(module).find(({ isBare }) => !isBare);
  const lost = lostSource(context, spot ? undefined : owner);
  const whereabouts = spot ? text` The code is now in ${path(bodyOf(spot.path))}.` : lost.detail;
  const step = context.modules.get(module)?.step;
  return {
    subject: `hook ${module}`,
    title: text`The install's hook maps ${code(module)} to ${path(target)}, which is gone`,
    detail: text`The path was recorded at install time, and nothing keeps it up to date.${whereabouts}`,
    severity: step && context.endedBy(step) ? "error" : "warning",
    failures,
    evidence: [context.stepOf(finder), step, ...failures, citeFile("The hook:", finder.at)],
    advice: lost.advice,
    *fixes() {
      if (owner)
        yield* reinstall(context, owner, (spot && disk.projectAt(spot.root)) ?? owner.source);
      if (!spot || !finder.at) return;
      const now = target.endsWith(".py") ? spot.path : bodyOf(spot.path);
      const change = (lines: string[]) => lines.map((line) => line.replace(target, () => now));
      const edit = commands.rewrite(finder.at.file, change);
      yield makeFix(text`Point the mapping at ${path(now)}`, edit);
    },
  };
}

/** The names that an import hook may have been set up for. */
function hookedNames({ trace, localInstalls, modules, disk }: Context, misses: ImportFailure[]) {
  if (trace.all("finders-changed").length === 0) return [];
  const declared = localInstalls()
    .filter(({ editable }) => editable)
    .flatMap((install) => [...install.declaredNames()])
    .filter((name) => !modules.has(name))
    .slice(0, MOST_UNUSED_NAMES);
  const fileless = [...modules.values()].filter(({ file }) => file && !disk.exists(file));
  return [...new Set([...[...misses, ...fileless].map(({ module }) => module), ...declared])];
}

/** A link tree with no metadata: a package's `__init__.py` is a link, and its new neighbour is not. */
function unlinked(context: Context, miss: ImportFailure): Problem | undefined {
  const { disk, commands, modules } = context;
  const { file, folders = [] } = modules.get(packageOf(miss.module)) ?? {};
  const [tree] = folders;
  if (!file || !tree || folders.includes(parentOf(file))) return undefined;
  const spot = disk.spot(parentOf(file), tailOf(miss.module));
  if (!spot) return undefined;
  const body = bodyOf(spot.path);
  const link = commands.short(childOf(tree, nameOf(body)));
  const line = commands.line("ln", "-s", commands.native(body), link);
  return {
    ...about(miss, citeFile("Not linked:", spot.path)),
    title: text`${code(miss.module)} is in the source, but has no link in ${path(tree)}`,
    detail: text`The package is a tree with one link for each file, and ${path(body)} was added later.`,
    fixes: () => [makeFix(text`Add the link`, line)],
  };
}

function brokenLink(context: Context, miss: ImportFailure): Problem | undefined {
  const { disk, modules } = context;
  const parent = packageOf(miss.module);
  const folders = parent ? modules.get(parent)?.folders : context.searched().map((e) => e.folder);
  const endings = [".py", "/__init__.py", ""];
  const file = (folders ?? [])
    .flatMap((folder) => endings.map((ending) => childOf(folder, tailOf(miss.module)) + ending))
    .find((link) => disk.system.linkMetadata(link) && !disk.exists(link));
  if (!file) return undefined;
  const owner = context.installsFrom(file)[0];
  return {
    ...about(miss, citeFile("The link:", file)),
    title: text`The link for ${code(miss.module)} leads to ${path(disk.system.readLink(file))}, which is gone`,
    detail: text`${path(file)} was made at install time, and its source has been moved or deleted since.`,
    fixes: () => (owner ? reinstall(context, owner) : []),
  };
}

/** A module that ran from a plain install, and that reads differently in the source. */
function outdatedCopy(context: Context, install: Install, open: ImportFailure[]) {
  const { disk, modules } = context;
  const isOwn = (module: string, file: string) =>
    isBelow(install.site, file) && file.endsWith(".py") && install.provides(module);
  const changed = [...modules.values()].flatMap(({ module, file, step }) => {
    if (!file || !isOwn(module, file)) return [];
    const build = install.project?.build();
    const source = install.inSource(module);
    const built =
      build?.outcome === "built" ? build.files.get(relativeTo(install.site, file)) : undefined;
    const fromBuild = built instanceof Uint8Array ? new TextDecoder().decode(built) : built;
    const latest = fromBuild ?? (source?.path.endsWith(".py") ? disk.text(source.path) : undefined);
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
    approximate: install.project?.isBuildApproximate,
    failures: changed
      .flatMap(({ module }) => failuresIn(open, module))
      .filter((one) => !isMissing(one)),
    evidence: [first.step, ...places.map((file) => citeFile("Differs:", file))],
    fixes: () => reinstall(context, install),
  } satisfies Problem;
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
  *detect(context, open) {
    const { disk, localInstalls } = context;
    const script = open.map((one) => outdatedScript(context, one)).find(Boolean);
    if (script) return yield script;
    const misses = open.filter(isMissing);
    const mapped = hookedNames(context, misses).flatMap(
      (name) => deadMapping(context, name, misses) ?? [],
    );
    yield* distinct(mapped, ({ failures, evidence }) => failures?.[0] ?? evidence[0]);

    const local = localInstalls().filter(({ source }) => source && disk.isFolder(source));
    for (const miss of misses) {
      if (mapped.some(({ failures }) => failures?.includes(miss))) continue;
      const [behind] = local.flatMap((install) => leftOutOf(context, install, miss) ?? []);
      yield behind ?? unlinked(context, miss) ?? brokenLink(context, miss);
    }
    for (const install of local) if (!install.editable) yield outdatedCopy(context, install, open);
  },
};
