import {
  asStr,
  contains,
  findAttr,
  guess,
  Opaque,
  pyError,
  repr,
  truthy,
  PyModule,
  type Value,
} from "../../python/api.ts";
import { mayBeFilledIn } from "../libraries/filled-in.ts";
import type { Process } from "../process.ts";
import { attributeOrNone, peek } from "../values.ts";
import { fileOfSpec, isLoading } from "./spec.ts";
import { raisedAt } from "../tracing/consequences.ts";

const CIRCULAR = "(most likely due to a circular import)";

/** Unlike `isLoading`, it does not ask for `__spec__`, which may be the attribute that is missing. */
function isUnfinished(module: Value): boolean {
  return truthy(attributeOrNone(peek(module, "__spec__") ?? null, "_initializing"));
}

/** Since 3.13, Python suspects a module that it found through `sys.path[0]`. */
function shadowingHint(process: Process, module: Value, name: string, origin?: string) {
  const { imports, system, config, facts } = process;
  if (!process.rules.warnsOfShadowing || config.options.safePath) return undefined;
  if (origin === undefined || imports.firstEntry === undefined) return undefined;
  const parts = origin.split(system.paths.separator);
  if (parts.pop() === "__init__.py") parts.pop();
  if (parts.join(system.paths.separator) !== (imports.firstEntry || system.cwd)) return undefined;

  return (quote: (text: string) => string): string | undefined => {
    if (facts.stdlibModuleNames.has(name)) {
      return `(consider renaming ${quote(origin)} since it has the same name as the standard library module named ${quote(name)} and prevents importing that standard library module)`;
    }
    if (!isUnfinished(module)) return undefined;
    return `(consider renaming ${quote(origin)} if it has the same name as a library you intended to import)`;
  };
}

/** `from module import name` found no such attribute. */
export function importFromFallback(
  process: Process,
  module: Value,
  name: string,
  isLackGuessed = false,
): Value {
  const moduleName = asStr(findAttr(module, "__name__"));
  // In a circular import, a submodule is in sys.modules before it is its parent's attribute.
  const submodule = process.modules.get(`${moduleName}.${name}`);
  if (submodule !== undefined) return submodule;
  if (isLackGuessed && module instanceof PyModule) return assumedAttribute(process, module, name);

  const shown = moduleName ?? "<unknown module name>";
  const ownFile = asStr(peek(module, "__file__"));
  const specFile = fileOfSpec(peek(module, "__spec__"));
  const file = process.rules.warnsOfShadowing ? (specFile ?? ownFile) : ownFile;
  const loading = isLoading(module);
  const event = { kind: "name-missing", module: shown, name, loading, file: file ?? null } as const;
  const step = process.tracer.recordHere(event);

  const hint = shadowingHint(process, module, shown, file)?.(repr);
  let source = `${repr(shown)} ${hint ?? `(${file ?? "unknown location"})`}`;
  if (!hint && loading && (file !== undefined || process.rules.warnsOfShadowing)) {
    const where = file === undefined ? "" : ` (${file})`;
    source = `partially initialized module ${repr(shown)} ${CIRCULAR}${where}`;
  }
  const error = pyError("ImportError", `cannot import name ${repr(name)} from ${source}`, {
    name: moduleName ?? null,
    path: file ?? null,
    name_from: name,
  });
  if (loading) error.exception.unfinishedModule = module;
  throw raisedAt(step, error);
}

/** Whether machine code, or a statement that was not run, may have given a module this attribute. */
function mayHave(process: Process, module: PyModule, name: string): boolean {
  const { dict } = module;
  if (/^__(path|all|file|getattr)__$/.test(name) || dict.has(name)) return false;
  if (dict.guessedNames?.has(name) || dict.mayDefine?.(name)) return true;
  // The statement that would have set the module's hook was skipped.
  if (!name.startsWith("__") && dict.guessedNames?.has("__getattr__")) return true;
  return mayBeFilledIn(process, module, name);
}

function assumedAttribute({ libraries }: Process, module: PyModule, name: string): Value {
  const { dict } = module;
  const value = new Opaque(`${asStr(dict.get("__name__"))}.${name}`, true, dict.library);
  dict.set(name, value);
  if (!name.startsWith("__")) libraries.noteAssumedName(module, value.origin);
  guess();
  return value;
}

export function missingModuleAttribute(process: Process, module: PyModule, name: string): Value {
  if (mayHave(process, module, name)) return assumedAttribute(process, module, name);
  throw pyError("AttributeError", attributeMessage(process, module, name), { name, obj: module });
}

function attributeMessage(process: Process, module: Value, name: string): string {
  const lacks = `has no attribute '${name}'`;
  const moduleName = asStr(peek(module, "__name__"));
  if (moduleName === undefined) return `module ${lacks}`;
  const origin = fileOfSpec(peek(module, "__spec__"));
  const hint = shadowingHint(process, module, moduleName, origin)?.((text) => `'${text}'`);
  if (hint) return `module '${moduleName}' ${lacks} ${hint}`;
  if (isUnfinished(module)) {
    const from = process.rules.warnsOfShadowing && origin ? ` from '${origin}'` : "";
    return `partially initialized module '${moduleName}'${from} ${lacks} ${CIRCULAR}`;
  }
  const unfinished = peek(peek(module, "__spec__"), "_uninitialized_submodules");
  if (process.rules.namesUnfinishedSubmodule && unfinished && contains(unfinished, name)) {
    return `cannot access submodule '${name}' of module '${moduleName}' ${CIRCULAR}`;
  }
  return `module '${moduleName}' ${lacks}`;
}
