import type { Entry } from "../../scenario/scenario.ts";

export function hasEditableInstall(entries: ReadonlyMap<string, Entry>): boolean {
  for (const [path, entry] of entries) {
    const isOrigin = path.endsWith("/direct_url.json") && typeof entry === "string";
    if (isOrigin ? entry.includes('"editable"') : path.endsWith(".egg-link")) return true;
  }
  return false;
}
