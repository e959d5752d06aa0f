import type { Value } from "../../python/api.ts";
import type { SiteRole } from "../../trace/events/site.ts";
import { LineByLineReader } from "./line-by-line.ts";
import { PhasedReader } from "./phased.ts";
import type { SiteFile } from "./site-files.ts";
import type { Site } from "./site.ts";

/** One of the two ways in which CPython goes through site directories. */
export interface SiteReader {
  addFolder(folder: string, role: SiteRole): void;
  addFile(file: SiteFile): void;
  /** Does whatever was put off. */
  finish(): void;
}

/** `known` is the Python set of paths that are not to be added again. */
export function siteReader(site: Site, known: Value): SiteReader {
  const Reader = site.process.rules.phasedSite ? PhasedReader : LineByLineReader;
  return new Reader(site, known);
}
