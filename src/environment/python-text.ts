/** What Python's `str.strip` removes. Unlike JavaScript's `trim`, it leaves a byte-order mark. */
// eslint-disable-next-line no-control-regex
const BLANK = /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;

const FILE_LINE_END = /\r\n|[\n\r]/;
// eslint-disable-next-line no-control-regex
const ANY_LINE_END = /\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/;

export function stripEnd(text: string): string {
  let end = text.length;
  while (end > 0 && BLANK.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function strip(text: string): string {
  let start = 0;
  while (BLANK.test(text.charAt(start))) start++;
  return stripEnd(text.slice(start));
}

function splitAt(lineEnd: RegExp, text: string): string[] {
  const lines = text.split(lineEnd);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** The lines that reading a text file gives, without their ends. */
export function fileLines(text: string): string[] {
  return splitAt(FILE_LINE_END, text);
}

/** The lines that `str.splitlines` gives: a form feed or a Unicode separator ends one too. */
export function splitLines(text: string): string[] {
  return splitAt(ANY_LINE_END, text);
}
