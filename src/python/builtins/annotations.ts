import { PyDict } from "../model/dict.ts";
import { nativeClass } from "../model/native.ts";
import { PyObject, type Value } from "../model/objects.ts";
import { call } from "../protocols/call.ts";

/** The `__annotate__` function of PEP 649. */
export class DeferredAnnotations extends PyObject {
  readonly evaluators = new Map<string, () => Value>();

  static adding(
    existing: Value | undefined,
    name: string,
    evaluate: () => Value,
  ): DeferredAnnotations {
    const annotate =
      existing instanceof DeferredAnnotations ? existing : new DeferredAnnotations(annotateType);
    annotate.evaluators.set(name, evaluate);
    return annotate;
  }
}

const annotateType = nativeClass("function", DeferredAnnotations, { final: true }).methods({
  "__call__(format, /)": (self) =>
    new PyDict(Array.from(self.evaluators, ([name, evaluate]) => [name, evaluate()])),
}).type;

export function evaluateAnnotations(annotate: Value | undefined): PyDict {
  const result = annotate ? call(annotate, [1]) : undefined;
  return result instanceof PyDict ? result : new PyDict();
}

interface Namespace {
  get(name: string): Value | undefined;
  set(name: string, value: Value): unknown;
}

/** The `__annotations__` of a class or a module, evaluated and stored on first use. */
export function namespaceAnnotations(namespace: Namespace, annotateKey: string): Value {
  const annotations =
    namespace.get("__annotations__") ?? evaluateAnnotations(namespace.get(annotateKey));
  namespace.set("__annotations__", annotations);
  return annotations;
}
