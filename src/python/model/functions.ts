import type { PyCode } from "../run/frame.ts";
import type { PyDict } from "./dict.ts";
import { builtinFunctionType, PyNative } from "./native.ts";
import { finalType, PyObject, type PyTuple, type Value } from "./objects.ts";

export const functionType = finalType("function");
export const methodType = finalType("method");
export const cellType = finalType("cell");
functionType.hasDict = true;

/** Holds one variable of a function. */
export class Cell extends PyObject {
  constructor(public value?: Value) {
    super(cellType);
  }
}

export class PyFunction extends PyObject {
  name: string;
  qualname: string;
  doc: Value;
  module: Value;
  defaults: PyTuple | null = null;
  keywordDefaults: PyDict | null = null;
  annotations: PyDict | null = null;
  /** From 3.14, the callable that evaluates the annotations when they are first read. */
  annotate: Value = null;
  typeParameters: Value = null;

  constructor(
    public code: PyCode,
    readonly globals: PyDict,
    readonly builtins: PyDict,
    readonly closure: readonly Cell[],
  ) {
    super(functionType);
    this.name = code.name;
    this.qualname = code.qualname;
    this.doc = code.doc;
    this.module = globals.get("__name__") ?? null;
  }
}

/** A callable bound to its first argument. */
export class PyMethod extends PyObject {
  constructor(
    readonly callable: Value,
    readonly self: Value,
  ) {
    super(callable instanceof PyNative ? builtinFunctionType : methodType);
  }
}
