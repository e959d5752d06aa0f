import { Volume } from "memfs";
import type { Paths } from "./paths.ts";
import { SystemError, type Content, type FileKind, type Metadata } from "./system.ts";
import { TreeSystem } from "./tree-system.ts";
import { sortedNames, type TreeNode } from "./tree.ts";

type Core = InstanceType<typeof Volume>["_core"];
type Inode = ReturnType<Core["createNode"]>;

/** What to place. A file may come as text, which is encoded only if the file is ever looked at. */
export type Placed = Content | string;

const FILE_MODE = 0o100644;

const encoder = new TextEncoder();

/**
 * memfs's own path lookup collapses `..` as text and knows no Windows, so we use its inodes. One
 * costs a kilobyte, and a run looks at few of a venv's files, so each gets its inode on first use.
 */
class MemoryNode implements TreeNode {
  readonly name: string;
  readonly kind: FileKind;
  private readonly disk: { core: Core; paths: Paths };
  private placed: Placed;
  private inode: Inode | undefined;
  /** By folded name. */
  private children: Map<string, MemoryNode> | undefined;
  private names: string[] | undefined;

  constructor(name: string, placed: Placed, disk: MemoryNode["disk"]) {
    this.name = name;
    this.kind = typeof placed === "string" ? "file" : placed.kind;
    this.disk = disk;
    this.placed = placed;
  }

  metadata(): Metadata {
    if (this.kind !== "file") return { kind: this.kind, size: 0, readOnly: false };
    const file = () => this.file();
    // A search of the whole tree asks only for kinds.
    return {
      kind: "file",
      readOnly: false,
      get size() {
        return file().getSize();
      },
    };
  }

  content(): Content {
    const { placed } = this;
    if (typeof placed !== "string" && placed.kind !== "file") return placed;
    return { kind: "file", bytes: new Uint8Array(this.file().getBuffer()) };
  }

  child(name: string): MemoryNode | undefined {
    return this.children?.get(this.disk.paths.foldCase(name));
  }

  childNames(): readonly string[] {
    return (this.names ??= sortedNames(this.children?.values() ?? []));
  }

  put(name: string, placed: Placed): MemoryNode {
    const child = new MemoryNode(name, placed, this.disk);
    this.child(name)?.release();
    this.names = undefined;
    this.children ??= new Map();
    this.children.set(this.disk.paths.foldCase(name), child);
    return child;
  }

  delete(name: string): void {
    this.child(name)?.release();
    this.names = undefined;
    this.children?.delete(this.disk.paths.foldCase(name));
  }

  private file(): Inode {
    if (this.inode) return this.inode;
    const { placed } = this;
    this.inode = this.disk.core.createNode(FILE_MODE);
    if (typeof placed === "string") this.inode.setBuffer(encoder.encode(placed) as Buffer);
    else if (placed.kind === "file") this.inode.setBuffer(placed.bytes as Buffer);
    this.placed = "";
    return this.inode;
  }

  private release(): void {
    if (this.inode) this.disk.core.deleteNode(this.inode);
    for (const child of this.children?.values() ?? []) child.release();
  }
}

/** The live tree, on memfs. */
export class MemorySystem extends TreeSystem {
  declare readonly top: MemoryNode;
  /** Files come folder by folder, so the next one most likely goes where the last one did. */
  private lastFolder: { path: string; node: MemoryNode } | undefined;

  constructor(paths: Paths, cwd: string, env: Iterable<[string, string]> = []) {
    const disk = { core: new Volume()._core, paths };
    super(new MemoryNode("", { kind: "directory" }, disk), paths, cwd, env);
  }

  /**
   * Sets what lies at an absolute path, or removes it. Missing folders are made, a folder that is
   * already there keeps what it holds, and no symlink is followed.
   */
  place(path: string, placed: Placed | undefined): void {
    const [above, name] = this.paths.split(path);
    const isFolder = typeof placed === "object" && placed.kind === "directory";
    const folder = this.folderAt(above, placed !== undefined, path);
    if (!folder || name === "") return;
    const old = folder.child(name);
    if (isFolder && old?.kind === "directory") return;
    if (old) this.forgetWalks();
    if (placed === undefined) folder.delete(name);
    else folder.put(name, placed);
  }

  protected override forgetWalks(): void {
    super.forgetWalks();
    this.lastFolder = undefined;
  }

  private folderAt(path: string, makes: boolean, wanted: string): MemoryNode | undefined {
    if (this.lastFolder?.path === path) return this.lastFolder.node;
    const { drive } = this.paths.splitRoot(path);
    let node = this.top;
    for (const name of [...(drive ? [drive] : []), ...this.paths.names(path)]) {
      const next = node.child(name);
      if (!makes && !next) return undefined;
      node = next ?? node.put(name, { kind: "directory" });
      if (node.kind !== "directory") throw new SystemError("ENOTDIR", wanted);
    }
    this.lastFolder = { path, node };
    return node;
  }
}
