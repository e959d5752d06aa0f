import { finalType, objectType, PyObject, PyTuple, PyType, type Value } from "./objects.ts";

export const genericAliasType = new PyType("types.GenericAlias", objectType);
export const unionType = finalType("types.UnionType");

/** `list[int]`. */
export class GenericAlias extends PyObject {
  readonly args: PyTuple;

  constructor(
    readonly origin: Value,
    args: Value,
    type = genericAliasType,
  ) {
    super(type);
    this.args = args instanceof PyTuple ? args : new PyTuple([args]);
  }
}

/** `int | None`. */
export class UnionType extends PyObject {
  constructor(readonly members: Value[]) {
    super(unionType);
  }
}
