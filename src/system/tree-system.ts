import { moveHiddenFlags } from "./hidden-flag.ts";
import type { Paths } from "./paths.ts";
import { SystemError, type Content, type FileInfo, type WritableSystem } from "./system.ts";
import { isBelow } from "./tree-paths.ts";
import type { TreeNode } from "./tree.ts";
import { placeOf, Walker, type Destination, type LastName } from "./walker.ts";

const isFolder = (node: TreeNode) => node.kind === "directory";

/** A `System` over a tree of nodes. On Windows, the top node's children are the drives. */
export class TreeSystem implements WritableSystem {
  readonly env: Map<string, string>;
  readonly hidden = new Set<string>();
  cwd: string;
  private readonly walker: Walker;

  constructor(
    readonly top: TreeNode,
    readonly paths: Paths,
    cwd: string,
    env: Iterable<[string, string]>,
  ) {
    this.walker = new Walker(top, paths);
    this.cwd = paths.native(cwd);
    this.env = new Map(env);
  }

  metadata(path: string): FileInfo | undefined {
    const found = this.walker.walk(path, this.cwd, "follow");
    return typeof found === "string" ? undefined : found.node?.metadata();
  }

  linkMetadata(path: string): FileInfo | undefined {
    const found = this.walker.walk(path, this.cwd, "link");
    return typeof found === "string" ? undefined : found.node?.metadata();
  }

  read(path: string, atMost?: number): Uint8Array {
    const content = this.existing(path, "follow").node.content(atMost);
    if (content.kind !== "file") throw new SystemError("EISDIR", path);
    return content.bytes;
  }

  list(path: string): string[] {
    return this.folder(path).childNames().slice();
  }

  readLink(path: string): string {
    const content = this.existing(path, "link").node.content();
    if (content.kind !== "symlink") throw new SystemError("EINVAL", path);
    return content.target;
  }

  realPath(path: string): string {
    const place = entryOf(this.existing(path, "follow"));
    if (this.paths.platform === "linux") return place;
    const [, drive, ...names] = place.split("/");
    return `${drive}\\${names.join("\\")}`;
  }

  changeDirectory(path: string): void {
    this.folder(path);
    this.cwd = this.realPath(path);
  }

  write(path: string, bytes: Uint8Array): void {
    const { folder, name, node } = this.reach(path, "create");
    if (node && isFolder(node)) throw new SystemError("EISDIR", path);
    this.checkWritable(node ?? folder.node, name, path);
    folder.node.put(node?.name ?? name, { kind: "file", bytes });
  }

  makeDirectory(path: string): void {
    this.create(path, { kind: "directory" });
  }

  makeSymlink(path: string, target: string): void {
    if (target === "") throw new SystemError("ENOENT", path);
    this.create(path, { kind: "symlink", target });
  }

  remove(path: string): void {
    const found = this.detachable(this.reach(path, "name"), path);
    found.folder.node.delete(found.node.name);
    moveHiddenFlags(this.hidden, entryOf(found));
    this.forgetWalks();
  }

  /** The checks come in the kernel's order, which decides the error where several apply. */
  rename(from: string, to: string): void {
    const [origin, target] = [this.reach(from, "name"), this.reach(to, "name")];
    if (!this.paths.hasOwnName(to)) throw new SystemError("EBUSY", from);
    const source = this.detachable(origin, from);
    const movesFolder = isFolder(source.node);
    if (!movesFolder && this.endsInSeparator(to)) throw new SystemError("ENOTDIR", from);
    const [oldPlace, newPlace] = [entryOf(source), entryOf(target)];
    if (isBelow(oldPlace, newPlace)) throw new SystemError("EINVAL", from);
    if (target.node && newPlace !== oldPlace) {
      if (isBelow(newPlace, oldPlace)) throw new SystemError("ENOTEMPTY", from);
      if (movesFolder !== isFolder(target.node)) {
        throw new SystemError(movesFolder ? "ENOTDIR" : "EISDIR", from);
      }
      if (target.node.childNames().length > 0) throw new SystemError("ENOTEMPTY", from);
    }
    this.checkWritable(target.folder.node, target.name, to);
    const copyInto = snapshot(source.node);
    source.folder.node.delete(source.node.name);
    copyInto(target.folder.node, target.name);
    if (newPlace !== oldPlace) moveHiddenFlags(this.hidden, newPlace);
    moveHiddenFlags(this.hidden, oldPlace, entryOf({ ...target, node: undefined }));
    this.forgetWalks();
  }

  protected forgetWalks(): void {
    this.walker.forget();
  }

  private create(path: string, content: Content): void {
    const { folder, name, node } = this.reach(path, "name");
    if (node) throw new SystemError("EEXIST", path);
    if (content.kind !== "directory" && this.endsInSeparator(path)) {
      throw new SystemError("ENOENT", path);
    }
    this.checkWritable(folder.node, name, path);
    folder.node.put(name, content);
  }

  private folder(path: string): TreeNode {
    const { node } = this.existing(path, "follow");
    if (!isFolder(node)) throw new SystemError("ENOTDIR", path);
    return node;
  }

  private detachable(found: Destination, path: string): Destination & { node: TreeNode } {
    const { folder, name, node } = found;
    if (!this.paths.hasOwnName(path)) throw new SystemError("EBUSY", path);
    if (!node) throw new SystemError("ENOENT", path);
    if (!isFolder(node) && this.endsInSeparator(path)) throw new SystemError("ENOTDIR", path);
    for (const changed of [folder.node, node]) this.checkWritable(changed, name, path);
    return { ...found, node };
  }

  private checkWritable(changed: TreeNode, name: string, path: string): void {
    if (changed.metadata().readOnly) throw new SystemError("EROFS", path);
    const isDrive = this.paths.platform === "windows" && changed === this.top;
    if (!isDrive && this.paths.forbiddenInName.test(name)) throw new SystemError("EINVAL", path);
  }

  private reach(path: string, last: LastName): Destination {
    const found = this.walker.walk(path, this.cwd, last);
    if (typeof found === "string") throw new SystemError(found, path);
    return found;
  }

  private existing(path: string, last: LastName): Destination & { node: TreeNode } {
    const { folder, name, node } = this.reach(path, last);
    if (!node) throw new SystemError("ENOENT", path);
    return { folder, name, node };
  }

  private endsInSeparator(path: string): boolean {
    return this.paths.isSeparator(path.at(-1));
  }
}

/** The same text for every path that leads to one entry. */
function entryOf({ folder, name, node }: Destination): string {
  return `${placeOf(folder)}/${node?.name ?? name}`;
}

/** Reads a node with all that it holds, and returns what writes it out again. */
function snapshot(node: TreeNode): (parent: TreeNode, name: string) => void {
  const content = node.content();
  const children = node.childNames().flatMap((name) => {
    const child = node.child(name);
    return child ? [{ name, copyInto: snapshot(child) }] : [];
  });
  return (parent, name) => {
    const copy = parent.put(name, content);
    for (const child of children) child.copyInto(copy, child.name);
  };
}
