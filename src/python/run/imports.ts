import { markName, restsOnGuess } from "../guesses/marks.ts";
import type { PyDict } from "../model/dict.ts";
import { isError, pyError, typeError, type PyError } from "../model/errors.ts";
import { resolved } from "../model/library.ts";
import { PyModule } from "../model/module.ts";
import { nativeFunction } from "../model/native.ts";
import { asStr, Opaque, PyList, typeName, type PyTuple, type Value } from "../model/objects.ts";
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

/** Calls `__import__` as the statement does. A model ignores a replaced one. */
export function importName(frame: Frame, { module, fromlist, level }: ImportRequest): Value {
  frame.guessed = false;
  const importer = frame.code.isModel ? defaultImport : frame.builtins.get("__import__");
  if (importer === undefined) throw pyError("ImportError", "__import__ not found");
  if (importer === defaultImport) {
    return current().host.importModule(module, frame.globals, fromlist, level);
  }
  return call(importer, [module, frame.globals, frame.locals ?? null, fromlist, level]);
}

export function importFrom(module: Value, name: string): Value {
  try {
    return getAttr(module, name);
  } catch (caught) {
    if (!isError(caught, "AttributeError")) throw caught;
    return current().host.importFromFallback(module, name, isRefusalInDoubt(module, caught));
  }
}

/**
 * Whether a module's `__getattr__` refused a name by a guess. One that the module defines itself
 * most often refuses a name that was removed, so a program's import takes it at its word.
 */
function isRefusalInDoubt(module: Value, { exception }: PyError): boolean {
  const isOwnHook = module instanceof PyModule && exception.raisedIn?.globals === module.dict;
  const isFromLibrary = current().userFrame()?.globals.library !== undefined;
  return exception.isGuessed === true && (isFromLibrary || !isOwnHook);
}

export function importStar(frame: Frame, module: Value): void {
  const source = module instanceof PyModule ? module.dict : undefined;
  const all = module instanceof Opaque ? module : findAttr(module, "__all__");
  const declared = all === undefined ? all : resolved(all);
  const isUnsure = isListUnsure(declared, source);
  // Names that we cannot list may come with it, so a later use of one is no error.
  const isPartlyKnown = source?.library?.isExact === false;
  if (isUnsure || isPartlyKnown || declared === undefined)
    inheritUnknownNames(frame.globals, source, declared);
  if (module instanceof Opaque) return assume(module, "the names that * takes from it are unknown");
  const listed = isUnsure ? undefined : declared;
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
    markName(namespaceOf(frame), name, restsOnGuess(frame) || !!source?.guessedNames?.has(name));
  }
}

function isListUnsure(all: Value | undefined, source: PyDict | undefined): boolean {
  if (all === undefined) return false;
  if (all instanceof Opaque || source?.guessedNames?.has("__all__")) return true;
  if (!(all instanceof PyList)) return false;
  const mayBeFilledIn = all.items.length === 0 && source?.library?.isExact === false;
  return (
    all.isGuessed === true || mayBeFilledIn || all.items.some((item) => item instanceof Opaque)
  );
}

function inheritUnknownNames(globals: PyDict, source: PyDict | undefined, all: Value | undefined) {
  const isUnknown = all instanceof Opaque;
  if (!isUnknown && !source?.mayDefine && !source?.guessedNames) return;
  const before = globals.mayDefine;
  globals.mayDefine = once((name) => {
    if (before?.(name)) return true;
    if (name.startsWith("_") && all === undefined) return false;
    if (isUnknown || source?.guessedNames?.has(name)) return true;
    return !!source?.mayDefine?.(name) && !source.spellsOutAll?.();
  });
}

/** Modules may import * from each other, so a question that comes back round is answered with no. */
function once(ask: (name: string) => boolean): (name: string) => boolean {
  const answers = new Map<string, boolean>();
  return (name) => {
    if (!answers.has(name)) answers.set(name, false).set(name, ask(name));
    return answers.get(name) === true;
  };
}
