import {
  asStr,
  catchError,
  exceptions,
  findAttr,
  getAttr,
  getItem,
  moduleType,
  PyError,
  pyError,
  PyList,
  PyModule,
  repr,
  setAttr,
  suppress,
  valueError,
  type Value,
} from "../../python/api.ts";
import { treePath } from "../../system/files.ts";
import type { Cached, ImportResult } from "../../trace/events/imports.ts";
import type { StepPlace, EventOf } from "../../trace/step.ts";
import type { Process } from "../process.ts";
import { peek, peekStrings, splitName, summarize } from "../values.ts";
import { warnAt } from "../warnings/issue.ts";
import { assumeCompiledSubmodule } from "./compiled-module.ts";
import { recordLosersToLoaded } from "./losers.ts";
import { findSpec } from "./find-spec.ts";
import { loadKindOf, loadSpec } from "./load.ts";
import { notePlaceholder } from "./placeholders.ts";
import { fileOfSpec, isLoading, SEARCH_LOCATIONS } from "./spec.ts";
import { raisedAt } from "../tracing/consequences.ts";

type ImportStep = EventOf<"import"> & StepPlace;
type Purpose = ImportStep["purpose"];

/** Imports a module by its full name, after its parents. */
export function importAbsolute(process: Process, name: string, purpose?: Purpose): Value {
  if (name === "") throw valueError("Empty module name");
  const cached = process.modules.get(name);
  if (cached !== undefined) return useCached(process, name, cached);
  const model = programModel(process, name);
  if (model) return model;

  const [parent] = splitName(name);
  if (parent && !process.modules.has(parent)) importAbsolute(process, parent, "parent");
  if (parent) assumeCompiledSubmodule(process, parent, name);
  // The parent's own code may have imported it.
  if (process.modules.has(name)) return importAbsolute(process, name, purpose);

  const { imports, tracer } = process;
  const step = newImportStep(process, name, purpose);
  const { userModulesRun: userModulesBefore, ownModulesRun: ownModulesBefore } = imports;
  try {
    return tracer.group(step, () => findAndLoad(process, name, step));
  } catch (error) {
    if (!(error instanceof PyError)) throw error;
    step.error = summarize(error);
    throw step.result.found ? error : raisedAt(step, error);
  } finally {
    const isRoutine = imports.inStandardLibrary || (step.result.found && !step.error);
    const isInLibrary = process.interpreter.userFrame()?.globals.library !== undefined;
    const ranOnlyLibraries = isInLibrary && imports.ownModulesRun === ownModulesBefore;
    step.folded = isRoutine && (ranOnlyLibraries || imports.userModulesRun === userModulesBefore);
  }
}

function newImportStep(process: Process, module: string, purpose?: Purpose): ImportStep {
  const step: ImportStep = { kind: "import", module, result: { found: false } };
  const reason = process.imports.inStandardLibrary ? "standard-library" : purpose;
  if (reason) step.purpose = reason;
  return Object.assign(step, process.tracer.here());
}

function programModel(process: Process, name: string): Value | undefined {
  const { programModels } = process.imports;
  const model = programModels.get(name) ?? process.launch.models?.get(name)?.(process);
  if (model) programModels.set(name, model);
  return model;
}

function findAndLoad(process: Process, name: string, step: ImportStep): Value {
  const [parentName, tail] = splitName(name);
  const parent = parentName ? getItem(process.modules, parentName) : undefined;
  const path = parent === undefined ? null : searchPathOf(process, name, parent);
  const loaded = process.rules.rechecksAfterParentPath ? process.modules.get(name) : undefined;
  if (loaded) {
    step.result = resultOfModule(process, loaded);
    return loaded;
  }
  const spec = findSpec(process, name, path);
  if (spec === null)
    throw pyError("ModuleNotFoundError", `No module named ${repr(name)}`, { name });

  step.result = resultOf(process, fileOfSpec(spec), peek(spec, SEARCH_LOCATIONS));
  step.result.standard = loadKindOf(process, getAttr(spec, "loader")) === "standard";
  if (step.result.location) step.touched = [step.result.location];
  const load = () => {
    const module = process.libraries.budget.withOwnPart(() => loadSpec(process, spec));
    notePlaceholder(process, name, module);
    return module;
  };
  if (parent === undefined) return load();

  const unfinished = peek(peek(parent, "__spec__"), "_uninitialized_submodules");
  if (unfinished instanceof PyList) unfinished.items.push(tail);
  try {
    const module = load();
    attachToParent(process, name, module);
    return module;
  } finally {
    if (unfinished instanceof PyList) unfinished.items.pop();
  }
}

