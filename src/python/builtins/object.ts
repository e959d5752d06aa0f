import { PyDict } from "../model/dict.ts";
import { noteListing } from "../guesses/marks.ts";
import { typeError } from "../model/errors.ts";
import { PyModule } from "../model/module.ts";
import { instancesOf, NativeClass, PyGetSet, unmodelled } from "../model/native.ts";
import { ELLIPSIS, moduleType, NOT_IMPLEMENTED, objectType } from "../model/objects.ts";
import { PyList, PyObject, PyType, typeName, typeOf, type Value } from "../model/objects.ts";
import {
  classAttribute,
  defaultGetAttr,
  defaultSetAttr,
  missingAttribute,
} from "../protocols/attributes.ts";
import { call, callSpecial } from "../protocols/call.ts";
import { qualifiedName } from "../protocols/classes.ts";
import { repr, str, truthy } from "../protocols/convert.ts";
import { identity } from "../protocols/hash.ts";
import { current, since } from "../state.ts";
import { namespaceAnnotations } from "./annotations.ts";
import { sorted } from "./sequences.ts";

export function address(value: Value): string {
  return `0x${identity(value).toString(16)}`;
}

function overrides(type: PyType, name: string): boolean {
  return type.lookup(name) !== objectType.attributes.get(name);
}

export function classNames(type: PyType): string[] {
  const names = type.mro.flatMap((base) => [...base.attributes.keys()]);
  return names.filter((name) => classAttribute(type, name) !== undefined);
}

/** The `__dict__` of instances, for a type that introduces one. */
export function dictDescriptor(owner: PyType): PyGetSet {
  const unwrap = (value: Value) =>
    value instanceof PyObject && value.type.hasDict ? value : undefined;
  const get = (self: PyObject) =>
    self instanceof PyModule ? listedNamespace(self) : (self.dict ??= new PyDict());
  return new PyGetSet("__dict__", owner, unwrap, get, (self: PyObject, value = new PyDict()) => {
    if (!(value instanceof PyDict))
      throw typeError(`__dict__ must be set to a dictionary, not a '${typeName(value)}'`);
    self.dict = value;
  });
}

function setClass(self: Value, type: Value | undefined): void {
  if (!(type instanceof PyType))
    throw typeError(`__class__ must be set to a class, not '${typeName(type ?? null)}' object`);
  const isMutable = (candidate: PyType) => !candidate.native || candidate === moduleType;
  if (!(self instanceof PyObject && isMutable(self.type) && isMutable(type))) {
    throw typeError(
      "__class__ assignment only supported for mutable types or ModuleType subclasses",
    );
  }
  if (type.layout !== self.type.layout || type.hasDict !== self.type.hasDict) {
    throw typeError(
      `__class__ assignment: '${type.name}' object layout differs from '${self.type.name}'`,
    );
  }
  self.type = type;
}

function refuseIfAbstract(type: PyType): void {
  const abstract = type.attributes.get("__abstractmethods__");
  if (abstract === undefined || !truthy(abstract)) return;
  const names = sorted(abstract).map(str);
  const methods = `abstract method${names.length > 1 ? "s" : ""}`;
  const detail = since(12)
    ? `without an implementation for ${methods} '${names.join("', '")}'`
    : `with ${methods} ${names.join(", ")}`;
  throw typeError(`Can't instantiate abstract class ${type.name} ${detail}`);
}

