/** Python counts and orders text by code point, JavaScript by UTF-16 unit. */
const SURROGATE = /[\ud800-\udfff]/;

/** Something to index and slice by code point: the string itself where that is the same. */
export function codePoints(text: string): string | string[] {
  return SURROGATE.test(text) ? [...text] : text;
}

export function codePointLength(text: string): number {
  return codePoints(text).length;
}

export function sliceText(text: string, start: number, end?: number): string {
  const part = codePoints(text).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}

export function compareStrings(left: string, right: string): number {
  if (left === right) return 0;
  let index = 0;
  while (left.charCodeAt(index) === right.charCodeAt(index)) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}
