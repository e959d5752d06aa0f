import {
  isFatal,
  isMissing,
  isSubmoduleAttempt,
  type ImportFailure,
} from "../../engine/import-failures.ts";
import type { Build } from "../../environment/layout.ts";
import { projectWith } from "../../packaging/project/well-known.ts";
import { hasStandardModule } from "../../runtime/facts/has-module.ts";
import { namesOf } from "../../runtime/facts/names.ts";
import { PYTHON_VERSIONS } from "../../scenario/scenario.ts";
import type { Location } from "../../trace/step.ts";
import { code, path, text, type Text, joined } from "../../trace/text.ts";
import { topOf } from "../../util/module-name.ts";
import type { Context } from "../context/context.ts";
import { explained, type Detector, type Explanation, type Fix, advise } from "../finding.ts";
import type { Advice } from "../published.ts";
import { editCode, respell } from "../fixes/common.ts";
import { upgradeAdvice } from "../fixes/advice.ts";
import { addPackage, afterEdit } from "../fixes/install.ts";

interface Replacement {
  /** What new code should use. */
  successors?: string[];
  /** The package that provides the module, where `projectWith` does not name one. */
  backport?: string;
  /** That package's own import name, if it differs. */
  importAs?: string;
}

/** For modules that some supported version of Python lacks. */
const REPLACEMENTS = new Map<string, Replacement>(
  Object.entries({
    asynchat: { successors: ["asyncio"] },
    asyncore: { successors: ["asyncio"] },
    cgi: { successors: ["urllib.parse", "email.message"] },
    crypt: { successors: ["hashlib"] },
    distutils: { successors: ["setuptools", "packaging", "sysconfig"], backport: "setuptools" },
    imp: { successors: ["importlib"] },
    lib2to3: { successors: ["libcst"] },
    mailcap: { successors: ["mimetypes"] },
    pipes: { successors: ["shlex.quote", "subprocess"] },
    pkg_resources: {
      successors: ["importlib.metadata", "importlib.resources"],
      backport: "setuptools<82",
    },
    smtpd: { successors: ["aiosmtpd"] },
    tomllib: { backport: "tomli", importAs: "tomli" },
    uu: { successors: ["base64"] },
  }),
);

const RENAMED_IN_PYTHON_3 = new Map(
  Object.entries({
    BaseHTTPServer: "http.server",
    ConfigParser: "configparser",
    Cookie: "http.cookies",
    HTMLParser: "html.parser",
    Queue: "queue",
    SimpleHTTPServer: "http.server",
    SocketServer: "socketserver",
    StringIO: "io",
    Tkinter: "tkinter",
    __builtin__: "builtins",
    cPickle: "pickle",
    cStringIO: "io",
    cookielib: "http.cookiejar",
    httplib: "http.client",
    thread: "_thread",
    urllib2: "urllib.request",
    urlparse: "urllib.parse",
    xmlrpclib: "xmlrpc.client",
  }),
);

/** When the standard library gained or lost something that this Python lacks. */
interface History {
  words: string;
  /** The versions that have it, such as "Python 3.11 or earlier". */
  pythons: string;
}

const removedAfter = (index: number): History => ({
  words: `was removed in Python ${PYTHON_VERSIONS[index + 1]}`,
  pythons: `Python ${PYTHON_VERSIONS[index]} or earlier`,
});

function historyOf(
  { python, platform }: Build,
  has: (build: Build) => boolean | undefined,
): History | undefined {
  const own = PYTHON_VERSIONS.indexOf(python);
  const present = PYTHON_VERSIONS.map((version) => has({ python: version, platform }) === true);
  const last = present.lastIndexOf(true, own);
  const next = present.indexOf(true, own);
  if (last === own) return undefined;
  if (last >= 0) return removedAfter(last);
  const first = PYTHON_VERSIONS[next];
  return first && { words: `was added in Python ${first}`, pythons: `Python ${first} or later` };
}

