// Looks at the build, as an installed copy of the package would be seen.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import manifest from "../package.json";

test("the published types need no other package", () => {
  const files = new Set([manifest.exports["."].types]);
  for (const file of files) {
    for (const [, target] of readFileSync(file, "utf8").matchAll(/(?:from |import\()"(.*?)"/g)) {
      expect(target, file).toMatch(/^\./);
      files.add(join(dirname(file), target.replace(/\.ts$/, ".d.ts")));
    }
  }
  expect(files.size).toBeGreaterThan(1);
});

test("the built library exports what the source does", async () => {
  const built = await import(pathToFileURL(manifest.exports["."].default).href);
  expect(Object.keys(built).sort()).toEqual(Object.keys(await import("../src/index.ts")).sort());
  expect(existsSync(manifest.bin.pthfinder)).toBe(true);
});
