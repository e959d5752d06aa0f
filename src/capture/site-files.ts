import { classifyPthLine } from "../environment/pth-lines.ts";
import { fileLines, splitLines } from "../environment/python-text.ts";
import { bodyOf } from "../findings/context/names.ts";
import { toEntry } from "../scenario/entries.ts";
import type { Entry } from "../scenario/scenario.ts";
import { attempt } from "../system/files.ts";
import { SystemError } from "../system/system.ts";
import { parentOf } from "../system/tree-paths.ts";
import type { Step } from "../trace/step.ts";
import { latin1Bytes, latin1Text, hasUtf16Mark } from "../util/bytes.ts";
import type { Code } from "./code.ts";
import type { Draft } from "./draft.ts";
import { REMOVED } from "./errors.ts";
import { stringLiteral } from "./python-source.ts";
import { looksLikePath } from "./urls.ts";

/** Stands for a line that is left out, so that the others keep their numbers. */
const LEFT_OUT = "#";
const BYTE_ORDER_MARK = "\ufeff";
const TRAILING_COMMENT = /(\s#).*/s;

type Line = string | { indent: string; code: Code };

/** A `.pth` or `.start` file with only the lines that the link needs. */
export function siteFile(draft: Draft, file: string): () => Entry {
  const { disk, trace } = draft.subject;
  const bytes = attempt(() => disk.system.read(file));
  if (bytes instanceof SystemError) return () => "";
  const isUtf16 = hasUtf16Mark(bytes);
  const entry = toEntry({ kind: "file", bytes });
  let text = typeof entry === "string" ? entry : latin1Text(bytes);
  if (isUtf16) text = new TextDecoder("utf-16le", { ignoreBOM: true }).decode(bytes);
  const steps = trace.steps.filter(({ at }) => at?.file === file && at.line !== undefined);
  // Versions differ on what ends a line, and the steps show which way this one went.
  const hasMoreLines = steps.some(({ at }) => (at?.line ?? 0) > fileLines(text).length);
  const split = hasMoreLines || steps.length === 0 ? splitLines : fileLines;
  const lines = split(text.replace(BYTE_ORDER_MARK, "")).map((line, index) => {
    const own = steps.filter(({ at }) => at?.line === index + 1);
    return keptLine(draft, file, splitLines(line)[0] ?? "", own);
  });
  while (lines.at(-1) === LEFT_OUT) lines.pop();

  return () => {
    const start = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const kept = start + lines.map((line) => `${textOf(line)}\n`).join("");
    if (isUtf16) return toEntry({ kind: "file", bytes: utf16Bytes(kept) });
    if (typeof entry === "string") return kept;
    // The file is not UTF-8, and a comment keeps that fault if no line does.
    const faulty = /[^\0-\x7f]/.test(kept) ? kept : `${kept}# \xe9\n`;
    return toEntry({ kind: "file", bytes: latin1Bytes(faulty) });
  };
}

function textOf(line: Line): string {
  if (typeof line === "string") return line;
  const code = line.code.write().trimEnd();
  if (code === "") return LEFT_OUT;
  return line.indent + (/^(import|from)\s/.test(code) ? code : `import sys; ${code}`);
}

function utf16Bytes(text: string): Uint8Array {
  return new Uint8Array(Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0)).buffer);
}

function keptLine(draft: Draft, file: string, line: string, steps: Step[]): Line {
  const { selection } = draft;
  const read = steps.filter(({ kind }) => kind !== "ignored-line" && kind !== "initial-entry");
  if (read.length === 0) return unreadLine(draft, file, line);
  if (!read.some((step) => selection.steps.has(step))) return LEFT_OUT;
  if (file.endsWith(".start")) return /^[\w.:\s]*$/.test(line) ? line : REMOVED;

  const [, indent = "", rest = ""] = /^(\s*)(.*)/s.exec(line) ?? [];
  if (rest.startsWith("#")) return indent + LEFT_OUT;
  if (!/^(import|from)\s/.test(rest)) return pathLine(draft, file, line);
  const code = draft.addLineOfCode(rest);
  return code ? { indent, code } : `${indent}import a line with a syntax error`;
}

/** Anything may stand on a stray line, so one that names no folder must look like a path. */
function pathLine({ subject }: Draft, file: string, line: string): string {
  const { context, hide, disk } = subject;
  const path = line.replace(TRAILING_COMMENT, "$1");
  const exists = (base: string) => disk.exists(disk.system.paths.absolute(path.trim(), base));
  if (exists(parentOf(file))) return hide.pathFrom(parentOf(file), path);
  return looksLikePath(path) || exists(context.real(".")) ? hide.path(path) : REMOVED;
}

/** A line that `site` never got to stays if it would have led to something in the link. */
function unreadLine(draft: Draft, file: string, line: string): string {
  const { context } = draft.subject;
  const { disk, sites } = context;
  const { kind, content } = classifyPthLine(line, { trimsStart: false });
  if (file.endsWith("._pth") && content.trim() === "import site") return "import site";
  const bases = [parentOf(file), ...sites];
  const isOnPath = (folder: string) =>
    file.endsWith("._pth") && context.entryAt(folder) !== undefined;
  if (kind === "path") {
    const folders = bases.flatMap((base) => disk.foldersNamedBy([content], base));
    const folder = folders.find(
      (one) => draft.holdsModulesIn(one) || isOnPath(one) || draft.subject.isInProject(one),
    );
    if (folder === undefined) return LEFT_OUT;
    draft.add(folder);
    return draft.subject.hide.pathFrom(parentOf(file), content);
  }
  const target = kind === "import" ? hookedFile(draft, file, line) : undefined;
  if (target === undefined) return LEFT_OUT;
  // Its hook never ran, so a line with the same effect stands in for it.
  const folder = stringLiteral(draft.subject.hide.path(parentOf(bodyOf(target))));
  return `import sys; sys.path.append(${folder})`;
}

function hookedFile({ subject: { context } }: Draft, file: string, line: string) {
  const missing = context.failures.filter(({ symptom }) => symptom === "missing");
  const sites = [parentOf(file), ...context.sites];
  const found = missing.flatMap(({ module }) =>
    sites.flatMap((site) => context.hookedBy([line], site, module) ?? []),
  );
  return found[0];
}

/** Whether a file that `site` did not read would have led to something in the link. */
export function leadsToModules(draft: Draft, file: string): boolean {
  const { disk } = draft.subject;
  return disk.lines(file).some((line) => unreadLine(draft, file, line) !== LEFT_OUT);
}
