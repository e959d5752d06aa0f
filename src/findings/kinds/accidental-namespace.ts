import type { Step } from "../../trace/step.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import type { FoundModule, Context } from "../context/context.ts";
import { bodyOf, isInSiteFolder } from "../context/names.ts";
import { wereNoticed, failuresIn, type ImportFailure } from "../../engine/import-failures.ts";
import { addPathLine, addToPythonPath, runFrom, unhook } from "../fixes/common.ts";
import { type Fix, type Detector, type Problem, citeFile, makeFix } from "../finding.ts";
import { packageOf } from "../../util/module-name.ts";
import { childOf, parentOf, isBelow, nameOf } from "../../system/tree-paths.ts";
import { installProject } from "../fixes/install.ts";

/** What shows that a real package was meant. */
interface Cause {
  detail: Text;
  steps?: (Step | undefined)[];
  file?: string;
  fixes(): Iterable<Fix | undefined>;
}

const MISSPELT_INIT = /^(_*init_*\.py(\.txt)?|__init__)$/i;

const NOT_FILES = {
  directory: "a folder",
  symlink: "a broken symlink",
  special: "a FIFO, a socket or a device",
};

/** Only a folder with nothing in it but caches may simply go. */
function* removeLeftover({ disk, commands }: Context, folder: string) {
  const isCache = (child: string) =>
    nameOf(child) === "__pycache__" ||
    (disk.isFolder(child) && disk.children(child).every(isCache));
  if (disk.children(folder).every(isCache)) {
    yield makeFix(text`Delete the leftover folder`, commands.remove(folder));
  }
}

function hookedPackage(context: Context, module: string, folder: string): Cause | undefined {
  const hook = context.unaskedHook(module);
  if (!hook) return undefined;
  return {
    detail: text`The install's finder, ${code(hook.finder)}, would lead to ${path(hook.file)}. It stands behind ${code("PathFinder")}, which settles for the folder first.`,
    steps: [hook.step],
    file: hook.file,
    *fixes() {
      yield* removeLeftover(context, folder);
      yield* unhook(context, module, hook.file);
    },
  };
}

function irregularInit({ disk }: Context, folder: string): Cause | undefined {
  const file = childOf(folder, "__init__.py");
  const kind = (disk.system.metadata(file) ?? disk.system.linkMetadata(file))?.kind;
  if (kind === undefined || kind === "file") return undefined;
  return {
    detail: text`Its ${code("__init__.py")} is ${NOT_FILES[kind]}, not a regular file.`,
    file,
    fixes: () => [],
  };
}

function misspeltInit({ disk, commands }: Context, folder: string): Cause | undefined {
  const file = disk.children(folder).find((child) => MISSPELT_INIT.test(nameOf(child)));
  if (!file) return undefined;
  const lines = commands.move(file, childOf(folder, "__init__.py"));
  return {
    detail: text`It holds ${code(nameOf(file))}, which is not ${code("__init__.py")}.`,
    file,
    fixes: () => [makeFix(text`Rename ${code(nameOf(file))} to ${code("__init__.py")}`, lines)],
  };
}

function packageElsewhere(context: Context, module: string, folder: string): Cause | undefined {
  const { disk } = context;
  const isEmpty = !disk.holdsCode(folder);
  const real = disk.spotsOf(module).find((spot) => {
    return !spot.isBare && !context.entryAt(spot.root) && (isEmpty || isBelow(folder, spot.path));
  });
  if (!real) return undefined;
  const project = disk.projectAt(real.root);
  return {
    detail: text`The real package is ${path(bodyOf(real.path))}, and nothing on ${code("sys.path")} leads to it.`,
    file: real.path,
    *fixes() {
      if (project === undefined || project === real.root) yield runFrom(context, real.root);
      yield* project === undefined ? [] : installProject(context, context.projectIn(project));
      yield addToPythonPath(context, real.root);
      yield addPathLine(context, module, real.root);
    },
  };
}

function emptyFolder(context: Context, module: string, folder: string): Cause | undefined {
  if (context.disk.holdsCode(folder)) return undefined;
  const stub = context.disk.children(folder).find((file) => file.endsWith(".pyi"));
  if (stub) {
    const detail = text`It holds only stubs, such as ${path(stub)}. Stubs are not code, and Python never imports one.`;
    return { detail, file: stub, fixes: () => [] };
  }
  const guess = isInSiteFolder(folder) ? " An uninstall may have left it behind." : "";
  return {
    detail: text`It holds no Python code, and no real ${code(module)} is on the path.${guess}`,
    fixes: () => [],
  };
}

function problemOf(
  context: Context,
  bare: FoundModule,
  open: ImportFailure[],
): Problem | undefined {
  const { module, step } = bare;
  const folders = bare.folders.filter(context.disk.isFolder);
  const [folder] = folders;
  if (folder === undefined) return undefined;
  const isDirect = (failure: ImportFailure) => failure.module.lastIndexOf(".") <= module.length;
  const failures = failuresIn(open, module).filter(isDirect);
  if (context.isLibraryFile(step.at?.file) && failures.length === 0) return undefined;
  const hooked = hookedPackage(context, module, folder);
  const hasSubmodules = [...context.modules.keys()].some((name) => packageOf(name) === module);
  // Several portions, or submodules that load, make it a namespace package like any other.
  if (!hooked && (folders.length > 1 || (hasSubmodules && !failures[0]))) return undefined;
  const cause =
    hooked ??
    irregularInit(context, folder) ??
    misspeltInit(context, folder) ??
    packageElsewhere(context, module, folder) ??
    emptyFolder(context, module, folder);
  if (!cause) return undefined;

  const { file, steps = [] } = cause;
  const entry = context.entryAt(parentOf(folder));
  return {
    subject: module,
    title: text`${code(module)} is the bare folder ${path(folder)}, not a real package`,
    detail: text`The folder has no ${code("__init__.py")} file, so Python makes it an empty namespace package. ${cause.detail}`,
    severity:
      hooked || wereNoticed(failures) || (file && isBelow(folder, file)) ? "warning" : "note",
    failures,
    evidence: [entry?.step, step, ...steps, citeFile("Never runs:", file), ...failures],
    fixes: cause.fixes,
  };
}

export const accidentalNamespace: Detector = {
  page: {
    name: "Accidental namespace package",
    meaning:
      "Any folder on `sys.path` can be imported. This one only shares the package's name, so the import succeeds and the package's `__init__.py` never runs.",
    causes: [
      "The checkout has the package's name, and Python is run from the folder above it.",
      "A move or an uninstall left a folder behind, often with only `__pycache__` in it.",
      "`__init__.py` is misspelt.",
    ],
    cure: "Delete or rename the folder. A path line also works, because a regular package anywhere on `sys.path` takes precedence over a folder with no `__init__.py`.",
  },
  detect(context, open) {
    const bare = [...context.modules.values()].filter(({ file }) => file === undefined);
    return bare.map((imported) => problemOf(context, imported, open));
  },
};
