import { factsOf } from "../../runtime/facts/facts.ts";
import { code, path, some, text } from "../../trace/text.ts";
import { distinct } from "../../util/collect.ts";
import { topOf } from "../../util/module-name.ts";
import { groupBy } from "../../util/group-by.ts";
import type { FoundModule, Context } from "../context/context.ts";
import { bodyOf, stemOf } from "../context/names.ts";
import { failuresIn, type ImportFailure } from "../../engine/import-failures.ts";
import { renameAway, runAsModule } from "../fixes/common.ts";
import { type Detector, type Problem, citeFile } from "../finding.ts";
import { childOf } from "../../system/tree-paths.ts";

/** Standard modules that serve whole programs, such as demos and tools. Compiled code hardly loads them. */
const PROGRAMS = new Set(
  `__hello__ __phello__ antigravity cProfile cgi cgitb cmd code compileall doctest ensurepip idlelib
  lib2to3 mailbox modulefinder pdb pickletools profile pstats pyclbr pydoc sched smtpd tabnanny this
  timeit trace turtle turtledemo venv wave webbrowser wsgiref zipapp`.split(/\s+/),
);

/** Tells whether the standard library has a file for a name. Its own `test` package is nobody's loss. */
function standardNames({ disk, entries }: Context): (name: string) => boolean {
  const isStandard = (path: string) => disk.system.metadata(path)?.readOnly;
  const files = entries
    .filter(({ source }) => source === "stdlib" || source === "stdlib-extensions")
    .flatMap(({ folder }) => disk.children(folder));
  const byName = groupBy(files, stemOf);
  // On a real disk, only the files are known to be the standard library's.
  const counts = (path: string) => isStandard(path) || isStandard(childOf(path, "__init__.py"));
  return (name) => name !== "test" && (byName.get(name) ?? []).some(counts);
}

function inUse(context: Context, imported: FoundModule, file: string, open: ImportFailure[]) {
  const { module, step } = imported;
  const { run, trace } = context;
  const failures = failuresIn(open, module);
  const importer = trace.around(step).findLast((outer) => {
    return outer.kind === "import" && outer.result.found && outer.result.standard;
  });
  const isIndirect = step.kind === "import" && step.purpose === "standard-library";
  const brokeImporter = importer?.kind === "import" && context.endedBy(importer);
  const brokeStart = isIndirect && run.exitCode !== 0 && !trace.last("uncaught");
  const who =
    importer?.kind === "import" ? text`The standard ${code(importer.module)}` : text`Python itself`;
  const victim = isIndirect ? text` ${who} imports it, and gets your file.` : [];
  return {
    subject: module,
    title: text`${path(bodyOf(file))} hides the standard module ${code(module)}`,
    detail: text`Its folder comes before the standard library on ${code("sys.path")}, so every ${code(`import ${module}`)} gets this file.${victim}`,
    severity: brokeImporter || brokeStart ? "error" : "warning",
    failures,
    evidence: [context.entryOf(file)?.step, step, ...failures, citeFile("Your file:", file)],
    fixes: () => [...runAsModule(context), renameAway(context, file)],
  } satisfies Problem;
}

/** The user's modules that come before the standard library when the run ends. */
function modulesInFront(context: Context, isStandard: (name: string) => boolean) {
  const { disk, run } = context;
  const entries = run.sysPath.flatMap((entry) => context.entryAt(context.real(entry)) ?? []);
  const end = entries.findIndex(({ source }) => source === "stdlib");
  const found = entries.slice(0, Math.max(end, 0)).flatMap(({ folder, step }) =>
    disk
      .children(folder)
      .map(stemOf)
      .filter(isStandard)
      .flatMap((module) => {
        const spot = disk.spot(folder, module);
        const isOwn = spot && !spot.isBare && !context.isLibraryFile(spot.path);
        return isOwn ? { module, file: spot.path, step } : [];
      }),
  );
  return distinct(found, ({ module }) => module);
}

/** Files in front of the standard library that no Python code has asked for yet. */
function* notYetImported(
  context: Context,
  isStandard: (name: string) => boolean,
): Generator<Problem> {
  const { run, trace, snapshot, modules } = context;
  const { builtinModules, frozenModules } = factsOf(snapshot.installation);
  const compiled = trace
    .all("load")
    .filter(({ how, module }) => how === "extension" && modules.has(module));
  const names = some([...new Set(compiled.map(({ module }) => topOf(module)))], code);
  for (const { module, file, step } of modulesInFront(context, isStandard)) {
    const isSafe = builtinModules.has(module) || frozenModules.has(module);
    if (isSafe || Object.hasOwn(run.modules, module) || modules.has(module)) continue;
    const shared = {
      subject: module,
      evidence: [citeFile("Your file:", file), step],
      fixes: () => [renameAway(context, file)],
    };
    if (compiled.length > 0 && !PROGRAMS.has(module)) {
      yield {
        ...shared,
        evidence: [...shared.evidence, compiled[0]],
        title: text`${path(bodyOf(file))} hides the standard module ${code(module)}, which compiled code may import`,
        detail: text`This run loads compiled code from ${names}, and pthfinder cannot see what that imports. If it imports ${code(module)}, itself or through another standard module, it gets your file, and the real command may fail.`,
      };
    } else {
      yield {
        ...shared,
        title: text`${path(bodyOf(file))} has the name of a standard module`,
        detail: text`No Python code imports ${code(module)} in this run. Whatever does will get this file.`,
        severity: "note",
      };
    }
  }
}

export const stdlibShadowed: Detector = {
  page: {
    name: "Hidden standard module",
    meaning:
      "A file of yours is imported in place of a standard module, by your own code and by the standard library alike.",
    causes: [
      "A script or its neighbour is called `random.py`, `types.py`, `email.py` or the like. The script's folder comes first on `sys.path`.",
      "A package's own folder is on `PYTHONPATH`, which turns its submodules into top-level names.",
    ],
    cure: "Rename the file, or move it into a package and run that with `-m`.",
  },
  *detect(context, open) {
    const isStandard = standardNames(context);
    for (const imported of context.modules.values()) {
      const { module, file, spelt } = imported;
      if (!file || !spelt || !isStandard(module)) continue;
      // A hook that stands in for a standard module, as setuptools' does for distutils, means to.
      const entry = context.entryOf(spelt);
      const isOnPath = entry && context.disk.spot(entry.folder, module);
      if (!isOnPath || context.disk.real(isOnPath.path) !== file) continue;
      if (context.isLibraryFile(file) && context.run.exitCode === 0) continue;
      yield inUse(context, imported, file, open);
    }
    yield* notYetImported(context, isStandard);
  },
};
