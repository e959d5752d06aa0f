import type { Text } from "../trace/text.ts";
import type { Inquiry } from "./clues/inquiry.ts";
import type { Trouble } from "./clues/troubles.ts";
import type { Evidence, Page, Severity } from "./published.ts";

/** One way out. A cure with neither `command` nor `cwd` leaves the scenario's own command as it is. */
export interface Cure {
  label: Text;
  /** Terminal lines, to run after `setup`. */
  lines?: string[];
  command?: string;
  cwd?: string;
}

/** What a detector saw, before its cures have been tried. */
export interface Suspicion {
  /** Tells it from others of its kind, and stays the same when lines move. */
  subject: string;
  title: Text;
  detail: Text;
  evidence: Evidence[];
  /** The failures that it accounts for. One that ended the run makes it an error. */
  troubles?: Trouble[];
  /** Where no trouble ended the run. The default is "warning". */
  severity?: Severity;
  /** It rests on something assumed outside the run, in a build or by a checker. */
  approximate?: boolean;
  /** The best first. */
  cures?: () => Iterable<Cure | undefined>;
}

export interface Detector {
  page: Page;
  /** `open` holds the troubles that no earlier kind has accounted for. */
  detect(inquiry: Inquiry, open: Trouble[]): Iterable<Suspicion>;
}
