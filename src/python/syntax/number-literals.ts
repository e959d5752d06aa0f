import { normalizeInt, PyFloat } from "../model/objects.ts";
import type { ExpressionBody } from "./ast.ts";
import type { Source } from "./source.ts";
import { fatal } from "./tokenizer.ts";

const DIGITS = String.raw`\d(?:_?\d)*`;
const DECIMAL = new RegExp(
  String.raw`(?:${DIGITS}(?:\.(?:${DIGITS})?)?|\.${DIGITS})(?:e[-+]?${DIGITS})?j?`,
  "iy",
);
const PREFIXED = /0x(?:_?[\da-f])*|0o(?:_?[0-7])*|0b(?:_?[01])*/iy;
const BASE_NAMES = new Map(Object.entries({ x: "hexadecimal", o: "octal", b: "binary" }));
const KEYWORD_AHEAD = /i[fns]|(?:and|else|for|not|or)\b/y;

function checkEnd(source: Source, end: number, kind: string): void {
  const next = source.text.charAt(end);
  const message = `invalid ${kind} literal`;
  if (source.match(KEYWORD_AHEAD, end)) {
    if (source.minor >= 11) source.warn("SyntaxWarning", message, end);
  } else if (/\d/.test(next)) {
    throw fatal(`invalid digit '${next}' in ${kind} literal`, end);
  } else if (next === "_" || (/\w/.test(next) && source.minor >= 10)) {
    throw fatal(message, end);
  }
}

/** The text of the number at an offset, if one starts there. */
export function scanNumber(source: Source, offset: number): string | undefined {
  const prefixed = source.match(PREFIXED, offset);
  if (prefixed) {
    const kind = BASE_NAMES.get(prefixed.charAt(1).toLowerCase()) ?? "";
    checkEnd(source, offset + prefixed.length, kind);
    if (prefixed.length === 2) throw fatal(`invalid ${kind} literal`, offset);
    return prefixed;
  }
  const text = source.match(DECIMAL, offset);
  if (!text) return undefined;
  if (/^0[\d_]*$/.test(text) && /[1-9]/.test(text)) {
    const advice = "use an 0o prefix for octal integers";
    throw fatal(`leading zeros in decimal integer literals are not permitted; ${advice}`, offset);
  }
  checkEnd(source, offset + text.length, /j$/i.test(text) ? "imaginary" : "decimal");
  return text;
}

export function numberValue(written: string): ExpressionBody {
  const text = written.replaceAll("_", "").toLowerCase();
  if (text.endsWith("j")) return { kind: "Imaginary", text };
  const isFloat = !text.startsWith("0x") && /[.e]/.test(text);
  return {
    kind: "Constant",
    value: isFloat ? new PyFloat(Number(text)) : normalizeInt(BigInt(text)),
  };
}