const moduleHistory = ({ snapshot }: Context, module: string) =>
  historyOf(snapshot.installation, (other) => hasStandardModule(other, module));

/** Whether a module comes with other versions of Python, or with their venvs. */
export const isOfOtherPython = (context: Context, module: string) =>
  module === "pkg_resources" || moduleHistory(context, module) !== undefined;

/** A library's code is not the user's to change. */
function adviceFor(
  context: Context,
  at: Location | undefined,
  { words, pythons }: History,
): Advice {
  const library = words.includes("removed") && context.libraryOf(at?.file);
  if (library) return upgradeAdvice(context, library, text`replace it, or use ${pythons}`);
  return advise`Use ${pythons}, or change the code that needs it.`;
}

function* backportFixes(context: Context, { module, step }: ImportFailure): Generator<Fix> {
  const { backport, importAs } = REPLACEMENTS.get(module) ?? {};
  const requirement = backport ?? projectWith(module);
  if (requirement === undefined) return;
  const install = addPackage(context, requirement);
  if (!importAs) return yield* install;
  const label = text`Install ${code(requirement)}, and import it in place of ${code(module)}`;
  const edit = editCode(context, step.at, label, (line, isTheLine) => {
    if (!isTheLine) return line;
    const statement = new RegExp(`\\b(import|from) ${module}\\b( as\\b)?`);
    return line.replace(statement, (_, word, alias) => {
      return `${word} ${importAs}${alias ?? (word === "import" ? ` as ${module}` : "")}`;
    });
  });
  yield* afterEdit(label, edit, install);
}

function missingModule(context: Context, failure: ImportFailure): Explanation | undefined {
  const { module, step } = failure;
  const build = context.snapshot.installation;
  const [name, here] = [code(module), `this is Python ${build.python}`];
  const renamed = RENAMED_IN_PYTHON_3.get(module);
  if (renamed && context.offPath(module).length === 0) {
    return {
      title: text`${name} is a module of Python 2, and ${here}`,
      detail: text`Python 3 has ${code(renamed)} in its place.`,
      fixes: () => [respell(context, step.at, module, renamed)],
      advice: advise`Import ${code(renamed)}, or upgrade the package that imports ${name}.`,
    };
  }

  const replacement = REPLACEMENTS.get(topOf(module));
  const history = moduleHistory(context, module);
  const fixes = () => backportFixes(context, failure);
  const successors = replacement?.successors && joined(replacement.successors.map(code), " or ");
  const use = successors ? text` New code uses ${successors} instead.` : [];
  const backport = replacement?.backport ?? projectWith(module);
  const keep = backport ? text` The package ${code(backport)} provides it for this version.` : [];
  const install = backport && {
    text: text`Install ${code(backport)}, or upgrade or change the code that imports ${name}.`,
    lines: [...fixes()][0]?.lines,
  };
  if (module === "pkg_resources") {
    const setuptools = context.installs().find((one) => one.name === "setuptools");
    const cause = setuptools
      ? `setuptools ${setuptools.version} does not have it`
      : "setuptools is not installed";
    return {
      title: text`${name} is not found, because ${cause}`,
      detail: text`It was part of setuptools until setuptools 82 removed it. A venv has no setuptools if uv, or Python 3.12 or later, made it.${use}${keep}`,
      fixes,
      advice: install || undefined,
    };
  }
  if (history) {
    return {
      title: text`${name} ${history.words}, and ${here}`,
      detail: text`The standard library of Python ${build.python} does not have it.${use}${keep}`,
      fixes,
      // A library that needs one backport is often too old in other ways too.
      advice:
        (!context.isLibraryFile(step.at?.file) && install) || adviceFor(context, step.at, history),
    };
  }

  const isWindows = build.platform === "windows";
  if (hasStandardModule({ python: build.python, platform: build.platform }, module)) {
    if (!build.real || !context.entries.some(({ source }) => source === "stdlib")) return undefined;
    return {
      title: text`${name} is a standard module, but this Python was installed without it`,
      detail: text`Distributors package some standard modules on their own, and a build leaves out those whose C library is missing.`,
      advice: advise`Install your system's package for it, or use another build of Python.`,
    };
  }
  const other = { python: build.python, platform: isWindows ? "linux" : "windows" } as const;
  if (!hasStandardModule(other, module)) return undefined;
  return {
    title: text`${name} is a standard module only on ${isWindows ? "Unix" : "Windows"}`,
    detail: text`Python on this platform does not have it, and no package can add it.`,
    advice: advise`Import it only where ${code("sys.platform")} says that it exists.`,
  };
}

