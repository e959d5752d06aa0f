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
const STARTS_NON_CODE = /["'#\\]/;
const NON_CODE = new RegExp(String.raw`${STRING}|#[^\n]*|\\\n`, "g");
const REPLACEMENTS: Record<string, string> = { "#": "", "\\": " " };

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

/** Source with each string emptied, each comment removed and each continued line joined. */
export function codeOf(text: string): string {
  if (!STARTS_NON_CODE.test(text)) return text;
  return text.replace(NON_CODE, (found) => REPLACEMENTS[found.charAt(0)] ?? '""');
}
