import { expect, test } from "vitest";
import { readMark, writeMark } from "../../src/app/learn/progress-store.ts";

/** As the first release stored it. Every later one must read it. */
const FORMAT_1 = '{"format":1,"state":"started","part":"Mend the line","work":"1-2"}';
const KEY = "pthfinder:progress:course/path-lines";

function storageOf(items) {
  return () => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
}

test("format 1 is read and written", () => {
  const mark = readMark(storageOf(new Map([[KEY, FORMAT_1]])), "course/path-lines");
  expect(mark).toEqual({ state: "started", part: "Mend the line", work: "1-2" });
  const items = new Map();
  writeMark(storageOf(items), "course/path-lines", mark);
  expect([...items]).toEqual([[KEY, FORMAT_1]]);
});

test.each(["{", "null", '{"state":7}'])("the damaged mark %s counts as no progress", (text) => {
  expect(readMark(storageOf(new Map([[KEY, text]])), "course/path-lines")).toBeUndefined();
});

test("a store that is turned off is no error", () => {
  const off = () => {
    throw new Error("SecurityError");
  };
  expect(() => writeMark(off, "course/a", { state: "done" })).not.toThrow();
  expect(readMark(off, "course/a")).toBeUndefined();
});