function missingName(context: Context, failure: ImportFailure): Explanation | undefined {
  if (failure.symptom !== "lacks" || context.modules.has(failure.module)) return undefined;
  const { module, name, step } = failure;
  const build = context.snapshot.installation;
  const has = (other: Build) =>
    namesOf(other, module)?.has(name) || hasStandardModule(other, `${module}.${name}`);
  const isAbstract = module === "collections" && namesOf(build, "_collections_abc")?.has(name);
  const history = isAbstract ? removedAfter(PYTHON_VERSIONS.indexOf("3.9")) : historyOf(build, has);
  if (!history) return undefined;

  const backported = module === "typing" ? "typing_extensions" : undefined;
  const home = isAbstract ? "collections.abc" : backported;
  const detail: Text = home ? text` It is in ${code(home)}.` : [];
  return {
    title: text`${code(`${module}.${name}`)} ${history.words}, and this is Python ${build.python}`,
    detail: text`${code(module)} does not have it in this version.${detail}`,
    *fixes() {
      const edit =
        home && respell(context, step.at, `from ${module} import`, `from ${home} import`);
      if (!edit) return;
      yield edit;
      if (backported) yield* afterEdit(edit.label, edit, addPackage(context, backported));
    },
    advice: adviceFor(context, context.placeOf(failure), history),
  };
}

function skippedFinder(context: Context, { module }: ImportFailure): Explanation | undefined {
  const obstacle = context.resolve(module)?.obstacle;
  if (obstacle?.kind !== "finder-skipped") return undefined;
  const { name, at } = obstacle.finder;
  const library = context.libraryOf(at?.file);
  const owner = library ? text`${code(library.name)} ${library.version}` : text`An import hook`;
  const older = "use Python 3.11 or earlier";
  return {
    title: text`${owner} provides ${code(module)} through ${code("find_module")}, which Python 3.12 and later do not call`,
    detail: text`The module comes from the finder ${code(name)}${at ? text`, which ${path(at.file)} adds` : []}. That finder has no ${code("find_spec")}, so Python ${context.snapshot.installation.python} skips it.`,
    advice: library
      ? upgradeAdvice(context, library, text`replace it, or ${older}`)
      : advise`Give the finder a ${code("find_spec")} method, or ${older}.`,
  };
}

export const notInThisPython: Detector = {
  page: {
    name: "Not in this Python",
    meaning: "The module or name exists only in another Python version, or on another platform.",
    causes: [
      "It was removed, as `distutils` and `imp` were in 3.12, and `cgi` in 3.13.",
      "It is newer than this Python, as `tomllib` is for 3.10.",
      "It exists only on Unix, or only on Windows.",
      "An old import hook provides it through `find_module`, which Python stopped calling in 3.12. `six` did so before 1.16.",
    ],
    cure: "Use its replacement, upgrade the package that imports it, or install a backport.",
  },
  *detect(context, open) {
    for (const failure of open.filter(isFatal)) {
      const isModule = isMissing(failure) && !isSubmoduleAttempt(failure);
      const found = isModule
        ? (skippedFinder(context, failure) ?? missingModule(context, failure))
        : missingName(context, failure);
      if (found) yield explained(failure, found, context.placeOf(failure));
    }
  },
};
