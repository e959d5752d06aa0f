import { memoized } from "../../util/collect.ts";

// Patterns that pass over source many times quicker than the tokenizer does.

const STRING = ['"', "'"]
  .map((quote) =>
    String.raw`QQQ[^Q\\]*(?:(?:\\[^]|Q(?!QQ))[^Q\\]*)*QQQ|Q[^Q\\\n]*(?:\\[^][^Q\\\n]*)*Q`.replaceAll(
      "Q",
      quote,
    ),
  )
  .join("|");
const QUOTE_OR_HASH = /["'#]/;
const STRING_OR_COMMENT = new RegExp(String.raw`${STRING}|#[^\n]*`, "g");

/** The bound on repeats keeps the matcher's stack small. */
export function runOf(alternatives: string): RegExp {
  return new RegExp(String.raw`(?:${alternatives}|${STRING}|#[^\n]*|\\\n){1,500}`, "y");
}

/** Where a sticky pattern stops matching, one match after another. */
export function endOfRun(pattern: RegExp, text: string, start: number): number {
  let end = (pattern.lastIndex = start);
  while (pattern.test(text)) end = pattern.lastIndex;
  return end;
}

/** Lines that are blank, indented further than a header, or close one of its brackets. */
export const bodyPattern = memoized((indent: number) => {
  const lineBreak = String.raw`\n(?=[ \t]{${indent + 1}}|[ \t\f]*[\n#)\]}])`;
  return runOf(String.raw`[^"'#\\\n]+|${lineBreak}`);
});

/** Source with each string emptied and each comment removed. */
export function codeOf(text: string): string {
  if (!QUOTE_OR_HASH.test(text)) return text;
  return text.replace(STRING_OR_COMMENT, (found) => (found.startsWith("#") ? "" : '""'));
}
