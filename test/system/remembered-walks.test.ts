import { describe, expect, test } from "vitest";
import { readText, writeText } from "../../src/system/files.ts";
import { MemorySystem } from "../../src/system/memory.ts";
import { Overlay } from "../../src/system/overlay.ts";
import { PATHS } from "../../src/system/paths.ts";

describe.each([
  ["linux", "/repo"],
  ["windows", "C:/repo"],
])("on %s", (platform, repo) => {
  function tree() {
    const system = new MemorySystem(PATHS[platform], repo);
    system.place(`${repo}/one/file`, "one");
    system.place(`${repo}/two/file`, "two");
    system.place(`${repo}/link`, { kind: "symlink", target: "one" });
    return system;
  }

  test.each([
    ["memory", tree],
    ["an overlay", () => new Overlay(tree())],
  ])("a path that was walked in %s follows later changes", (_, create) => {
    const system = create();
    const file = `${repo}/link/file`;
    expect(readText(system, file)).toBe("one");
    system.remove(`${repo}/link`);
    expect(system.metadata(file)).toBeUndefined();
    system.makeSymlink(`${repo}/link`, "two");
    expect(readText(system, file)).toBe("two");
    system.rename(`${repo}/two`, `${repo}/three`);
    expect(system.metadata(file)).toBeUndefined();
    writeText(system, `${repo}/two/file`, "new");
    expect(readText(system, file)).toBe("new");
  });

  test("placing follows a folder's removal or replacement", () => {
    const system = tree();
    expect(readText(system, `${repo}/link/file`)).toBe("one");
    system.place(`${repo}/link`, { kind: "symlink", target: "two" });
    expect(readText(system, `${repo}/link/file`)).toBe("two");

    system.place(`${repo}/two/other`, "");
    system.remove(`${repo}/two`);
    system.place(`${repo}/two/last`, "é");
    expect(system.list(`${repo}/two`)).toEqual(["last"]);
    expect(system.metadata(`${repo}/two/last`).size).toBe(2);
  });
});
