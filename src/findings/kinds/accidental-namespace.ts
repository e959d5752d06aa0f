import type { Step } from "../../trace/step.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import type { Arrival, Inquiry } from "../clues/inquiry.ts";
import {
  bodyOf,
  childOf,
  folderOf,
  isBelow,
  isInSiteFolder,
  nameOf,
  packageOf,
} from "../clues/names.ts";
import { matter, troublesIn, type Trouble } from "../clues/troubles.ts";
import { addPathLine, fix, unhook } from "../cures/common.ts";
import type { Cure, Detector, Suspicion } from "../finding.ts";

/** What shows that a real package was meant. */
interface Sign {
  detail: Text;
  steps?: (Step | undefined)[];
  file?: string;
  cures(): Iterable<Cure | undefined>;
}

const MISSPELT_INIT = /^(_*init_*\.py(\.txt)?|__init__)$/i;

/** Only a folder with nothing in it but caches may simply go. */
function* removeLeftover({ disk, commands }: Inquiry, folder: string) {
  const isCache = (child: string) =>
    nameOf(child) === "__pycache__" ||
    (disk.isFolder(child) && disk.children(child).every(isCache));
  if (disk.children(folder).every(isCache)) {
    yield fix(text`Delete the leftover folder`, commands.remove(folder));
  }
}

function hookedPackage(inquiry: Inquiry, module: string, folder: string): Sign | undefined {
  const hook = inquiry.unaskedHooks().get(module);
  if (!hook) return undefined;
  return {
    detail: text`The install's finder, ${code(hook.finder)}, would lead to ${path(hook.file)}. It stands behind ${code("PathFinder")}, which settles for the folder first.`,
    steps: [hook.step],
    file: hook.file,
    *cures() {
      yield* removeLeftover(inquiry, folder);
      yield* unhook(inquiry, module, hook.file);
    },
  };
}

function misspeltInit({ disk, commands }: Inquiry, folder: string): Sign | undefined {
  const file = disk.children(folder).find((child) => MISSPELT_INIT.test(nameOf(child)));
  if (!file) return undefined;
  const lines = commands.move(file, childOf(folder, "__init__.py"));
  return {
    detail: text`It holds ${code(nameOf(file))}, which is not ${code("__init__.py")}.`,
    file,
    cures: () => [fix(text`Rename ${code(nameOf(file))} to ${code("__init__.py")}`, lines)],
  };
}

function packageElsewhere(inquiry: Inquiry, module: string, folder: string): Sign | undefined {
  const { disk, commands } = inquiry;
  const isEmpty = !disk.holdsCode(folder);
  const real = disk.spotsOf(module).find((spot) => {
    return !spot.isBare && !inquiry.entryAt(spot.root) && (isEmpty || isBelow(spot.path, folder));
  });
  if (!real) return undefined;
  const project = disk.projectAt(real.root);
  return {
    detail: text`The real package is ${path(bodyOf(real.path))}, and nothing on ${code("sys.path")} leads to it.`,
    file: real.path,
    *cures() {
      if (project) yield fix(text`Install ${path(project)}`, commands.install(project, "editable"));
      yield addPathLine(inquiry, module, real.root);
    },
  };
}

function emptyFolder(inquiry: Inquiry, module: string, folder: string): Sign | undefined {
  if (inquiry.disk.holdsCode(folder)) return undefined;
  const guess = isInSiteFolder(folder) ? " An uninstall may have left it behind." : "";
  return {
    detail: text`It holds no Python code, and no real ${code(module)} is on the path.${guess}`,
    cures: () => [],
  };
}

function suspect(inquiry: Inquiry, arrival: Arrival, open: Trouble[]): Suspicion | undefined {
  const { module, step } = arrival;
  const folders = arrival.folders.filter(inquiry.disk.isFolder);
  const [folder] = folders;
  if (folder === undefined) return undefined;
  const troubles = troublesIn(open, module).filter(
    (trouble) => trouble.module.lastIndexOf(".") <= module.length,
  );
  const hooked = hookedPackage(inquiry, module, folder);
  const hasSubmodules = [...inquiry.arrivals.keys()].some((name) => packageOf(name) === module);
  // Several portions, or submodules that load, make it a namespace package like any other.
  if (!hooked && (folders.length > 1 || (hasSubmodules && !troubles[0]))) return undefined;
  const sign =
    hooked ??
    misspeltInit(inquiry, folder) ??
    packageElsewhere(inquiry, module, folder) ??
    emptyFolder(inquiry, module, folder);
  if (!sign) return undefined;

  const { file, steps = [] } = sign;
  return {
    subject: module,
    title: text`${code(module)} is the bare folder ${path(folder)}, and not a real package`,
    detail: text`The folder has no ${code("__init__.py")}, so Python makes it an empty namespace package. ${sign.detail}`,
    severity: hooked || matter(troubles) || (file && isBelow(file, folder)) ? "warning" : "note",
    troubles,
    evidence: [
      ...inquiry.cite(inquiry.entryAt(folderOf(folder))?.step, step, ...steps),
      ...(file ? [{ text: text`Never runs: ${path(file)}`, at: { file } }] : []),
      ...inquiry.cite(...troubles.map((trouble) => trouble.step)),
    ],
    cures: sign.cures,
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
    cure: "Delete or rename the folder. A path line cures it too, since a real package anywhere on `sys.path` beats a bare folder.",
  },
  detect(inquiry, open) {
    const bare = [...inquiry.arrivals.values()].filter(({ file }) => file === undefined);
    return bare.flatMap((arrival) => suspect(inquiry, arrival, open) ?? []);
  },
};
