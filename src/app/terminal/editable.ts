import type { Entry } from "../../scenario/scenario.ts";

/** The files in which an installer says where a project came from. */
export const isOriginFile = (path: string) =>
  path.endsWith("/direct_url.json") || path.endsWith(".egg-link");

export function marksEditableInstall(originFile: string, entry: Entry | undefined): boolean {
  if (originFile.endsWith(".egg-link")) return true;
  return typeof entry === "string" && entry.includes('"editable"');
}
