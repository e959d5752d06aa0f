import { asStr, Opaque, PyList, PyObject, suppress, toArray, type Value } from "../python/api.ts";
import type { Outcome } from "../trace/run.ts";
import type { Process } from "./process.ts";
import { pathText } from "./tracing/state-watcher.ts";
import { nameOf, peek, peekStrings } from "./values.ts";

export type FinalState = Pick<Outcome, "sysPath" | "metaPath" | "modules">;

/**
 * The import system as it stands. Reading a namespace package's `__path__` brings it up to date and
 * so may run a finder, which `runsCode` forbids once a limit has stopped the program.
 */
export function finalState(process: Process, { runsCode }: { runsCode: boolean }): FinalState {
  const itemsOf = (list: Value | undefined): Value[] | undefined => {
    if (list instanceof PyList) return list.items;
    const isReadable = runsCode && list instanceof PyObject && !(list instanceof Opaque);
    return isReadable ? suppress("Exception", () => toArray(list)) : undefined;
  };
  const modules = [...process.modules.entries()].flatMap(([name, module]) => {
    const file = asStr(peek(module, "__file__")) ?? null;
    const list = peek(module, "__path__");
    const path = itemsOf(list)?.map(pathText) ?? peekStrings(list);
    return typeof name === "string" ? [[name, { file, path }] as const] : [];
  });
  return {
    sysPath: itemsOf(peek(process.sys, "path"))?.map(pathText) ?? [],
    metaPath: itemsOf(peek(process.sys, "meta_path"))?.map(nameOf) ?? [],
    modules: Object.fromEntries(modules),
  };
}
