import { describe, expect, test } from "vitest";
import { readText, treePath, variable } from "../../src/system/files.ts";
import { Overlay } from "../../src/system/overlay.ts";
import { bytesOf, dump, inMemory, outcome } from "./systems.ts";

const create = () => inMemory({ "Src/MyLib.py": "text" }, "C:/repo");

describe.each([
  ["memory", create],
  ["an overlay", () => new Overlay(create())],
])("Windows, on %s", (_name, make) => {
  test.each([
    "src\\mylib.PY",
    "c:/REPO\\src/mylib.py",
    "\\repo\\Src\\MyLib.py",
    "\\\\?\\C:\\repo\\Src\\MyLib.py",
    "C:Src\\MyLib.py",
    "missing\\..\\Src\\MyLib.py",
    "Src\\MyLib.py. ",
  ])("%s names the file, which keeps its own spelling", (path) => {
    const system = make();
    expect(readText(system, path)).toBe("text");
    expect(system.realPath(path)).toBe("C:\\repo\\Src\\MyLib.py");
    expect(treePath(system, path)).toBe("C:/repo/Src/MyLib.py");
  });

  test("writing keeps a name's case, and renaming changes it", () => {
    const system = make();
    system.write("SRC\\MYLIB.PY", bytesOf("new"));
    system.rename("src", "SRC");
    expect(dump(system)).toEqual({ "SRC/": "", "SRC/MyLib.py": "new" });
    expect(outcome(() => system.makeDirectory("Src"))).toBe("EEXIST");
  });

  test("a drive has a root, which cannot be removed", () => {
    const system = make();
    expect(system.list("C:\\..")).toEqual(["repo"]);
    expect(system.realPath("c:/")).toBe("C:\\");
    expect(outcome(() => system.list("D:\\"))).toBe("ENOENT");
    expect(outcome(() => system.remove("C:\\"))).toBe("EBUSY");
  });

  test("a name cannot have a character that Windows forbids", () => {
    expect(outcome(() => make().write("what?.py", bytesOf("")))).toBe("EINVAL");
  });

  test("a variable's name ignores case", () => {
    const system = make();
    system.env.set("Path", "C:\\x");
    expect(variable(system, "PATH")).toBe("C:\\x");
  });
});
