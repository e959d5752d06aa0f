import type { Storage } from "../compiler/scope.ts";
import { PyDict } from "../model/dict.ts";
import { pyError, suppress, type PyError } from "../model/errors.ts";
import { dictType, type Value } from "../model/objects.ts";
import { delItem, getItem, setItem } from "../protocols/items.ts";
import { current, since } from "../state.ts";
import type { Frame, Operation } from "./frame.ts";
import { reified } from "./lazy-imports.ts";

function notDefined(name: string): PyError {
  return pyError("NameError", `name '${name}' is not defined`, { name });
}

function unbound(name: string, isLocal: boolean): PyError {
  const subject = `${isLocal ? "local" : "free"} variable '${name}'`;
  const message = since(11)
    ? `cannot access ${subject} where it is not associated with a value`
    : `${subject} referenced before assignment`;
  if (isLocal) return pyError("UnboundLocalError", message);
  return pyError("NameError", `${message} in enclosing scope`, { name });
}

export function namespaceOf(frame: Frame): Value {
  return frame.locals ?? frame.globals;
}

export function readNamespace(frame: Frame, name: string): Value | undefined {
  const namespace = namespaceOf(frame);
  if (namespace instanceof PyDict && namespace.type === dictType) {
    return reified(namespace.get(name), namespace, name);
  }
  return suppress("KeyError", () => getItem(namespace, name));
}

function readGlobal(frame: Frame, name: string): Value {
  const own = reified(frame.globals.get(name), frame.globals, name);
  if (own !== undefined) return own;
  const { builtins } = current();
  const builtin = frame.builtins === builtins.dict ? builtins.get(name) : frame.builtins.get(name);
  if (builtin === undefined) throw notDefined(name);
  return builtin;
}

function readCell(frame: Frame, name: string, index: number, isLocal: boolean): Value {
  const { value } = frame.cell(index);
  if (value === undefined) throw unbound(name, isLocal);
  return value;
}

export function loadOperation(name: string, storage: Storage): Operation {
  switch (storage.kind) {
    case "global":
      return (frame) => frame.push(readGlobal(frame, name));
    case "local":
    case "free": {
      const { index, kind } = storage;
      return (frame) => frame.push(readCell(frame, name, index, kind === "local"));
    }
    default:
      return (frame) => {
        const own = readNamespace(frame, name);
        if (own !== undefined) return frame.push(own);
        const isFree = storage.kind === "classFree";
        frame.push(isFree ? readCell(frame, name, storage.index, false) : readGlobal(frame, name));
      };
  }
}

export function storeOperation(name: string, storage: Storage): Operation {
  if ("index" in storage) return (frame) => void (frame.cell(storage.index).value = frame.pop());
  if (storage.kind === "global") return (frame) => frame.globals.set(name, frame.pop());
  return (frame) => setItem(namespaceOf(frame), name, frame.pop());
}

export function deleteOperation(name: string, storage: Storage): Operation {
  return (frame) => {
    if ("index" in storage) {
      readCell(frame, name, storage.index, storage.kind === "local");
      frame.cell(storage.index).value = undefined;
      return;
    }
    const namespace = storage.kind === "global" ? frame.globals : namespaceOf(frame);
    if (!suppress("KeyError", () => (delItem(namespace, name), true))) throw notDefined(name);
  };
}

/** What `locals()` gives. For a function that is a snapshot. */
export function localsOf(frame: Frame): Value {
  if (frame.locals !== undefined) return frame.locals;
  const snapshot = since(13) ? new PyDict() : (frame.snapshot ??= new PyDict());
  frame.code.variables.forEach((name, index) => {
    const { value } = frame.cell(index);
    if (value !== undefined && !frame.code.inlined.has(index)) snapshot.set(name, value);
  });
  return snapshot;
}
