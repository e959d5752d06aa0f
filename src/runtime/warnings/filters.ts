import {
  asStr,
  callMethod,
  exceptions,
  isSubclass,
  PyList,
  PyTuple,
  since,
  toIndex,
  truthy,
  typeError,
  valueError,
  equals,
  typeName,
  PyDict,
  type PyModule,
  type PyType,
  type Value,
} from "../../python/api.ts";
import { currentProcess, type Process } from "../process.ts";

/** What the interpreter and the `warnings` module share. */
class WarningState {
  /** Set once `warnings` is made. From then on, programs may rebind its attributes. */
  module: PyModule | undefined;
  /** Counts changes to the filters, each of which makes the registries forget. */
  version = 0;
  readonly shownOnce = new PyDict();
  /** The registries of library modules that warn from native code. */
  readonly registries = new Map<string, PyDict>();
  private readonly initialFilters = new PyList([
    defaultFilter("default", exceptions.DeprecationWarning, "__main__"),
    defaultFilter("ignore", exceptions.DeprecationWarning),
    defaultFilter("ignore", exceptions.PendingDeprecationWarning),
    defaultFilter("ignore", exceptions.ImportWarning),
    defaultFilter("ignore", exceptions.ResourceWarning),
  ]);

  get filters(): PyList {
    const filters = this.module?.dict.get("filters") ?? this.initialFilters;
    if (filters instanceof PyList) return filters;
    throw valueError("_warnings.filters must be a list");
  }
}

function defaultFilter(action: string, category: PyType, module: Value = null): PyTuple {
  return new PyTuple([action, null, category, module, 0]);
}

const states = new WeakMap<Process, WarningState>();

export function warningState(): WarningState {
  const process = currentProcess();
  const state = states.get(process) ?? new WarningState();
  states.set(process, state);
  return state;
}

/** In the order that an abbreviation in `-W` tries them. */
export function filterActions(): string[] {
  return ["default", "always", ...(since(14) ? ["all"] : []), "ignore", "module", "once", "error"];
}

/** A filter is `(action, message, category, module, line)`. */
export function addFilter(fields: Value[], append = false): void {
  const state = warningState();
  const filter = new PyTuple(fields);
  const { items } = state.filters;
  const position = items.findIndex((other) => equals(other, filter));
  if (!append) {
    if (position >= 0) items.splice(position, 1);
    items.unshift(filter);
  } else if (position < 0) {
    items.push(filter);
  }
  state.version++;
}

function matches(pattern: Value, text: string): boolean {
  if (pattern === null) return true;
  if (typeof pattern === "string") return pattern === text;
  return truthy(callMethod(pattern, "match", [text]));
}

/** The action of the first filter that fits. `modules` holds each name the module may go by. */
export function actionFor(category: Value, text: string, modules: string[], line: number): string {
  const state = warningState();
  for (const [index, filter] of state.filters.items.entries()) {
    if (!(filter instanceof PyTuple) || filter.items.length !== 5) {
      throw valueError(`_warnings.filters item ${index} isn't a 5-tuple`);
    }
    const [action = null, message = null, base = null, module = null, wanted = 0] = filter.items;
    const name = asStr(action);
    if (name === undefined) throw typeError(`action must be a string, not '${typeName(action)}'`);
    const fits =
      matches(message, text) &&
      modules.some((candidate) => matches(module, candidate)) &&
      isSubclass(category, base) &&
      [0, line].includes(toIndex(wanted));
    if (fits) return name;
  }
  return asStr(state.module?.dict.get("defaultaction")) ?? "default";
}
