import { expect, test } from "vitest";
import { byCodePoint, PATHS } from "../../src/system/paths.ts";
import recorded from "./recorded/paths.json";

test.each(recorded)("$platform path $path reads as in Python", ({ platform, path, ...python }) => {
  const paths = PATHS[platform];
  const joined = Object.keys(python.join).map((other) => [other, paths.join(path, other)]);
  expect({
    splitRoot: Object.values(paths.splitRoot(path)),
    split: paths.split(path),
    isAbsolute: paths.isAbsolute(path),
    normalize: paths.normalize(path),
    foldCase: paths.foldCase(path),
    join: Object.fromEntries(joined),
  }).toEqual(python);
});

test.each([
  ["linux", "../x/", "/repo/src", "/repo/x"],
  ["linux", "", "/repo", "/repo"],
  ["windows", "src/a", "C:\\repo", "C:\\repo\\src\\a"],
  ["windows", "\\x", "C:\\repo", "C:\\x"],
  ["windows", "D:x", "C:\\repo", "D:\\x"],
  ["windows", "src. ", "C:\\repo", "C:\\repo\\src"],
])("on %s, %j from %j is %j", (platform, path, cwd, absolute) => {
  expect(PATHS[platform].absolute(path, cwd)).toBe(absolute);
});

test("a folder contains itself and what lies below it, but no namesake", () => {
  const inside = ["/repo", "/repo/a", "/repo2", "/"].map((it) => PATHS.linux.contains("/repo", it));
  expect(inside).toEqual([true, true, false, false]);
  expect(PATHS.linux.contains("/", "/repo")).toBe(true);
  expect(PATHS.windows.contains("C:\\Repo", "c:/repo/a")).toBe(true);
});

test("names sort by code point", () => {
  expect(["😀", "\uffff", "b", "ab", "a", "B"].sort(byCodePoint).join(" ")).toBe(
    "B a ab b \uffff 😀",
  );
});
