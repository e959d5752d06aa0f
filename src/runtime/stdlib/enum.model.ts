import type { NativeModel } from "../library/model.ts";
import { defineParts } from "./parts.ts";

export default ((module) => {
  defineParts(module, {
    _model_enum: "EnumMeta EnumType Enum ReprEnum IntEnum StrEnum auto member nonmember unique",
    _model_enum_flags: "Flag IntFlag",
  });
}) satisfies NativeModel;
