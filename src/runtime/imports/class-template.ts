import {
  classmethodType,
  NativeClass,
  objectType,
  plainClass,
  PyMethodWrapper,
  PyType,
  staticmethodType,
  type PyNative,
  type Value,
} from "../../python/api.ts";

/**
 * importlib's classes are ordinary Python classes, which hooks subclass and patch. So their members
 * are written once, as a template, and each process makes its own classes from them.
 */
export function classTemplate(name: string): NativeClass<Value> {
  return new NativeClass<Value>(new PyType(name, objectType), (self) => self);
}

function wrapAll(type: PyType, functions: PyNative[]): Record<string, Value> {
  return Object.fromEntries(functions.map((fn) => [fn.name, new PyMethodWrapper(type, fn)]));
}

export const classMethods = (functions: PyNative[]) => wrapAll(classmethodType, functions);

export const staticMethods = (functions: PyNative[]) => wrapAll(staticmethodType, functions);

export function makeClass(
  { type }: NativeClass<Value>,
  options: { bases?: Value[]; name?: string; without?: string[] } = {},
): PyType {
  const { name = type.name, bases = [], without = [] } = options;
  const members = [...type.attributes].filter(([member]) => !without.includes(member));
  return plainClass(name, bases, [...members, ["__module__", type.module]]);
}
