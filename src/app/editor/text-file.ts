/** An editor holds plain lines. These functions keep a file's BOM and line ends across its edits. */

const BOM = "\uFEFF";
const LINE_END = /\r\n|\r|\n/g;

export const END_NAMES = new Map([
  ["\n", "LF"],
  ["\r\n", "CRLF"],
  ["\r", "CR"],
]);

export interface TextFile {
  hasBom: boolean;
  lines: string[];
  /** One fewer than there are lines. */
  ends: string[];
}

export function splitText(text: string): TextFile {
  const hasBom = text.startsWith(BOM);
  const body = hasBom ? text.slice(1) : text;
  return { hasBom, lines: body.split(LINE_END), ends: body.match(LINE_END) ?? [] };
}

export function joinText({ hasBom, lines, ends }: TextFile): string {
  return (hasBom ? BOM : "") + lines.map((line, index) => line + (ends[index] ?? "")).join("");
}

/** "LF", "CRLF", "CR" or "Mixed". */
export function lineEndName({ ends }: TextFile): string {
  const [first = "\n"] = ends;
  return (ends.every((end) => end === first) && END_NAMES.get(first)) || "Mixed";
}

/** The file with new lines. Those that stayed keep their ends; a new one ends as its neighbour does. */
export function withLines(file: TextFile, lines: string[]): TextFile {
  const shorter = Math.min(file.lines.length, lines.length);
  let same = 0;
  while (same < shorter - 1 && file.lines[same] === lines[same]) same++;

  const growth = lines.length - file.lines.length;
  const neighbour = file.ends[same] ?? file.ends.at(-1) ?? "\n";
  const added = Array.from({ length: Math.max(growth, 0) }, () => neighbour);
  const after = file.ends.slice(same + Math.max(-growth, 0));
  const ends = [...file.ends.slice(0, same), ...added, ...after];
  // A CR and an LF with no text between them would be read as one line end.
  ends.forEach((end, index) => {
    if (end === "\n" && lines[index] === "" && ends[index - 1] === "\r") ends[index] = "\r";
  });
  return { hasBom: file.hasBom, lines, ends };
}

/** Bytes that are not UTF-8, with all but printable ASCII spelt as `\xNN`. */
export function escapeBytes(bytes: Uint8Array): string {
  const spell = (byte: number) => {
    const character = String.fromCharCode(byte);
    return /[ -~\t\r\n]/.test(character) ? character : `\\x${byte.toString(16).padStart(2, "0")}`;
  };
  return Array.from(bytes, spell).join("");
}
