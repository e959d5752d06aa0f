import { Volume } from "memfs";
import type { Paths } from "./paths.ts";
import { SystemError, type Content, type FileKind, type Metadata } from "./system.ts";
import { TreeSystem, type TreeNode } from "./tree-system.ts";

type Link = InstanceType<typeof Volume>["_core"]["root"];

const MODES: Record<FileKind, number> = { file: 0o100644, directory: 0o040755, symlink: 0o120777 };

/** memfs's own path lookup collapses `..` as text and knows no Windows, so we use its inodes. */
class MemoryNode implements TreeNode {
  private readonly link: Link;
  private readonly paths: Paths;
  private readonly kind: FileKind;
  /** By folded name. */
  private readonly children = new Map<string, MemoryNode>();

  constructor(link: Link, kind: FileKind, paths: Paths) {
    this.link = link;
    this.kind = kind;
    this.paths = paths;
  }

  get name(): string {
    return this.link.getName();
  }

  metadata(): Metadata {
    const size = this.kind === "file" ? this.link.getNode().getSize() : 0;
    return { kind: this.kind, size, readOnly: false };
  }

  content(): Content {
    const inode = this.link.getNode();
    if (this.kind === "file") return { kind: "file", bytes: new Uint8Array(inode.getBuffer()) };
    if (this.kind === "symlink") return { kind: "symlink", target: inode.symlink };
    return { kind: "directory" };
  }

  child(name: string): MemoryNode | undefined {
    return this.children.get(this.paths.foldCase(name));
  }

  childNames(): string[] {
    return Array.from(this.children.values(), (child) => child.name);
  }

  put(name: string, content: Content): MemoryNode {
    this.delete(name);
    const inode = this.link.vol.createNode(MODES[content.kind]);
    if (content.kind === "file") inode.setBuffer(content.bytes as Buffer);
    if (content.kind === "symlink") inode.makeSymlink(content.target);
    const child = new MemoryNode(this.link.createChild(name, inode), content.kind, this.paths);
    this.children.set(this.paths.foldCase(name), child);
    return child;
  }

  delete(name: string): void {
    const child = this.child(name);
    if (!child) return;
    for (const inner of child.childNames()) child.delete(inner);
    this.children.delete(this.paths.foldCase(name));
    this.link.deleteChild(child.link);
    this.link.vol.deleteNode(child.link.getNode());
  }
}

/** The live tree, on memfs. */
export class MemorySystem extends TreeSystem {
  constructor(paths: Paths, cwd: string, env: Iterable<[string, string]> = []) {
    super(new MemoryNode(new Volume()._core.root, "directory", paths), paths, cwd, env);
  }

  /**
   * Sets what lies at an absolute path, or removes it. Missing folders are made, a folder that is
   * already there keeps what it holds, and no symlink is followed.
   */
  place(path: string, content: Content | undefined): void {
    const { drive } = this.paths.splitRoot(path);
    const names = [...(drive ? [drive] : []), ...this.paths.names(path)];
    const last = names.pop();
    if (last === undefined) return;

    let folder = this.top;
    for (const name of names) {
      const next = folder.child(name);
      if (!content && !next) return;
      folder = next ?? folder.put(name, { kind: "directory" });
      if (folder.metadata().kind !== "directory") throw new SystemError("ENOTDIR", path);
    }
    if (!content) return folder.delete(last);
    if (content.kind === "directory" && folder.child(last)?.metadata().kind === "directory") return;
    folder.put(last, content);
  }
}
