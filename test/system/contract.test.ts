import { describe, expect, test } from "vitest";
import { readText } from "../../src/system/files.ts";
import { bytesOf, dump, HAS_LINUX_DISK, outcome, SYSTEMS } from "./systems.ts";

const TREE = {
  f: "top",
  "a/f": "in a",
  "a/b/f": "in b",
  "empty/": "",
  link: "-> a/b",
  alias: "-> f",
  slashed: "-> f/",
  dangling: "-> gone",
  loop: "-> loop",
};

const NEW = bytesOf("new");

const FAILURES = [
  ["read", ["gone"], "ENOENT"],
  ["read", [""], "ENOENT"],
  ["read", ["f\0"], "ENOENT"],
  ["read", ["missing/../f"], "ENOENT"],
  ["read", ["dangling"], "ENOENT"],
  ["read", ["f/"], "ENOTDIR"],
  ["read", ["f/."], "ENOTDIR"],
  ["read", ["f/../f"], "ENOTDIR"],
  ["read", ["slashed"], "ENOTDIR"],
  ["read", ["a"], "EISDIR"],
  ["read", ["loop"], "ELOOP"],
  ["read", ["n".repeat(256)], "ENAMETOOLONG"],
  ["read", ["é".repeat(128)], "ENAMETOOLONG"],
  ["read", ["a/".repeat(2100)], "ENAMETOOLONG"],
  ["list", ["f"], "ENOTDIR"],
  ["readLink", ["f"], "EINVAL"],
  ["readLink", ["link/"], "EINVAL"],
  ["realPath", ["loop/x"], "ELOOP"],
  ["changeDirectory", ["f"], "ENOTDIR"],
  ["write", ["a", NEW], "EISDIR"],
  ["write", ["new/", NEW], "EISDIR"],
  ["write", ["f/", NEW], "EISDIR"],
  ["write", ["gone/f", NEW], "ENOENT"],
  ["makeDirectory", ["a"], "EEXIST"],
  ["makeDirectory", ["f/"], "EEXIST"],
  ["makeDirectory", ["dangling/"], "EEXIST"],
  ["makeDirectory", ["gone/a"], "ENOENT"],
  ["makeSymlink", ["f", "a"], "EEXIST"],
  ["makeSymlink", ["new", ""], "ENOENT"],
  ["makeSymlink", ["new/", "a"], "ENOENT"],
  ["remove", ["gone"], "ENOENT"],
  ["remove", ["link/"], "ENOTDIR"],
  ["remove", ["a/b/.."], "EBUSY"],
  ["rename", ["gone", "new"], "ENOENT"],
  ["rename", ["f", ""], "ENOENT"],
  ["rename", ["f", "empty"], "EISDIR"],
  ["rename", ["a", "f"], "ENOTDIR"],
  ["rename", ["f", "new/"], "ENOTDIR"],
  ["rename", ["empty", "a"], "ENOTEMPTY"],
  ["rename", ["a/f", "a"], "ENOTEMPTY"],
  ["rename", ["a", "link/inside"], "EINVAL"],
  ["rename", ["a/.", "new"], "EBUSY"],
];

const systems = Object.entries(SYSTEMS).filter(
  ([name]) => HAS_LINUX_DISK || !name.includes("disk"),
);

describe.each(systems)("%s", (_name, create) => {
  test("`..` after a symlink leaves the folder that the link leads to", () => {
    const system = create(TREE);
    expect(readText(system, "link/../f")).toBe("in a");
    expect(system.realPath("link/..")).toBe(`${system.cwd}/a`);
  });

  test("metadata follows symlinks, and link metadata does not", () => {
    const system = create(TREE);
    expect(system.metadata("alias")).toEqual({ kind: "file", size: 3, readOnly: false });
    expect(system.linkMetadata("alias").kind).toBe("symlink");
    expect(system.linkMetadata("link/").kind).toBe("directory");
    for (const path of ["dangling", "loop", "f/", "missing/../f", ""]) {
      expect(system.metadata(path)).toBeUndefined();
    }
  });

  test("follows an absolute symlink, and a chain of 40 but not of 41", () => {
    const chain = Array.from({ length: 41 }, (_, n) => [`l${n + 1}`, `-> l${n}`]);
    const system = create({ l0: "end", ...Object.fromEntries(chain) });
    system.makeSymlink("absolute", `${system.cwd}/l0`);
    expect(readText(system, "absolute")).toBe("end");
    expect(readText(system, "l40")).toBe("end");
    expect(outcome(() => system.read("l41"))).toBe("ELOOP");
  });

  test("keeps every byte of a binary file", () => {
    const system = create();
    const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
    system.write("data", bytes);
    expect(system.read("data")).toEqual(bytes);
  });

  test("lists any name, in code-point order", () => {
    const system = create(
      Object.fromEntries(["😀", "ﬁ", "__proto__", "b", "C"].map((n) => [n, ""])),
    );
    expect(system.list(".")).toEqual(["C", "__proto__", "b", "ﬁ", "😀"]);
  });

  test("writes through a symlink, even a dangling one", () => {
    const system = create(TREE);
    system.write("alias", NEW);
    system.write("dangling", NEW);
    expect(dump(system)).toMatchObject({ f: "new", gone: "new", alias: "-> f" });
  });

  test("removes a symlink and not its target, and a folder with all that it holds", () => {
    const system = create({ "a/b/f": "", "c/f": "", "a/out": "-> ../c", link: "-> c" });
    system.remove("link");
    system.remove("a/");
    system.makeDirectory("a");
    expect(dump(system)).toEqual({ "a/": "", "c/": "", "c/f": "" });
  });

  test("renames a folder whole, and a file over another", () => {
    const system = create({ "a/b/f": "deep", "empty/": "", f: "one", g: "two" });
    system.rename("a", "empty");
    system.rename("f", "g");
    system.rename("g", "g");
    expect(dump(system)).toEqual({ "empty/": "", "empty/b/": "", "empty/b/f": "deep", g: "one" });
  });

  test("changes directory to the real path", () => {
    const system = create(TREE);
    const top = system.cwd;
    system.changeDirectory("link");
    expect(system.cwd).toBe(`${top}/a/b`);
    expect(readText(system, "../f")).toBe("in a");
  });

  test.each(FAILURES)("%s%j fails with %s and changes nothing", (operation, args, code) => {
    const system = create(TREE);
    const before = dump(system);
    expect(outcome(() => system[operation](...args))).toBe(code);
    expect(dump(system)).toEqual(before);
  });
});
