import { byCodePoint, type Paths } from "./paths.ts";
import {
  SystemError,
  type Content,
  type ErrorCode,
  type Metadata,
  type WritableSystem,
} from "./system.ts";

/** One file, folder or symlink of a tree. It knows nothing of paths. */
export interface TreeNode {
  readonly name: string;
  metadata(): Metadata;
  content(): Content;
  child(name: string): TreeNode | undefined;
  childNames(): string[];
  /** Adds a child, or replaces one with all that it holds. */
  put(name: string, content: Content): TreeNode;
  delete(name: string): void;
}

/** Where a path leads: the folders from the top down, and the last name, which may be missing. */
interface Destination {
  folders: TreeNode[];
  parent: TreeNode;
  name: string;
  node: TreeNode | undefined;
}

/**
 * How a walk treats a symlink at the end of a path. "follow" and "create" (for a file about to be
 * written) go through it, "link" does so only before a trailing separator, and "name" never does.
 */
type LastName = "follow" | "create" | "link" | "name";

/** Linux's limits. */
const MAX_SYMLINK_HOPS = 40;
const MAX_NAME_LENGTH = 255;
const MAX_PATH_LENGTH = 4095;

/** `\\?\C:\x` is another way to write `C:\x`. */
const DEVICE_PREFIX = /^[\\/]{2}[?.][\\/](?=[a-z]:)/i;

const isFolder = (node: TreeNode) => node.metadata().kind === "directory";

/** A `System` over a tree of nodes. On Windows, the top node's children are the drives. */
export class TreeSystem implements WritableSystem {
  readonly paths: Paths;
  readonly env: Map<string, string>;
  cwd: string;
  protected readonly top: TreeNode;

  constructor(top: TreeNode, paths: Paths, cwd: string, env: Iterable<[string, string]>) {
    this.top = top;
    this.paths = paths;
    this.cwd = paths.native(cwd);
    this.env = new Map(env);
  }

  metadata(path: string): Metadata | undefined {
    const found = this.walk(path, "follow");
    return typeof found === "string" ? undefined : found.node?.metadata();
  }

  linkMetadata(path: string): Metadata | undefined {
    const found = this.walk(path, "link");
    return typeof found === "string" ? undefined : found.node?.metadata();
  }

  read(path: string): Uint8Array {
    const content = this.existing(path, "follow").node.content();
    if (content.kind !== "file") throw new SystemError("EISDIR", path);
    return content.bytes;
  }

  list(path: string): string[] {
    return this.folder(path).childNames().sort(byCodePoint);
  }

  readLink(path: string): string {
    const content = this.existing(path, "link").node.content();
    if (content.kind !== "symlink") throw new SystemError("EINVAL", path);
    return content.target;
  }

  realPath(path: string): string {
    const { folders, node } = this.existing(path, "follow");
    const names = [...folders, node].slice(1).map(({ name }) => name);
    if (this.paths.platform === "linux") return `/${names.join("/")}`;
    return `${names[0]}\\${names.slice(1).join("\\")}`;
  }

  changeDirectory(path: string): void {
    this.folder(path);
    this.cwd = this.realPath(path);
  }

  write(path: string, bytes: Uint8Array): void {
    const { parent, name, node } = this.reach(path, "create");
    if (node && isFolder(node)) throw new SystemError("EISDIR", path);
    this.checkWritable(node ?? parent, name, path);
    parent.put(node?.name ?? name, { kind: "file", bytes });
  }

  makeDirectory(path: string): void {
    this.create(path, { kind: "directory" });
  }

  makeSymlink(path: string, target: string): void {
    if (target === "") throw new SystemError("ENOENT", path);
    this.create(path, { kind: "symlink", target });
  }

  remove(path: string): void {
    const { parent, node } = this.detachable(this.reach(path, "name"), path);
    parent.delete(node.name);
  }

  /** The checks come in the kernel's order, which decides the error where several apply. */
  rename(from: string, to: string): void {
    const [origin, target] = [this.reach(from, "name"), this.reach(to, "name")];
    if (!this.paths.hasOwnName(to)) throw new SystemError("EBUSY", from);
    const source = this.detachable(origin, from);
    const movesFolder = isFolder(source.node);
    if (!movesFolder && this.endsInSeparator(to)) throw new SystemError("ENOTDIR", from);
    if (target.folders.includes(source.node)) throw new SystemError("EINVAL", from);
    if (target.node && target.node !== source.node) {
      if (source.folders.includes(target.node)) throw new SystemError("ENOTEMPTY", from);
      if (movesFolder !== isFolder(target.node)) {
        throw new SystemError(movesFolder ? "ENOTDIR" : "EISDIR", from);
      }
      if (target.node.childNames().length > 0) throw new SystemError("ENOTEMPTY", from);
    }
    this.checkWritable(target.parent, target.name, to);
    const copyInto = snapshot(source.node);
    source.parent.delete(source.node.name);
    copyInto(target.parent, target.name);
  }

