import type { CheckerName } from "../checker.ts";
import type { Profile } from "../profile.ts";
import { MYPY } from "./mypy/profile.ts";
import { PYREFLY } from "./pyrefly/profile.ts";
import { PYRIGHT } from "./pyright/profile.ts";
import { TY } from "./ty/profile.ts";

export const PROFILES: Record<CheckerName, Profile> = {
  ty: TY,
  pyright: PYRIGHT,
  mypy: MYPY,
  pyrefly: PYREFLY,
};
