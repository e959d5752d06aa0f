import { call, internalTypes, type PyType, type Value } from "../../python/api.ts";

/** Lets a native class be subscripted, as in `re.Pattern[str]`. */
export const genericClassMethods = {
  "__class_getitem__(item, /)": (type: PyType, item: Value) =>
    call(internalTypes.get("GenericAlias") ?? null, [type, item]),
};
