export const CHECKERS = ["ty", "pyright", "mypy", "pyrefly"] as const;

export type CheckerName = (typeof CHECKERS)[number];

/** Starts the path of a stub that comes with a tool, such as `vendored:stdlib/os/path.pyi`. */
export const VENDORED = "vendored:";

export function isVendored(path: string): boolean {
  return path.startsWith(VENDORED);
}