  private create(path: string, content: Content): void {
    const { parent, name, node } = this.reach(path, "name");
    if (node) throw new SystemError("EEXIST", path);
    if (content.kind !== "directory" && this.endsInSeparator(path)) {
      throw new SystemError("ENOENT", path);
    }
    this.checkWritable(parent, name, path);
    parent.put(name, content);
  }

  private folder(path: string): TreeNode {
    const { node } = this.existing(path, "follow");
    if (!isFolder(node)) throw new SystemError("ENOTDIR", path);
    return node;
  }

  private detachable(found: Destination, path: string): Destination & { node: TreeNode } {
    const { parent, name, node } = found;
    if (!this.paths.hasOwnName(path)) throw new SystemError("EBUSY", path);
    if (!node) throw new SystemError("ENOENT", path);
    if (!isFolder(node) && this.endsInSeparator(path)) throw new SystemError("ENOTDIR", path);
    for (const changed of [parent, node]) this.checkWritable(changed, name, path);
    return { ...found, node };
  }

  private checkWritable(changed: TreeNode, name: string, path: string): void {
    if (changed.metadata().readOnly) throw new SystemError("EROFS", path);
    const isDrive = this.paths.platform === "windows" && changed === this.top;
    if (!isDrive && this.paths.forbiddenInName.test(name)) throw new SystemError("EINVAL", path);
  }

  private reach(path: string, last: LastName): Destination {
    const found = this.walk(path, last);
    if (typeof found === "string") throw new SystemError(found, path);
    return found;
  }

  private existing(path: string, last: LastName): Destination & { node: TreeNode } {
    const found = this.reach(path, last);
    if (!found.node) throw new SystemError("ENOENT", path);
    return { ...found, node: found.node };
  }

  private endsInSeparator(path: string): boolean {
    return this.paths.isSeparator(path.at(-1));
  }

  /** Linux counts bytes, and Windows counts UTF-16 units. */
  private isLongerThan(limit: number, text: string): boolean {
    if (text.length > limit) return true;
    const mayGrowPast = this.paths.platform === "linux" && text.length * 3 > limit;
    return mayGrowPast && new TextEncoder().encode(text).length > limit;
  }

  /** The names to walk from the top. Windows collapses `..` as text before the disk sees it. */
  private namesFromTop(path: string): string[] {
    const { paths, cwd } = this;
    if (paths.platform === "linux") return paths.names(paths.join(cwd, path));
    const absolute = paths.absolute(path.replace(DEVICE_PREFIX, ""), cwd);
    return [paths.splitRoot(absolute).drive, ...paths.names(absolute)];
  }

  private walk(path: string, last: LastName): Destination | ErrorCode {
    if (path === "" || path.includes("\0")) return "ENOENT";
    if (this.isLongerThan(MAX_PATH_LENGTH, path)) return "ENAMETOOLONG";
    let mustBeFolder = last !== "name" && this.endsInSeparator(path);
    const pending = this.namesFromTop(path).reverse();
    let folders: TreeNode[] = [];
    let current = this.top;
    let hops = 0;

    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (!isFolder(current)) return "ENOTDIR";
      if (this.isLongerThan(MAX_NAME_LENGTH, name)) return "ENAMETOOLONG";
      if (name === ".") continue;
      if (name === "..") {
        current = folders.pop() ?? this.top;
        continue;
      }
      const isLast = pending.length === 0;
      if (isLast && last === "create" && mustBeFolder) return "EISDIR";
      const next = current.child(name);
      if (!next) {
        if (!isLast) return "ENOENT";
        return { folders: [...folders, current], parent: current, name, node: undefined };
      }
      const follows = !isLast || mustBeFolder || last === "follow" || last === "create";
      const link = follows && next.metadata().kind === "symlink" ? next.content() : undefined;
      if (link?.kind !== "symlink") {
        folders.push(current);
        current = next;
        continue;
      }
      if (++hops > MAX_SYMLINK_HOPS) return "ELOOP";
      if (isLast && this.endsInSeparator(link.target)) mustBeFolder = true;
      if (this.paths.splitRoot(link.target).root === "") {
        pending.push(...this.paths.names(link.target).reverse());
      } else {
        pending.push(...this.namesFromTop(link.target).reverse());
        folders = [];
        current = this.top;
      }
    }

    if (mustBeFolder && !isFolder(current)) return "ENOTDIR";
    const name = this.paths.names(path).at(-1) ?? current.name;
    return { folders, parent: folders.at(-1) ?? this.top, name, node: current };
  }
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
