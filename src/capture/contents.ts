import { KINDS } from "../findings/kinds.ts";
import type { Kind } from "../findings/published.ts";
import type { Capture } from "./capture.ts";
import { errorClassOf } from "./errors.ts";
import type { Role } from "./tree.ts";

const ROLE_WORDS: Record<Role, string> = {
  imports: "imports, names and changes to sys.path",
  error: "imports, names, changes to sys.path and the error that it raises",
  "stand-in": "a stand-in for the library",
  code: "its own code, without comments or unneeded values",
  lines: "the lines that matter",
  settings: "the settings that affect imports",
  metadata: "name, version and source of the install",
  name: "the name only",
  symlink: "a symlink",
  folder: "an empty folder",
};

/** These keep something of a file's text, so they are the ones to check before posting. */
const FROM_FILE_TEXT = new Set<Role>(["code", "error", "imports", "lines", "settings"]);

export interface HeldFile {
  path: string;
  /** What the link holds in its place, in a few words. */
  holds: string;
  /** Whether it has text of the real file, which the user should read. */
  isCode: boolean;
}

/** The files of a reduced link, the user's own first. An install's metadata counts as one. */
export function heldFiles({ scenario, roles }: Capture): HeldFile[] {
  const files = Object.keys(scenario.files).map((file): [string, Role] => {
    const role = roles[file] ?? "lines";
    return [role === "metadata" ? file.replace(/(-info)\/[^/]+$/, "$1") : file, role];
  });
  const rank = ([, role]: [string, Role]) => (FROM_FILE_TEXT.has(role) ? 0 : 1);
  const ordered = [...new Map(files)].toSorted((left, right) => rank(left) - rank(right));
  return ordered.map(([path, role]) => {
    return { path, holds: ROLE_WORDS[role], isCode: role === "code" };
  });
}

const namesOf = (kinds: Kind[]) => kinds.map((kind) => `"${KINDS[kind].page.name}"`).join(", ");

/** How the link's run compares with that of the whole project, in sentences. */
export function comparisonOf(capture: Capture): string[] {
  const { error, isErrorShortened, isHintChanged, findings, lostFindings, otherFindings } = capture;
  const agreement =
    error === undefined
      ? "Both have the same exit code, and the link's imports find the same files."
      : `Both end in ${errorClassOf(error)}.`;
  const sentences = [
    "The link and your files were each simulated. Nothing was really run.",
    agreement,
  ];
  if (findings.length > 0)
    sentences.push(`The link shows the same findings: ${namesOf(findings)}.`);
  if (lostFindings.length > 0) {
    sentences.push(
      `The link does not show these findings about your files: ${namesOf(lostFindings)}.`,
    );
  }
  if (otherFindings > 0) {
    const count = otherFindings === 1 ? "1 finding" : `${otherFindings} findings`;
    sentences.push(`The link leaves out ${count} about files that this run does not need.`);
  }
  if (isErrorShortened) {
    sentences.push("Part of the error's message is left out, because it could be private.");
  }
  if (isHintChanged) sentences.push(`Python's "Did you mean" hint is not the same in the link.`);
  // It has no full stop, so nothing follows it.
  if (error !== undefined) sentences.push(`The link's error is ${error}`);
  return sentences;
}
