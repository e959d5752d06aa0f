import { PyDict } from "../model/dict.ts";
import { isError, pyError, suppress, typeError, type PyError } from "../model/errors.ts";
import { PyFunction, PyMethod } from "../model/functions.ts";
import { PyModule } from "../model/module.ts";
import { classmethodType, PyGetSet, PyMethodWrapper, PyNative } from "../model/native.ts";
import { objectType, Opaque, PyObject, PyType, typeName, typeOf } from "../model/objects.ts";
import type { Value } from "../model/objects.ts";
import { moduleAttribute } from "../run/lazy-imports.ts";
import { byVersion, current, since } from "../state.ts";
import { call, callFound, callSpecial } from "./call.ts";
import { assume } from "./convert.ts";

export function unwrapFor(descriptor: PyGetSet, instance: Value): never {
  const self = descriptor.unwrap(instance);
  if (self !== undefined) return self as never;
  const subject = `descriptor '${descriptor.name}' for '${descriptor.owner.displayName}' objects`;
  throw typeError(`${subject} doesn't apply to a '${typeName(instance)}' object`);
}

/** The descriptor protocol's `__get__`. `instance` is `undefined` for access through the class. */
export function bind(attribute: Value, instance: Value | undefined, owner: PyType): Value {
  if (!(attribute instanceof PyObject)) return attribute;
  if (attribute instanceof PyFunction) {
    return instance === undefined ? attribute : new PyMethod(attribute, instance);
  }
  if (attribute instanceof PyNative) {
    if (attribute.onClass) return new PyMethod(attribute, owner);
    const isMethod = attribute.unwrap && attribute.name !== "__new__";
    return isMethod && instance !== undefined ? new PyMethod(attribute, instance) : attribute;
  }
  if (attribute instanceof PyGetSet) {
    return instance === undefined ? attribute : attribute.get(unwrapFor(attribute, instance));
  }
  if (attribute instanceof PyMethodWrapper && attribute.wrapped instanceof PyNative) {
    if (attribute.type === classmethodType) return new PyMethod(attribute.wrapped, owner);
  }
  const getter = attribute.type.lookup("__get__");
  return getter === undefined ? attribute : call(getter, [attribute, instance ?? null, owner]);
}

function isDataDescriptor(attribute: Value | undefined): attribute is PyObject {
  if (attribute === undefined || attribute instanceof PyNative) return false;
  if (!(attribute instanceof PyObject) || attribute instanceof PyFunction) return false;
  const { type } = attribute;
  return type.lookup("__set__") !== undefined || type.lookup("__delete__") !== undefined;
}

/** Looks along the MRO for a name that the current version has. */
export function classAttribute(type: PyType, name: string): Value | undefined {
  const found = type.lookup(name);
  return found instanceof PyNative && !since(found.since) ? undefined : found;
}

function ownAttribute(value: Value, name: string): Value | undefined {
  if (value instanceof PyModule) return moduleAttribute(value, name);
  if (!(value instanceof PyType))
    return value instanceof PyObject ? value.dict?.get(name) : undefined;
  const found = classAttribute(value, name);
  return found === undefined ? undefined : bind(found, undefined, value);
}

/** `object.__getattribute__`, and its variants for classes and modules. */
export function defaultGetAttr(value: Value, name: string): Value | undefined {
  const type = typeOf(value);
  const inherited = classAttribute(type, name);
  if (isDataDescriptor(inherited) && inherited.type.lookup("__get__") !== undefined) {
    return bind(inherited, value, type);
  }
  const own = ownAttribute(value, name);
  if (own !== undefined) return own;
  if (inherited !== undefined) return bind(inherited, value, type);
  if (!(value instanceof PyModule)) {
    return current().host.missingClassAttribute?.(value instanceof PyType ? value : type, name);
  }
  const answer = askModuleHook(value, name);
  return answer === undefined ? current().host.missingModuleAttribute(value, name) : answer;
}

function askModuleHook({ dict }: PyModule, name: string): Value | undefined {
  const hook = dict.get("__getattr__");
  if (hook === undefined || dict.guessedNames?.has(name)) return undefined;
  // Code that was not run has added names, and the hook would not be asked for one of those.
  if (dict.isGuessed) return suppress("AttributeError", () => call(hook, [name]));
  return call(hook, [name]);
}

