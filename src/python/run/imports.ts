import { pyError, typeError } from "../model/errors.ts";
import { nativeFunction } from "../model/native.ts";
import { asStr, Opaque, typeName, type PyTuple, type Value } from "../model/objects.ts";
import { findAttr, getAttr } from "../protocols/attributes.ts";
import { call } from "../protocols/call.ts";
import { assume, str } from "../protocols/convert.ts";
import { setItem } from "../protocols/items.ts";
import { toArray } from "../protocols/iterate.ts";
import { current } from "../state.ts";
import type { Frame } from "./frame.ts";
import { namespaceOf } from "./variables.ts";

export interface ImportRequest {
  module: string;
  fromlist: PyTuple | null;
  level: number;
}

export const defaultImport = nativeFunction(
  "__import__(name, globals?, locals?, fromlist?, level?: int)",
  (name, globals = null, _locals, fromlist = null, level = 0) => {
    const text = asStr(name);
    if (text === undefined) throw typeError("module name must be a string");
    return current().host.importModule(text, globals, fromlist, level);
  },
);

/** Calls `__import__` as the statement does. Library code ignores a replaced one. */
export function importName(frame: Frame, { module, fromlist, level }: ImportRequest): Value {
  const importer = frame.code.library ? defaultImport : frame.builtins.get("__import__");
  if (importer === undefined) throw pyError("ImportError", "__import__ not found");
  if (importer === defaultImport) {
    return current().host.importModule(module, frame.globals, fromlist, level);
  }
  return call(importer, [module, frame.globals, frame.locals ?? null, fromlist, level]);
}

export function importFrom(module: Value, name: string): Value {
  const found = findAttr(module, name);
  return found === undefined ? current().host.importFromFallback(module, name) : found;
}

export function importStar(frame: Frame, module: Value): void {
  if (module instanceof Opaque) return assume(module, "importing * from it binds no names");
  const listed = findAttr(module, "__all__");
  const names = listed ?? findAttr(module, "__dict__");
  if (names === undefined) {
    throw pyError("ImportError", "from-import-* object has no __dict__ and no __all__");
  }
  for (const item of toArray(names)) {
    const name = asStr(item);
    if (name === undefined) {
      const [noun, holder] = listed === undefined ? ["Key", "__dict__"] : ["Item", "__all__"];
      const place = `${noun} in ${str(getAttr(module, "__name__"))}.${holder}`;
      throw typeError(`${place} must be str, not ${typeName(item)}`);
    }
    if (listed === undefined && name.startsWith("_")) continue;
    setItem(namespaceOf(frame), name, getAttr(module, name));
  }
}
