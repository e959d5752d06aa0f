import { isError, pyError, type PyError } from "../model/errors.ts";
import type { Value } from "../model/objects.ts";
import { str } from "../protocols/convert.ts";
import { current, since } from "../state.ts";
import { withoutSignature } from "./codec-table.ts";
import { decode, isKnownEncoding, latin1Text, normalizeEncoding } from "./codecs.ts";
import { hex } from "./wording.ts";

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
  const name = COOKIE.exec(latin1Text(bytes.subarray(0, COOKIE_REACH)))?.[1];
  if (name && /^utf[-_]8($|[-_])/i.test(name)) return "utf-8";
  return name && /^(latin[-_]1|iso[-_]8859[-_]1)($|[-_])/i.test(name) ? "iso-8859-1" : name;
}

function undeclaredError(bytes: Uint8Array, offset: number, filename: string): PyError {
  const pep = since(11)
    ? "https://peps.python.org/pep-0263/"
    : "https://python.org/dev/peps/pep-0263/";
  const lineno = lineOf(bytes, offset);
  const place = `'\\x${hex(bytes[offset] ?? 0, 2)}' in file ${filename} on line ${lineno}`;
  const advice = `but no encoding declared; see ${pep} for details`;
  return syntaxError(`Non-UTF-8 code starting with ${place}, ${advice}`);
}

/** An import decodes a token at a time, so bad bytes in a comment do no harm. */
function decodeLeniently(bytes: Uint8Array, filename: string): string {
  const text = decode(bytes, "utf-8", "surrogateescape");
  const tokens = /#.*|'''[^]*?'''|"""[^]*?"""|'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|[\w\P{ASCII}]+/gu;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token.startsWith("#") || token.isWellFormed()) continue;
    const content = /^('''|"""|'|")([^]*)\1$/.exec(token)?.[2];
    const lineno = text.slice(0, index).split("\n").length;
    const raw = Uint8Array.from([...(content ?? token)].flatMap(originalBytes));
    try {
      decode(raw, "utf-8");
    } catch (caught) {
      if (!isError(caught, "UnicodeDecodeError")) throw caught;
      if (content === undefined || content.includes("\\")) {
        current().host.gap("Python rejects these bytes too, but may word the error differently.", {
          filename,
          line: lineno,
        });
      }
      throw syntaxError(`(unicode error) ${str(caught.exception)}`, { filename, lineno });
    }
  }
  return text.toWellFormed();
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
  const place: Record<string, Value> = how === "script" ? {} : { filename, lineno: 0 };
  if (how === "import" && bytes.includes(0)) return "\0";
  if (declared && declared !== "utf-8" && bytes !== file) {
    throw syntaxError(`encoding problem: ${declared} with BOM`, place);
  }
  if (declared && !isKnownEncoding(declared)) {
    const problem = how === "script" ? "encoding problem" : "unknown encoding";
    throw syntaxError(`${problem}: ${declared}`, place);
  }
  let text: string;
  try {
    text = decode(bytes, declared ?? "utf-8");
  } catch (caught) {
    if (!isError(caught, "UnicodeDecodeError")) throw caught;
    if (declared && normalizeEncoding(declared) !== "utf-8") {
      throw syntaxError(
        how === "script" ? `encoding problem: ${declared}` : str(caught.exception),
        place,
      );
    }
    if (how === "import" || declared || bytes !== file) return decodeLeniently(bytes, filename);
    throw undeclaredError(bytes, Number(caught.exception.fields.get("start")), filename);
  }
  if (!text.includes("\0")) return text;
  // Before 3.11 a script's line simply ends at a null byte, and runs on into the next.
  if (!since(11)) return text.replace(/\0[^\n]*\n?/g, "");
  const lineno = lineOf(bytes, bytes.indexOf(0));
  throw syntaxError("source code cannot contain null bytes", { filename, lineno });
}