export function missingAttribute(value: Value, name: string, detail = ""): PyError {
  const subject =
    value instanceof PyType ? `type object '${value.displayName}'` : `'${typeName(value)}' object`;
  return pyError("AttributeError", `${subject} has no attribute '${name}'${detail}`);
}

function opaqueAttribute(value: Opaque, name: string): Value {
  if (!value.known.has(name)) value.known.set(name, value.derive(`.${name}`));
  return value.known.get(name) ?? null;
}

function lookUp(value: Value, name: string): Value | undefined {
  if (value instanceof Opaque) return opaqueAttribute(value, name);
  const type = typeOf(value);
  const getter = type.lookup("__getattribute__") ?? null;
  const isDefault = getter instanceof PyNative && getter.owner === objectType;
  const fallback = type.lookup("__getattr__");
  try {
    const found = isDefault ? defaultGetAttr(value, name) : callFound(getter, value, [name]);
    if (found !== undefined || fallback === undefined) return found;
  } catch (caught) {
    if (fallback === undefined || !isError(caught, "AttributeError")) throw caught;
  }
  return callFound(fallback, value, [name]);
}

export function getAttr(value: Value, name: string): Value {
  try {
    const found = lookUp(value, name);
    if (found === undefined) throw missingAttribute(value, name);
    return found;
  } catch (caught) {
    if (isError(caught, "AttributeError") && !caught.exception.fields.has("obj")) {
      caught.exception.fields.set("name", name).set("obj", value);
    }
    throw caught;
  }
}

/** An attribute, or `undefined` where `getAttr` would raise `AttributeError`. */
export function findAttr(value: Value, name: string): Value | undefined {
  return suppress("AttributeError", () => lookUp(value, name));
}

export function hasAttr(value: Value, name: string): boolean {
  if (value instanceof Opaque && !value.known.has(name)) {
    assume(value, `it was assumed to have the attribute '${name}'`);
  }
  return findAttr(value, name) !== undefined;
}

export function refuseIfNative(type: PyType, name: string): void {
  if (!type.native) return;
  const problem = byVersion({
    9: "can't set attributes of built-in/extension type",
    10: `cannot set '${name}' attribute of immutable type`,
  });
  throw typeError(`${problem} '${type.displayName}'`);
}

function changeThroughDescriptor(descriptor: PyObject, target: Value, value?: Value): void {
  const name = value === undefined ? "__delete__" : "__set__";
  const args = value === undefined ? [target] : [target, value];
  if (callSpecial(descriptor, name, args) === undefined) throw pyError("AttributeError", name);
}

/** `object.__setattr__`, or `object.__delattr__` when there is no value. */
export function defaultSetAttr(target: Value, name: string, value?: Value): void {
  if (target instanceof PyType) refuseIfNative(target, name);
  const type = typeOf(target);
  const inherited = type.lookup(name);
  if (isDataDescriptor(inherited)) return changeThroughDescriptor(inherited, target, value);
  if (!(target instanceof PyType) && !(target instanceof PyObject && type.hasDict)) {
    if (inherited !== undefined) {
      const message = `'${type.displayName}' object attribute '${name}' is read-only`;
      throw pyError("AttributeError", message);
    }
    const detail = since(13) ? " and no __dict__ for setting new attributes" : "";
    throw missingAttribute(target, name, detail);
  }
  const namespace = target instanceof PyType ? target.attributes : (target.dict ??= new PyDict());
  if (value !== undefined) {
    namespace.set(name, value);
  } else if (!(target instanceof PyModule ? target : namespace).delete(name)) {
    throw since(11) ? missingAttribute(target, name) : pyError("AttributeError", name);
  }
}

export function setAttr(target: Value, name: string, value: Value): void {
  if (target instanceof Opaque) return void target.known.set(name, value);
  const setter = typeOf(target).lookup("__setattr__") ?? null;
  const isDefault = setter instanceof PyNative && setter.owner === objectType;
  if (isDefault) defaultSetAttr(target, name, value);
  else callFound(setter, target, [name, value]);
}

export function setAttrs(target: Value, values: Record<string, Value>): void {
  for (const name in values) setAttr(target, name, values[name] as Value);
}

export function delAttr(target: Value, name: string): void {
  if (target instanceof Opaque) target.known.delete(name);
  else callSpecial(target, "__delattr__", [name]);
}
