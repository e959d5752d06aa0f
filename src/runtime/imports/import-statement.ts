import {
  asStr,
  equals,
  exceptions,
  findAttr,
  getAttr,
  getItem,
  hasAttr,
  isError,
  iterate,
  moduleType,
  PyDict,
  PyModule,
  pyError,
  PyTuple,
  resolved,
  str,
  truthy,
  typeError,
  typeName,
  valueError,
  type Value,
} from "../../python/api.ts";
import type { Process } from "../process.ts";
import { peek, splitName } from "../values.ts";
import { warnAt } from "../warnings/issue.ts";
import { presentCandidates } from "./losers.ts";
import { isAssumedAttribute } from "./placeholders.ts";
import { importAbsolute } from "./import-module.ts";
import { raisedAt } from "../tracing/consequences.ts";

/** The arguments of `__import__`. */
interface Request {
  name: string;
  globals: Value;
  fromlist: Value;
  /** The number of leading dots. */
  level: number;
}

export function importStatement(
  process: Process,
  { name, globals, fromlist, level }: Request,
): Value {
  if (level < 0) throw valueError("level must be >= 0");
  const absolute =
    level === 0 ? name : resolveRelative(process, name, packageOf(process, globals), level);
  const module = importAbsolute(process, absolute);

  if (truthy(fromlist)) {
    const isSettled = process.libraries.isQuiet && libraryOffersAll(module, fromlist);
    if (!isSettled && isPackage(module)) importNames(process, module, fromlist);
    return module;
  }
  // A plain `import a.b` binds `a`.
  const dot = name.indexOf(".");
  if (dot < 0) return module;
  const top = absolute.slice(0, absolute.length - name.length + dot);
  return process.modules.get(top) ?? importAbsolute(process, top);
}

/** Then it does not matter whether it is a package, which its `__getattr__` can be slow to say. */
function libraryOffersAll(module: Value, names: Value): boolean {
  if (!(module instanceof PyModule) || !module.dict.library) return false;
  if (!(names instanceof PyTuple)) return false;
  return names.items.every((name) => name !== "*" && module.dict.has(name));
}

/** Most modules are none, and the error that `hasAttr` would swallow is slow to word. */
function isPackage(module: Value): boolean {
  const isPlain = module instanceof PyModule && isOrdinary(module);
  return isPlain ? module.get("__path__") !== undefined : hasAttr(module, "__path__");
}

function isOrdinary(module: PyModule): boolean {
  return module.type === moduleType && !module.dict.has("__getattr__");
}

/** The package that a module's leading dots count from. */
function packageOf(process: Process, globals: Value): string {
  if (!(globals instanceof PyDict)) throw typeError("globals must be a dict");
  const declared = globals.get("__package__") ?? null;
  const spec = globals.get("__spec__") ?? null;
  if (declared !== null) {
    const name = asStr(declared);
    if (name === undefined) throw typeError("package must be a string");
    if (spec !== null && !equals(name, getAttr(spec, "parent"))) {
      const { DeprecationWarning, ImportWarning } = exceptions;
      const category = process.rules.packageMismatchIsDeprecated
        ? DeprecationWarning
        : ImportWarning;
      warnAt(category, "__package__ != __spec__.parent");
    }
    return name;
  }
  if (spec !== null) return str(getAttr(spec, "parent"));
  warnAt(
    exceptions.ImportWarning,
    "can't resolve package from __spec__ or __package__, falling back on __name__ and __path__",
  );
  if (!globals.has("__name__")) throw pyError("KeyError", "'__name__' not in globals");
  const name = str(getItem(globals, "__name__"));
  return globals.has("__path__") ? name : splitName(name)[0];
}

export function resolveRelative(
  process: Process,
  name: string,
  from: string,
  level: number,
): string {
  const parts = from.split(".");
  const base = parts.slice(0, Math.max(parts.length - level + 1, 0)).join(".");
  const absolute = base === "" ? null : [base, name].filter(Boolean).join(".");
  const { imports, tracer } = process;
  const written = ".".repeat(Math.min(level, 100)) + name;
  const event = { written, package: from || null, resolved: absolute };
  const hasStep = absolute === null ? !imports.inStandardLibrary : !process.isQuiet;
  const step = hasStep ? tracer.recordHere({ kind: "relative-import", ...event }) : {};
  if (absolute !== null) return absolute;
  const cause = from === "" ? "with no known parent package" : "beyond top-level package";
  throw raisedAt(step, pyError("ImportError", `attempted relative import ${cause}`));
}

/** In `from package import name`, a name that is no attribute yet may be a submodule. */
function importNames(process: Process, module: Value, names: Value, fromAll = false): void {
  const packageName = () => str(getAttr(module, "__name__"));
  for (const item of iterate(names)) {
    const name = asStr(item);
    if (name === undefined) {
      const where = fromAll ? `${packageName()}.__all__` : "``from list''";
      throw typeError(`Item in ${where} must be str, not ${typeName(item)}`);
    }
    if (name === "*") {
      const all = fromAll ? undefined : findAttr(module, "__all__");
      if (all !== undefined) importNames(process, module, resolved(all), true);
    } else if (isAttribute(module, name)) recordHiddenSubmodule(process, module, name);
    else if (!isAssumedAttribute(process, module, name))
      importIfThere(process, `${packageName()}.${name}`);
  }
}

/** In a package that is only partly known, a submodule is tried before a name is assumed. */
function isAttribute(module: Value, name: string): boolean {
  if (!(module instanceof PyModule)) return hasAttr(module, name);
  if (module.offer(name) !== undefined) return true;
  const { dict } = module;
  const mayAssume = dict.mayDefine !== undefined || dict.guessedNames !== undefined;
  return !(mayAssume && isOrdinary(module)) && hasAttr(module, name);
}

function importIfThere(process: Process, name: string): void {
  try {
    importAbsolute(process, name, "from-name");
  } catch (error) {
    // The statement goes on to say that it cannot import the name.
    const isAbsent =
      isError(error, "ModuleNotFoundError") && error.exception.fields.get("name") === name;
    if (!isAbsent || process.modules.get(name) === null) throw error;
  }
}

function recordHiddenSubmodule(process: Process, module: Value, name: string): void {
  const { imports, modules, tracer } = process;
  const packageName = asStr(peek(module, "__name__"));
  if (process.isQuiet || imports.standardModules.has(module) || !packageName) return;
  const submodule = `${packageName}.${name}`;
  const path = peek(module, "__path__");
  if (modules.has(submodule) || !path || presentCandidates(process, name, path).length === 0)
    return;
  tracer.recordHere({ kind: "from-attribute", module: packageName, name });
}
