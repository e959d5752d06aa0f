import fc from "fast-check";
import { expect, test } from "vitest";
import { Overlay } from "../../src/system/overlay.ts";
import { bytesOf, dump, HAS_LINUX_DISK, inMemory, onDisk, outcome } from "./systems.ts";

// `..` comes only right after "d", which stays a folder, so no path can leave the scratch folder.
const name = fc.constantFrom("a", "b", "c", "a", "b", ".");
const below = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
const path = fc
  .tuple(
    fc.constantFrom("", "", "", "d/../", "d/../d/../"),
    below,
    fc.constantFrom("", "", "", "/"),
  )
  .map((parts) => parts.join(""));

const operation = fc.oneof(
  fc.tuple(fc.constantFrom("read", "list", "readLink", "metadata", "linkMetadata"), path),
  fc.tuple(fc.constantFrom("makeDirectory", "makeDirectory", "remove"), path),
  fc.tuple(fc.constant("write"), path, fc.constantFrom("x", "yy").map(bytesOf)),
  fc.tuple(fc.constantFrom("makeSymlink", "rename"), path, path),
);

const operations = fc.array(operation, { minLength: 10, maxLength: 30 });
const START = { "d/": "", "a/b/c": "deep", "a/c": "-> b", b: "file" };
const OPTIONS = { seed: 1, numRuns: 200 };

function perform(system, [method, ...args]) {
  const result = outcome(() => system[method](...args));
  // Kernels differ on which error comes first for a rename with a trailing slash.
  const isUnsettled = method === "rename" && args.some((each) => each.endsWith("/"));
  return isUnsettled ? Boolean(result) : result;
}

test.runIf(HAS_LINUX_DISK)("memory and an overlay answer as the disk does", () => {
  const property = fc.property(operations, (list) => {
    const disk = onDisk(START);
    const others = [inMemory(START), new Overlay(inMemory(START))];
    for (const step of list) {
      const real = perform(disk, step);
      for (const system of others) expect(perform(system, step), String(step)).toEqual(real);
    }
    for (const system of others) expect(dump(system)).toEqual(dump(disk));
  });
  fc.assert(property, OPTIONS);
});

test.each(["/repo", "C:/repo"])("an overlay's changes to %s can be applied and undone", (cwd) => {
  const property = fc.property(operations, (list) => {
    const base = inMemory(START, cwd);
    const before = dump(base);
    const overlay = new Overlay(base);
    for (const step of list) perform(overlay, step);
    const [after, changes] = [dump(overlay), overlay.changes()];
    expect(dump(base)).toEqual(before);

    for (const change of changes) base.place(change.path, change.after);
    expect(dump(base)).toEqual(after);
    for (const change of changes.toReversed()) base.place(change.path, change.before);
    expect(dump(base)).toEqual(before);
  });
  fc.assert(property, OPTIONS);
});