function searchPathOf(process: Process, name: string, parent: Value): Value {
  const path = findAttr(parent, "__path__");
  if (path !== undefined) return path;
  const [parentName] = splitName(name);
  const file = asStr(peek(parent, "__file__")) ?? null;
  process.tracer.recordHere({ kind: "not-a-package", module: name, parent: parentName, file });
  const message = `No module named ${repr(name)}; ${repr(parentName)} is not a package`;
  const error = pyError("ModuleNotFoundError", message, { name });
  error.exception.suppressContext = true;
  throw error;
}

function attachToParent(process: Process, name: string, module: Value): void {
  const [parent, tail] = splitName(name);
  const attach = () => void setAttr(getItem(process.modules, parent), tail, module);
  if (!catchError("AttributeError", attach)) return;
  const message = `Cannot set an attribute on ${repr(parent)} for child module ${repr(tail)}`;
  warnAt(exceptions.ImportWarning, message);
}

function resultOf(process: Process, origin: Value | undefined, locations: Value | undefined) {
  const file = asStr(origin) ?? null;
  const path = peekStrings(locations);
  const result: ImportResult = { found: true, file, path, standard: false };
  const location = file ?? path?.[0];
  if (location && process.system.metadata(location))
    result.location = treePath(process.system, location);
  return result;
}

function resultOfModule(process: Process, module: Value) {
  const result = resultOf(process, peek(module, "__file__"), peek(module, "__path__"));
  result.standard = process.imports.standardModules.has(module);
  return result;
}

function useCached(process: Process, name: string, module: Value): Value {
  const isRecorded = !process.imports.inStandardLibrary && !isQuietLibraryImport(process, module);
  if (!isRecorded && module instanceof PyModule && module.type === moduleType) return module;
  // Reading `__spec__` is enough to make a lazily loaded module run.
  const check = () => isLoading(module);
  const loading = process.rules.cachedImportHidesErrors ? suppress("Exception", check) : check();
  if (module === null) throw blockedImport(process, name);
  if (isRecorded) recordCached(process, name, module, loading ? "loading" : "loaded");
  return module;
}

function blockedImport(process: Process, name: string): PyError {
  const message = `import of ${name} halted; None in sys.modules`;
  const error = pyError("ModuleNotFoundError", message, { name });
  const outcome = { cached: "blocked", error: summarize(error) } as const;
  return raisedAt(process.tracer.record({ ...newImportStep(process, name), ...outcome }), error);
}

/** A large library's modules import each other, and the standard ones, thousands of times. */
function isQuietLibraryImport({ imports, libraries }: Process, module: Value): boolean {
  if (!(module instanceof PyModule) || !libraries.isQuiet) return false;
  return module.dict.library !== undefined || imports.standardModules.has(module);
}

function recordCached(process: Process, name: string, module: Value, cached: Cached): void {
  const { imports, tracer } = process;
  const place = tracer.here();
  const key = `${name} ${place.at?.file}:${place.at?.line} ${process.recorder.depth}`;
  if (imports.recordedImports.has(key)) return;
  imports.recordedImports.add(key);
  const result = resultOfModule(process, module);

  tracer.group({ kind: "import", module: name, cached, result, ...place }, () => {
    if (result.standard && !name.includes(".")) recordLosersToLoaded(process, name);
  });
}
