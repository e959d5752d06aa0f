import type { LazyImport } from "../host.ts";
import { PyDict } from "../model/dict.ts";
import { PyError, pyError } from "../model/errors.ts";
import { PyModule } from "../model/module.ts";
import { asStr, finalType, PyObject, type Value } from "../model/objects.ts";
import { contains } from "../protocols/items.ts";
import { current } from "../state.ts";
import { PyTraceback, type Frame } from "./frame.ts";
import type { ImportRequest } from "./imports.ts";

export const lazyImportType = finalType("lazy_import");

/** What a lazy import (PEP 810) binds until the name is first used. */
export class PyLazyImport extends PyObject {
  private isLoading = false;

  constructor(
    private readonly details: LazyImport,
    private readonly frame: Frame,
    private readonly load: () => Value,
  ) {
    super(lazyImportType);
  }

  get name(): string {
    const { module, attribute } = this.details;
    return attribute === undefined ? module : `${module}.${attribute}`;
  }

  resolve(): Value {
    if (this.isLoading) {
      const message = `cannot import name '${this.name}' (most likely due to a circular import)`;
      throw pyError("ImportCycleError", message);
    }
    const hooks = current().host.lazyImports;
    this.isLoading = true;
    try {
      return hooks ? hooks.reify(this.details, this.load) : this.load();
    } catch (caught) {
      if (!(caught instanceof PyError)) throw caught;
      const message = `lazy import of '${this.name}' raised an exception during resolution`;
      const cause = pyError("ImportError", message).exception;
      cause.traceback = new PyTraceback(this.frame, this.details.line, null);
      caught.exception.cause = cause;
      caught.exception.suppressContext = true;
      throw caught;
    } finally {
      this.isLoading = false;
    }
  }
}

/** A value read from a namespace, after any lazy import behind it has been carried out. */
export function reified(
  value: Value | undefined,
  namespace: PyDict,
  name: string,
): Value | undefined {
  if (!(value instanceof PyLazyImport)) return value;
  const resolved = value.resolve();
  namespace.set(name, resolved);
  return resolved;
}

function absoluteName({ globals }: Frame, { module, level }: ImportRequest): string {
  if (level === 0) return module;
  const parts = (asStr(globals.get("__package__")) ?? "").split(".");
  return [...parts.slice(0, parts.length - level + 1), module].filter(Boolean).join(".");
}

export function isDeferred(frame: Frame, request: ImportRequest, hasKeyword: boolean): boolean {
  if (frame.locals !== frame.globals && !hasKeyword) return false;
  const module = absoluteName(frame, request);
  const listed = frame.globals.get("__lazy_modules__");
  const requested = hasKeyword || (listed !== undefined && contains(listed, module));
  const importer = frame.globals.get("__name__") ?? null;
  return (
    current().host.lazyImports?.isLazy(importer, module, request.fromlist, requested) ?? requested
  );
}

export function deferImport(
  frame: Frame,
  request: ImportRequest,
  attribute: string | undefined,
  load: () => Value,
): Value {
  const { host, lazySubmodules } = current();
  const module = absoluteName(frame, request);
  const modules = host.sysAttribute("modules");
  const loaded = modules instanceof PyDict ? modules.get(module) : undefined;
  const ready = loaded instanceof PyModule && attribute ? loaded.get(attribute) : undefined;
  if (ready !== undefined) return ready;

  const importer = frame.globals.get("__name__") ?? null;
  const details = { importer, module, attribute, filename: frame.code.filename, line: frame.line };
  host.lazyImports?.onDefer(details);
  for (let name = module; name.includes("."); name = name.slice(0, name.lastIndexOf("."))) {
    lazySubmodules.add(name);
  }
  return new PyLazyImport(details, frame, load);
}

/** After `lazy import a.b`, reading `b` from the package `a` imports it. */
export function lazySubmodule(parent: PyModule, name: string): Value | undefined {
  const { host, lazySubmodules } = current();
  const fullName = `${asStr(parent.dict.get("__name__"))}.${name}`;
  if (!lazySubmodules.delete(fullName)) return undefined;
  host.importModule(fullName, null, null, 0);
  return parent.get(name);
}
