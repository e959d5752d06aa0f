import fc from "fast-check";
import { expect, test } from "vitest";
import {
  escapeBytes,
  joinText,
  lineEndName,
  splitText,
  withLines,
} from "../../src/app/editor/text-file.ts";

const edit = (text, lines) => joinText(withLines(splitText(text), lines));

test("an edit keeps the BOM and each line's own end", () => {
  expect(edit("\uFEFFa\r\nb\nc\r", ["a", "B", "c", ""])).toBe("\uFEFFa\r\nB\nc\r");
  expect(edit("a\nb\r\nc\n", ["a", "b", "new", "c", ""])).toBe("a\nb\r\nnew\nc\n");
  expect(edit("a\nb\r\nc\n", ["a", "c", ""])).toBe("a\nc\n");
  expect(edit("a\r\nb", ["a", "b", "c"])).toBe("a\r\nb\r\nc");
  expect(edit("", ["a", ""])).toBe("a\n");
});

test("whatever the edit, the file holds exactly the editor's lines", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\r\n", "\r") });
  const lines = fc.array(fc.constantFrom("", "a", "b"), { minLength: 1 });
  const holds = (before, after) => {
    expect(splitText(edit(before, after)).lines).toEqual(after);
    expect(edit(before, splitText(before).lines)).toBe(before);
  };
  fc.assert(fc.property(text, lines, holds), { seed: 1, numRuns: 500 });
});

test("line ends are named", () => {
  const names = ["a", "a\r\n", "a\r", "a\r\nb\n"].map((text) => lineEndName(splitText(text)));
  expect(names).toEqual(["LF", "CRLF", "CR", "Mixed"]);
});

test("bytes that are not UTF-8 are spelt out", () => {
  expect(escapeBytes(Uint8Array.of(0x63, 0xe9, 0, 10))).toBe("c\\xe9\\x00\n");
});
