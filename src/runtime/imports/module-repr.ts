import {
  getAttr,
  isInstance,
  PyList,
  repr,
  str,
  toArray,
  truthy,
  type Value,
} from "../../python/api.ts";
import type { Process } from "../process.ts";
import { attributeOrNone, peek } from "../values.ts";

export function moduleRepr(process: Process, module: Value): string {
  const spec = attributeOrNone(module, "__spec__");
  const name = spec === null ? peek(module, "__name__") : getAttr(spec, "name");
  const details = spec === null ? detailsWithoutSpec(module) : detailsOf(process, spec);
  return `<module ${repr(name ?? "?")}${details}>`;
}

function detailsWithoutSpec(module: Value): string {
  const file = peek(module, "__file__");
  const loader = peek(module, "__loader__") ?? null;
  if (file !== undefined) return ` from ${repr(file)}`;
  return loader === null ? "" : ` (${repr(loader)})`;
}

function detailsOf(process: Process, spec: Value): string {
  const origin = getAttr(spec, "origin");
  const loader = getAttr(spec, "loader");
  if (origin !== null) {
    return truthy(getAttr(spec, "has_location")) ? ` from ${repr(origin)}` : ` (${str(origin)})`;
  }
  if (loader === null) return "";
  const isNamespace = isInstance(loader, process.imports.classes.NamespaceLoader);
  if (isNamespace && process.rules.namespaceReprHasPath) {
    return ` (namespace) from ${repr(new PyList(toArray(getAttr(loader, "_path"))))}`;
  }
  return isNamespace && process.rules.loaderWritesRepr ? " (namespace)" : ` (${repr(loader)})`;
}
