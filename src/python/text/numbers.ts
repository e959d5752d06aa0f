import { valueError } from "../model/errors.ts";
import { normalizeInt, type Int } from "../model/objects.ts";
import { since, spend } from "../state.ts";

const MOST_DIGITS = 4300;
const BASE_PREFIXES = new Map(Object.entries({ "0x": 16, "0o": 8, "0b": 2 }));

function tooManyDigits(detail: string) {
  const advice = "use sys.set_int_max_str_digits() to increase the limit";
  const limit = `${MOST_DIGITS}${since(11) ? " digits" : ""}`;
  return valueError(
    `Exceeds the limit (${limit}) for integer string conversion${detail}; ${advice}`,
  );
}

export function intToString(value: Int): string {
  const text = String(value);
  if (text.length > MOST_DIGITS) spend(text.length);
  if (text.length - Number(value < 0) > MOST_DIGITS) throw tooManyDigits("");
  return text;
}

/** Every script has its ten digits in a row, so the place in a run of digits gives the value. */
function plainDigits(written: string): string {
  return written
    .trim()
    .toLowerCase()
    .replace(/(?!\d)\p{Nd}/gu, (digit) => {
      const code = digit.codePointAt(0) ?? 0;
      let first = code;
      while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
      return String((code - first) % 10);
    });
}

/** What `int(text, base)` reads, or `undefined` if the text is no integer. */
export function parseInteger(written: string, requestedBase: number): Int | undefined {
  const [, sign, unsigned = ""] = /^([-+]?)([^]*)$/.exec(plainDigits(written)) ?? [];
  const prefixBase = BASE_PREFIXES.get(unsigned.slice(0, 2));
  const base = requestedBase || (prefixBase ?? 10);
  const body = prefixBase === base ? unsigned.slice(2).replace(/^_/, "") : unsigned;
  if (/[^\da-z_]|^_|_$|__|^$/.test(body)) return undefined;
  if (!requestedBase && !prefixBase && /^0.*[1-9]/.test(body)) return undefined;
  const digits = body.replaceAll("_", "");
  if (digits.length > MOST_DIGITS && base === 10)
    throw tooManyDigits(`: value has ${digits.length} digits`);
  spend(digits.length ** 2 / 1000);
  let value = 0n;
  for (const digit of digits) {
    if (parseInt(digit, 36) >= base) return undefined;
    value = value * BigInt(base) + BigInt(parseInt(digit, 36));
  }
  return normalizeInt(sign === "-" ? -value : value);
}

export function parseFloatText(written: string): number | undefined {
  const text = plainDigits(written).replace(/(?<=\d)_(?=\d)/g, "");
  if (/^[-+]?nan$/.test(text)) return NaN;
  if (/^[-+]?inf(inity)?$/.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(text) ? Number(text) : undefined;
}

export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** A finite float as an exact fraction in lowest terms. */
export function floatRatio(value: number): [bigint, bigint] {
  let [numerator, denominator] = [value, 1n];
  while (!Number.isInteger(numerator)) [numerator, denominator] = [numerator * 2, denominator * 2n];
  return [BigInt(numerator), denominator];
}

/** Divides non-negative integers, sending a tie to the even result. */
export function divideToNearest(numerator: bigint, denominator: bigint): bigint {
  const quotient = numerator / denominator;
  const twice = 2n * (numerator % denominator);
  return twice > denominator || (twice === denominator && quotient % 2n) ? quotient + 1n : quotient;
}

/** `value * 10 ** places`, rounded exactly. JavaScript's `toFixed` sends ties upwards. */
export function scaled(value: number, places: number): bigint {
  spend(Math.abs(places) * 100);
  const [numerator, denominator] = floatRatio(Math.abs(value));
  const power = 10n ** BigInt(Math.abs(places));
  if (places < 0) return divideToNearest(numerator, denominator * power);
  return divideToNearest(numerator * power, denominator);
}

export function fixedNotation(magnitude: number, places: number): string {
  const digits = String(scaled(magnitude, places)).padStart(places + 1, "0");
  return places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
}

/** The first `count` significant digits, and the power of ten of the first one. */
export function significantDigits(magnitude: number, count: number): [string, number] {
  const exponent = Number(magnitude.toExponential(30).split("e")[1]);
  const digits = String(scaled(magnitude, count - 1 - exponent)).padStart(count, "0");
  return digits.length > count ? [digits.slice(0, count), exponent + 1] : [digits, exponent];
}

export function exponentNotation(digits: string, exponent: number): string {
  const mantissa = digits.length > 1 ? `${digits.charAt(0)}.${digits.slice(1)}` : digits;
  return `${mantissa}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

export function floatRepr(value: number): string {
  if (Number.isNaN(value)) return "nan";
  if (isNegative(value)) return `-${floatRepr(-value)}`;
  if (value === Infinity) return "inf";
  const [mantissa = "", power] = value.toExponential().split("e");
  const exponent = Number(power);
  if (exponent < -4 || exponent >= 16) return exponentNotation(mantissa.replace(".", ""), exponent);
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
