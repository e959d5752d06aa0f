import { floatToInt } from "../builtins/float.ts";
import { typeError, valueError } from "../model/errors.ts";
import {
  asStr,
  PyBytes,
  PyFloat,
  PyTuple,
  typeName,
  typeOf,
  type Value,
} from "../model/objects.ts";
import { asIndex, joinText, str, toFloat, toIndex } from "../protocols/convert.ts";
import { getItem } from "../protocols/items.ts";
import { since } from "../state.ts";
import { latin1Text } from "./codecs.ts";
import { character, formatFloat, formatInt, formatText, type Spec } from "./format-spec.ts";
import { applyConversion } from "./format.ts";

const PIECE = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d+)?(?:\.(\*|\d*))?[hlL]?([^]?)|[^%]+/g;

function formatInteger(value: Value, spec: Spec): string {
  const isDecimal = "diu".includes(spec.code);
  const integer = isDecimal && value instanceof PyFloat ? floatToInt(value.value) : asIndex(value);
  if (integer === undefined) {
    const number = since(10) ? "a real number" : "a number";
    const expected = isDecimal ? number : "an integer";
    throw typeError(`%${spec.code} format: ${expected} is required, not ${typeName(value)}`);
  }
  const code = isDecimal ? "d" : spec.code;
  return formatInt(integer, { ...spec, code, precision: undefined }, spec.precision);
}

function formatOne(value: Value, spec: Spec, isBytes: boolean): string | undefined {
  const { code, width, precision, align = ">" } = spec;
  const text = (body: string) => formatText(body, { code: "s", width, precision, align });
  if (isBytes && value instanceof PyBytes && "sbc".includes(code))
    return text(latin1Text(value.bytes));
  if ("sra".includes(code)) return text(str(applyConversion(value, code)));
  if (code === "c") return text(asStr(value) ?? character(toIndex(value)));
  if ("diuoxX".includes(code)) return formatInteger(value, spec);
  return "eEfFgG".includes(code) ? formatFloat(toFloat(value), spec) : undefined;
}

/** `template % operand`. */
export function formatPercent(template: string, operand: Value, isBytes = false): string {
  const args = operand instanceof PyTuple ? operand.items : [operand];
  const isIndexable = typeOf(operand).lookup("__getitem__") !== undefined;
  const isMapping = isIndexable && !(operand instanceof PyTuple) && asStr(operand) === undefined;
  let used = 0;
  const next = () => {
    const value = args[used++];
    if (value === undefined) throw typeError("not enough arguments for format string");
    return value;
  };
  const amount = (text: string) => (text === "*" ? toIndex(next()) : Number(text));

  const pieces = Array.from(template.matchAll(PIECE), (match) => {
    const [piece, key, flags = "", widthText = "", precisionText, code] = match;
    if (code === undefined) return piece;
    if (code === "") throw valueError("incomplete format");
    if (code === "%") return "%";
    if (key !== undefined && !isMapping) throw typeError("format requires a mapping");
    const width = amount(widthText);
    const isLeft = flags.includes("-") || width < 0;
    const spec: Spec = {
      code,
      width: Math.abs(width),
      precision: precisionText === undefined ? undefined : Math.max(0, amount(precisionText)),
      align: isLeft ? "<" : undefined,
      sign: ["+", " "].find((sign) => flags.includes(sign)),
      alternate: flags.includes("#"),
      zeroPadded: flags.includes("0") && !isLeft,
    };
    const text = formatOne(key === undefined ? next() : getItem(operand, key), spec, isBytes);
    if (text !== undefined) return text;
    const place = `(0x${code.charCodeAt(0).toString(16)}) at index ${match.index + piece.length - 1}`;
    throw valueError(`unsupported format character '${code}' ${place}`);
  });
  if (used < args.length && !isMapping) {
    throw typeError(
      `not all arguments converted during ${isBytes ? "bytes" : "string"} formatting`,
    );
  }
  return joinText(pieces, "");
}
