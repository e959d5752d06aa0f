import type { Paths } from "../system/paths.ts";

/** A normalized folder and each one above it, nearest first. */
export function* foldersUp(paths: Paths, start: string): Generator<string> {
  let folder = start;
  for (; paths.dirname(folder) !== folder; folder = paths.dirname(folder)) yield folder;
  yield folder;
}
