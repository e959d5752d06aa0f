import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { DiskSystem } from "../../src/system/disk.ts";
import { attempt, contentAt, writeText } from "../../src/system/files.ts";
import { MemorySystem } from "../../src/system/memory.ts";
import { Overlay } from "../../src/system/overlay.ts";
import { PATHS } from "../../src/system/paths.ts";
import { SystemError } from "../../src/system/system.ts";

export const bytesOf = (text) => new TextEncoder().encode(text);

/** The error code of a failed operation, or else its result. */
export function outcome(operation) {
  const result = attempt(operation);
  return result instanceof SystemError ? result.code : result;
}

/** Lays out a tree below `cwd`. A name that ends in "/" is a folder, and "-> x" is a symlink. */
function fill(system, tree) {
  for (const [path, text] of Object.entries(tree)) {
    if (path.endsWith("/")) system.makeDirectory(path);
    else if (text.startsWith("-> ")) system.makeSymlink(path, text.slice(3));
    else writeText(system, path, text);
  }
  return system;
}

/** The inverse of `fill`, with every folder listed. */
export function dump(system, folder = "") {
  const tree = {};
  for (const name of system.list(folder || ".")) {
    const content = contentAt(system, folder + name);
    if (content.kind === "file") tree[folder + name] = new TextDecoder().decode(content.bytes);
    else if (content.kind === "symlink") tree[folder + name] = `-> ${content.target}`;
    else Object.assign(tree, { [`${folder}${name}/`]: "" }, dump(system, `${folder}${name}/`));
  }
  return tree;
}

export function inMemory(tree = {}, cwd = "/repo") {
  const system = new MemorySystem(PATHS[cwd.startsWith("/") ? "linux" : "windows"], cwd);
  system.place(cwd, { kind: "directory" });
  return fill(system, tree);
}

export function onDisk(tree = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pthfinder-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return fill(new DiskSystem(folder), tree);
}

/** The simulated rules are Linux's, so only a Linux disk can vouch for them. */
export const HAS_LINUX_DISK = process.platform === "linux";

export const SYSTEMS = {
  disk: onDisk,
  memory: inMemory,
  "an overlay on memory": (tree) => new Overlay(inMemory(tree)),
  "an overlay on the disk": (tree) => new Overlay(onDisk(tree)),
};
