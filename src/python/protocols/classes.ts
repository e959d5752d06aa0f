import { markIfCalledBack } from "../guesses/marks.ts";
import { UnionType } from "../model/generics.ts";
import { PyDict } from "../model/dict.ts";
import { typeError } from "../model/errors.ts";
import { asStr, Opaque, PyTuple, PyType, typeOf, typeType } from "../model/objects.ts";
import type { Kwargs, Value } from "../model/objects.ts";
import { since, spend } from "../state.ts";
import { findAttr } from "./attributes.ts";
import { call, callSpecial } from "./call.ts";
import { assume, truthy } from "./convert.ts";
import { setItem } from "./items.ts";
import { toArray } from "./iterate.ts";

/** The most derived of a metaclass and the metaclasses of the bases. */
export function winningMetaclass(declared: PyType, bases: readonly Value[]): PyType {
  let winner = declared;
  for (const candidate of bases.map(typeOf)) {
    if (winner.isSubtypeOf(candidate)) continue;
    if (!candidate.isSubtypeOf(winner)) {
      throw typeError(
        "metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass " +
          "of the metaclasses of all its bases",
      );
    }
    winner = candidate;
  }
  return winner;
}

/** Applies `__mro_entries__`. */
function resolveBases(written: PyTuple): Value[] {
  return written.items.flatMap((base) => {
    if (base instanceof PyType || base instanceof Opaque) return [base];
    const resolve = findAttr(base, "__mro_entries__");
    return resolve === undefined ? [base] : toArray(call(resolve, [written]));
  });
}

/** What a `class` statement does. `fill` runs the body in the namespace. */
export function buildClass(
  name: string,
  written: readonly Value[],
  keywords: Kwargs | undefined,
  fill: (namespace: Value) => void,
): Value {
  const original = new PyTuple(written);
  const bases = new PyTuple(resolveBases(original));
  const kwargs = new Map(keywords);
  const declared = kwargs.get("metaclass") ?? typeOf(bases.items[0] ?? typeType);
  kwargs.delete("metaclass");

  const opaque = [...bases.items, declared].find((part) => part instanceof Opaque);
  if (opaque) {
    const members = new PyDict();
    fill(members);
    for (const member of members.values()) markIfCalledBack(member);
    const origin = `${name} (a class built on ${opaque.origin.slice(0, 200)})`;
    return new Opaque(origin, true, opaque.library);
  }
  const metaclass = declared instanceof PyType ? winningMetaclass(declared, bases.items) : declared;
  const prepare = findAttr(metaclass, "__prepare__");
  const namespace = prepare === undefined ? new PyDict() : call(prepare, [name, bases], kwargs);
  fill(namespace);
  if (written.some((base, index) => base !== bases.items[index])) {
    setItem(namespace, "__orig_bases__", original);
  }
  return call(metaclass, [name, bases, namespace], kwargs);
}

/** The name that `repr` gives a class. */
export function qualifiedName(type: PyType): string {
  const module = type.native ? type.module : asStr(type.attributes.get("__module__"));
  return module === undefined || module === "builtins"
    ? type.qualname
    : `${module}.${type.qualname}`;
}

function alternatives(classes: Value): readonly Value[] | undefined {
  spend(1);
  if (classes instanceof PyTuple) return classes.items;
  return classes instanceof UnionType ? classes.members : undefined;
}

function assumeUnrelated(value: Value, classes: Value): boolean {
  const opaque = value instanceof Opaque ? value : classes;
  if (opaque instanceof Opaque) assume(opaque, "a test of a class against it was assumed to fail");
  return opaque instanceof Opaque;
}

/** What `type.__instancecheck__` does. */
export function defaultIsInstance(value: Value, type: PyType): boolean {
  if (typeOf(value).isSubtypeOf(type)) return true;
  const own = typeOf(value);
  const mayClaimOther = !own.native || own.attributes.has("__class__");
  const claimed = mayClaimOther ? findAttr(value, "__class__") : undefined;
  return claimed instanceof PyType && claimed.isSubtypeOf(type);
}

export function isInstance(value: Value, classes: Value): boolean {
  if (typeOf(value) === classes) return true;
  const options = alternatives(classes);
  if (options) return options.some((option) => isInstance(value, option));
  if (assumeUnrelated(value, classes)) return false;
  if (classes instanceof PyType && classes.type === typeType)
    return defaultIsInstance(value, classes);
  const verdict = callSpecial(classes, "__instancecheck__", [value]);
  if (verdict !== undefined) return truthy(verdict);
  const expected = since(10) ? "a type, a tuple of types, or a union" : "a type or tuple of types";
  throw typeError(`isinstance() arg 2 must be ${expected}`);
}

export function isSubclass(type: Value, classes: Value): boolean {
  const options = alternatives(classes);
  if (options) return options.some((option) => isSubclass(type, option));
  if (assumeUnrelated(type, classes)) return false;
  const verdict = callSpecial(classes, "__subclasscheck__", [type]);
  if (verdict !== undefined) return truthy(verdict);
  if (!(type instanceof PyType)) throw typeError("issubclass() arg 1 must be a class");
  const expected = since(10)
    ? "a class, a tuple of classes, or a union"
    : "a class or tuple of classes";
  throw typeError(`issubclass() arg 2 must be ${expected}`);
}
