import { pyError, typeError, valueError } from "../model/errors.ts";
import { asStr, Opaque, typeName, type Value } from "../model/objects.ts";
import { getAttr } from "../protocols/attributes.ts";
import { callSpecial } from "../protocols/call.ts";
import { joinText, repr, str } from "../protocols/convert.ts";
import { getItem } from "../protocols/items.ts";
import { escapeNonAscii } from "./quote.ts";

export function format(value: Value, spec: string): string {
  if (value instanceof Opaque || (typeof value !== "object" && !spec)) return str(value);
  const result = callSpecial(value, "__format__", [spec]) ?? null;
  const text = result instanceof Opaque ? str(result) : asStr(result);
  if (text === undefined) throw typeError(`__format__ must return a str, not ${typeName(result)}`);
  return text;
}

/** `!s`, `!r` or `!a`. */
export function applyConversion(value: Value, conversion: string | undefined): Value {
  if (conversion === undefined) return value;
  if (conversion === "s") return str(value);
  if (conversion === "r") return repr(value);
  if (conversion === "a") return escapeNonAscii(repr(value));
  throw valueError(`Unknown conversion specifier ${conversion}`);
}

const PIECE = /\{\{|\}\}|\{((?:[^{}]|\{[^{}]*\})*)\}|[{}]|[^{}]+/g;
const FIELD = /^([^.[!:]*)((?:\.[^.[!:]*|\[[^\]]*\])*)(?:!([^]))?(?::([^]*))?$/;
const ACCESSOR = /\.([^.[]*)|\[([^\]]*)\]/g;

/** `str.format` and `str.format_map`. */
export function formatTemplate(template: string, args: readonly Value[], named: Value): string {
  let automatic = 0;
  let isManual = false;

  function argument(name: string): Value {
    if (!/^\d*$/.test(name)) return getItem(named, name);
    if (name ? automatic > 0 : isManual) {
      const modes = ["automatic field numbering", "manual field specification"];
      throw valueError(`cannot switch from ${(name ? modes : modes.reverse()).join(" to ")}`);
    }
    isManual = name !== "";
    const index = isManual ? Number(name) : automatic++;
    const value = args[index];
    if (value !== undefined) return value;
    throw pyError(
      "IndexError",
      `Replacement index ${index} out of range for positional args tuple`,
    );
  }

  function field(text: string): string {
    const match = FIELD.exec(text);
    if (!match) throw valueError("expected ':' after conversion specifier");
    const [, name = "", accessors = "", conversion, spec = ""] = match;
    let value = argument(name);
    for (const [, attribute, key = ""] of accessors.matchAll(ACCESSOR)) {
      if (attribute !== undefined) value = getAttr(value, attribute);
      else value = getItem(value, /^\d{1,15}$/.test(key) ? Number(key) : key);
    }
    return format(applyConversion(value, conversion), expand(spec));
  }

  function expand(text: string): string {
    const pieces = Array.from(text.matchAll(PIECE), ({ 0: piece, 1: inside, index }) => {
      if (inside !== undefined) return field(inside);
      if (piece === "{" && index < text.length - 1)
        throw valueError("expected '}' before end of string");
      if (piece === "{" || piece === "}")
        throw valueError(`Single '${piece}' encountered in format string`);
      return piece === "{{" || piece === "}}" ? piece.charAt(0) : piece;
    });
    return joinText(pieces, "");
  }

  return expand(template);
}
