import { catching } from "../../util/attempt.ts";
import { latin1Text } from "../../util/bytes.ts";
import { catchError, pyError, PyError } from "../model/errors.ts";
import type { Value } from "../model/objects.ts";
import { str } from "../protocols/convert.ts";
import { byVersion, current, since } from "../state.ts";
import { parseModule } from "../syntax/parse.ts";
import { Source, SyntaxProblem } from "../syntax/source.ts";
import { withoutSignature } from "./codec-table.ts";
import { decode, isKnownEncoding, normalizeEncoding } from "./codecs.ts";
import { hex } from "./quote.ts";

/** PEP 263: a comment on the first line, or on the second after a blank or comment line. */
const COOKIE =
  /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
const COOKIE_REACH = 2000;

function syntaxError(msg: string, place: Record<string, Value> = {}): PyError {
  return pyError("SyntaxError", msg, { msg, ...place });
}

function lineOf(bytes: Uint8Array, offset: number): number {
  return bytes.subarray(0, offset).filter((byte) => byte === 0x0a).length + 1;
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const twoLines = bytes.indexOf(0x0a, bytes.indexOf(0x0a) + 1) + 1 || bytes.length;
  const name = COOKIE.exec(latin1Text(bytes.subarray(0, Math.min(twoLines, COOKIE_REACH))))?.[1];
  if (name && /^utf[-_]8($|[-_])/i.test(name)) return "utf-8";
  return name && /^(latin[-_]1|iso[-_]8859[-_]1)($|[-_])/i.test(name) ? "iso-8859-1" : name;
}

function noteWordingInDoubt(filename: string, line: number): void {
  const doubt = "Python may report these bytes in other words, or on another line.";
  current().host.gap(doubt, { filename, line });
}

function undeclaredError(bytes: Uint8Array, offset: number, filename: string, isScript: boolean) {
  const site = since(11) ? "peps.python.org" : "python.org/dev/peps";
  let lineno = lineOf(bytes, offset);
  // Two quirks of CPython's own count, for a script.
  if (isScript)
    lineno = byVersion({ 9: lineno, 10: lineno + 1, 11: lineno, 14: lineno === 2 ? 1 : lineno });
  const place = `${isScript ? `in file ${filename} ` : ""}on line ${lineno}`;
  const advice = `but no encoding declared; see https://${site}/pep-0263/ for details`;
  const message = `Non-UTF-8 code starting with '\\x${hex(bytes[offset] ?? 0, 2)}' ${place}, ${advice}`;
  return syntaxError(message, since(14) ? { filename, lineno } : {});
}

/** Before 3.14 an import decodes a token at a time, so bad bytes in a comment do no harm. */
function decodeLeniently(bytes: Uint8Array, filename: string): string {
  const text = decode(bytes, "utf-8", "surrogateescape");
  const tokens = /#.*|'''[^]*?'''|"""[^]*?"""|'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|[\w\P{ASCII}]+/gu;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token.startsWith("#") || token.isWellFormed()) continue;
    const content = /^('''|"""|'|")([^]*)\1$/.exec(token)?.[2];
    const lineno = text.slice(0, index).split("\n").length;
    const raw = Uint8Array.from([...(content ?? token)].flatMap(originalBytes));
    const decoded = catchError("UnicodeDecodeError", () => decode(raw, "utf-8"));
    if (typeof decoded === "string") continue;
    if (content?.includes("\\") || !parses(text.toWellFormed()))
      noteWordingInDoubt(filename, lineno);
    throw syntaxError(`(unicode error) ${str(decoded.exception)}`, { filename, lineno });
  }
  return text.toWellFormed();
}

function parses(text: string): boolean {
  const source = new Source(`${text.replace(/\r\n?/g, "\n")}\n`, current().minor);
  return !(catching(SyntaxProblem, () => parseModule(source)) instanceof SyntaxProblem);
}

function originalBytes(character: string): number[] {
  if (character.isWellFormed()) return [...new TextEncoder().encode(character)];
  return [character.charCodeAt(0) - 0xdc00];
}

/** Turns a source file into text as CPython does, which differs between a script and an import. */
export function decodeSource(
  file: Uint8Array,
  filename: string,
  how: "import" | "script" = "import",
): string {
  const bytes = withoutSignature(file);
  const declared = declaredEncoding(bytes);
  const isScript = how === "script";
  const isTerse = isScript && !since(14);
  const failure = (message: string, terse = `encoding problem: ${declared}`) =>
    isTerse ? syntaxError(terse) : syntaxError(message, { filename, lineno: 0 });

  if (declared === undefined) {
    // Most files end here. Searching the text for a null is many times quicker than the bytes.
    const plain = catchError("UnicodeDecodeError", () => decode(bytes, "utf-8"));
    if (typeof plain === "string" && !plain.includes("\0")) return plain;
  }

  // `compile` reports the null byte.
  if (!isScript && bytes.includes(0)) return "\0";
  if (declared && declared !== "utf-8" && bytes !== file) {
    const clash = `encoding problem: ${declared} with BOM`;
    throw failure(clash, clash);
  }
  if (declared && !isKnownEncoding(declared)) throw failure(`unknown encoding: ${declared}`);
  const text = catchError("UnicodeDecodeError", () => decode(bytes, declared ?? "utf-8"));
  if (text instanceof PyError) {
    const offset = Number(text.exception.fields.get("start"));
    const isMarked = declared !== undefined || bytes !== file;
    if (isScript && isMarked && since(14)) noteWordingInDoubt(filename, lineOf(bytes, offset));
    if (declared && normalizeEncoding(declared) !== "utf-8") throw failure(str(text.exception));
    if (isScript ? isMarked : !since(14)) return decodeLeniently(bytes, filename);
    throw undeclaredError(bytes, offset, filename, isScript);
  }
  if (!text.includes("\0")) return text;
  // Before 3.11 a script's line simply ends at a null byte, and runs on into the next.
  if (!since(11)) return text.replace(/\0[^\n]*\n?/g, "");
  const lineno = lineOf(bytes, bytes.indexOf(0));
  throw syntaxError("source code cannot contain null bytes", { filename, lineno });
}
