import type { NativeClass } from "../model/native.ts";
import type { Value } from "../model/objects.ts";

/** Character classes, as they would stand between the brackets of a regular expression. */
export interface Alphabet {
  upper: string;
  lower: string;
  letter: string;
  digit: string;
  numeric: string;
}

export const ASCII: Alphabet = {
  upper: "A-Z",
  lower: "a-z",
  letter: "A-Za-z",
  digit: "0-9",
  numeric: "0-9",
};

export const UNICODE: Alphabet = {
  upper: "\\p{Uppercase}\\p{Lt}",
  lower: "\\p{Lowercase}",
  letter: "\\p{L}",
  digit: "\\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨",
  numeric: "\\p{N}",
};

/** Defines the methods that test or change letters. */
export function defineCaseMethods(
  native: NativeClass<string>,
  alphabet: Alphabet,
  wrap: (text: string) => Value,
) {
  const { upper, lower, letter, digit, numeric } = alphabet;
  // Unicode classes are slow to compile, so each waits for its first use.
  const pattern = (source: string, flags = "gu") => {
    let compiled: RegExp | undefined;
    return () => (compiled ??= new RegExp(source, flags));
  };
  const matches = (source: string) => {
    const compiled = pattern(source, "u");
    return (text: string) => compiled().test(text);
  };
  const [uppers, lowers, words] = [
    pattern(`[${upper}]+`),
    pattern(`[${lower}]+`),
    pattern(`[${upper}${lower}]+`),
  ];
  const [hasUpper, hasLower] = [matches(`[${upper}]`), matches(`[${lower}]`)];
  const isUnicode = alphabet === UNICODE;
  const toUpper = (text: string) =>
    isUnicode ? text.toUpperCase() : text.replace(lowers(), (run) => run.toUpperCase());
  const toLower = (text: string) =>
    isUnicode ? text.toLowerCase() : text.replace(uppers(), (run) => run.toLowerCase());
  const capitalize = (text: string) => toLower(text).replace(/^[^]/u, toUpper);
  const title = (text: string) => text.replace(words(), capitalize);
  native.methods({
    "upper()": (self) => wrap(toUpper(self)),
    "lower()": (self) => wrap(toLower(self)),
    "capitalize()": (self) => wrap(capitalize(self)),
    "title()": (self) => wrap(title(self)),
    "swapcase()": (self) =>
      wrap(self.replace(/[^]/gu, (one) => (hasUpper(one) ? toLower(one) : toUpper(one)))),
    "isupper()": (self) => hasUpper(self) && !hasLower(self),
    "islower()": (self) => hasLower(self) && !hasUpper(self),
    "istitle()": (self) => hasUpper(self) && title(self) === self,
    "isalpha()": matches(`^[${letter}]+$`),
    "isdigit()": matches(`^[${digit}]+$`),
    "isalnum()": matches(`^[${letter}${numeric}]+$`),
  });
}