new NativeClass<Value>(objectType, (value) => value)
  .construct("(*args, **kwargs)", (cls, args, kwargs) => {
    if (cls.native && cls.final) throw typeError(`cannot create '${cls.displayName}' instances`);
    if (args.length || kwargs.size) {
      if (overrides(cls, "__new__")) {
        throw typeError("object.__new__() takes exactly one argument (the type to instantiate)");
      }
      if (!overrides(cls, "__init__")) throw typeError(`${cls.name}() takes no arguments`);
    }
    refuseIfAbstract(cls);
    return new PyObject(cls);
  })
  .comparisons(() => undefined)
  .methods({
    "__init__(*args, **kwargs)"(self, args, kwargs) {
      if ((args.length || kwargs.size) && overrides(typeOf(self), "__init__")) {
        throw typeError(
          "object.__init__() takes exactly one argument (the instance to initialize)",
        );
      }
    },
    "__eq__(other, /)": (self, other) => self === other || NOT_IMPLEMENTED,
    "__ne__(other, /)"(self, other) {
      const equal = callSpecial(self, "__eq__", [other]) ?? null;
      return equal === NOT_IMPLEMENTED ? equal : !truthy(equal);
    },
    "__hash__()": (self) => identity(self),
    "__repr__()": (self) => `<${qualifiedName(typeOf(self))} object at ${address(self)}>`,
    "__str__()": (self) => repr(self),
    "__format__(spec: str, /)"(self, spec) {
      if (spec) throw typeError(`unsupported format string passed to ${typeName(self)}.__format__`);
      return str(self);
    },
    "__getattribute__(name: str, /)"(self, name) {
      const found = defaultGetAttr(self, name);
      if (found === undefined) throw missingAttribute(self, name);
      return found;
    },
    "__setattr__(name: str, value, /)": (self, name, value) => defaultSetAttr(self, name, value),
    "__delattr__(name: str, /)": (self, name) => defaultSetAttr(self, name),
    "__dir__()"(self) {
      const own = self instanceof PyObject ? (self.dict?.keys() ?? []) : [];
      return new PyList([...new Set([...own, ...classNames(typeOf(self))])]);
    },
  })
  .classMethods({
    "__subclasshook__(*args)": () => NOT_IMPLEMENTED,
    "__init_subclass__(**kwargs)"(cls, kwargs) {
      if (kwargs.size)
        throw typeError(`${cls.qualname}.__init_subclass__() takes no keyword arguments`);
    },
  })
  .property("__class__", typeOf, setClass)
  .constants({ __doc__: null })
  .staticMethods({
    "__reduce__(*args)": () => unmodelled("object.__reduce__"),
    "__reduce_ex__(*args)": () => unmodelled("object.__reduce_ex__"),
    "__getstate__(*args)": () => unmodelled("object.__getstate__"),
    "__sizeof__(*args)": () => unmodelled("object.__sizeof__"),
  })
  .addedIn(11, "__getstate__");

function defineSingleton(value: Value, text: string): NativeClass<Value> {
  return new NativeClass<Value>(typeOf(value), (self) => (self === value ? self : undefined))
    .construct("()", () => value)
    .methods({ "__repr__()": () => text });
}

defineSingleton(null, "None").methods({ "__bool__()": () => false });
defineSingleton(ELLIPSIS, "Ellipsis");
defineSingleton(NOT_IMPLEMENTED, "NotImplemented").methods({
  "__bool__()"() {
    if (since(14)) throw typeError("NotImplemented should not be used in a boolean context");
    return true;
  },
});

new NativeClass(moduleType, instancesOf(PyModule))
  .construct("(*args, **kwargs)", (cls) => new PyModule(undefined, cls))
  .methods({
    "__init__(name: str, doc?)": (self, name, doc = null) => self.initialize(name, doc),
    "__repr__()": (self) => current().host.moduleRepr(self),
    "__dir__()"(self) {
      const custom = self.dict.get("__dir__");
      return custom === undefined ? new PyList([...listedNamespace(self).keys()]) : call(custom);
    },
  })
  .getters({ __dict__: (self) => listedNamespace(self) })
  .property(
    "__annotations__",
    (self) => namespaceAnnotations(self.dict, "__annotate__"),
    (self, value = null) => self.dict.set("__annotations__", value),
  );

function listedNamespace(module: PyModule): PyDict {
  noteListing(module);
  return module.completeDict();
}
