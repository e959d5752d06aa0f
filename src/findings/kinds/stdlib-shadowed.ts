import { factsOf } from "../../runtime/facts/facts.ts";
import { code, path, text } from "../../trace/text.ts";
import { groupBy } from "../../util/group-by.ts";
import type { FoundModule, Context } from "../context/context.ts";
import { bodyOf, stemOf } from "../context/names.ts";
import { failuresIn, type ImportFailure } from "../../engine/import-failures.ts";
import { renameAway, runAsModule } from "../fixes/common.ts";
import { type Detector, type Problem, citeFile } from "../finding.ts";
import { childOf, nameOf } from "../../system/tree-paths.ts";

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

/** Files in front of the standard library that nothing has asked for yet. */
function* notYetImported(
  context: Context,
  isStandard: (name: string) => boolean,
): Generator<Problem> {
  const { disk, run, trace, snapshot } = context;
  const { builtinModules, frozenModules } = factsOf(snapshot.installation);
  const first = trace.last("first-entry");
  if (typeof first?.entry !== "string") return;
  for (const file of disk.children(context.real(first.entry))) {
    const module = stemOf(file);
    const isSafe = builtinModules.has(module) || frozenModules.has(module);
    const isImported = Object.hasOwn(run.modules, module) || context.modules.has(module);
    if (!isStandard(module) || nameOf(file) !== `${module}.py` || isSafe || isImported) continue;
    yield {
      subject: module,
      title: text`${path(file)} has the name of a standard module`,
      detail: text`Nothing imports ${code(module)} in this run. Whatever does will get this file.`,
      severity: "note",
      evidence: [citeFile("Your file:", file), first],
      fixes: () => [renameAway(context, file)],
    };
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
