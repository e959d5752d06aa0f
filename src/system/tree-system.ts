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

/** Linux's limits. */
const MAX_SYMLINK_HOPS = 40;
const MAX_NAME_LENGTH = 255;
const MAX_PATH_LENGTH = 4095;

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
    const found = this.walk(path, true);
    return typeof found === "string" ? undefined : found.node?.metadata();
  }

  linkMetadata(path: string): Metadata | undefined {
    const found = this.walk(path, false);
    return typeof found === "string" ? undefined : found.node?.metadata();
  }

  read(path: string): Uint8Array {
    const content = this.existing(path, true).node.content();
    if (content.kind !== "file") throw new SystemError("EISDIR", path);
    return content.bytes;
  }

  list(path: string): string[] {
    return this.folder(path).childNames().sort(byCodePoint);
  }

  readLink(path: string): string {
    const content = this.existing(path, false).node.content();
    if (content.kind !== "symlink") throw new SystemError("EINVAL", path);
    return content.target;
  }

  realPath(path: string): string {
    const { folders, node } = this.existing(path, true);
    const names = [...folders, node].slice(1).map(({ name }) => name);
    if (this.paths.platform === "linux") return `/${names.join("/")}`;
    return `${names[0]}\\${names.slice(1).join("\\")}`;
  }

  changeDirectory(path: string): void {
    this.folder(path);
    this.cwd = this.realPath(path);
  }

  write(path: string, bytes: Uint8Array): void {
    const { parent, name, node } = this.writable(path, true);
    const namesFolder = node ? isFolder(node) : this.paths.isSeparator(path.at(-1));
    if (namesFolder) throw new SystemError("EISDIR", path);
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
    const { parent, node } = this.detachable(path);
    parent.delete(node.name);
  }

  rename(from: string, to: string): void {
    const source = this.detachable(from);
    const target = this.writable(to, false);
    if (target.folders.includes(source.node)) throw new SystemError("EINVAL", from);
    if (target.node && target.node !== source.node) {
      if (isFolder(source.node) !== isFolder(target.node)) {
        throw new SystemError(isFolder(target.node) ? "EISDIR" : "ENOTDIR", from);
      }
      if (target.node.childNames().length > 0) throw new SystemError("ENOTEMPTY", from);
    }
    const copyInto = snapshot(source.node);
    source.parent.delete(source.node.name);
    copyInto(target.parent, target.name);
  }

  private create(path: string, content: Content): void {
    if (this.linkMetadata(path)) throw new SystemError("EEXIST", path);
    const { parent, name } = this.writable(path, false);
    parent.put(name, content);
  }

  private folder(path: string): TreeNode {
    const { node } = this.existing(path, true);
    if (!isFolder(node)) throw new SystemError("ENOTDIR", path);
    return node;
  }

  private detachable(path: string): Destination & { node: TreeNode } {
    const found = this.existing(path, false);
    if (found.node === this.top) throw new SystemError("EBUSY", path);
    if (found.node.metadata().readOnly) throw new SystemError("EROFS", path);
    return found;
  }

  private writable(path: string, follow: boolean): Destination {
    const found = this.walk(path, follow);
    if (typeof found === "string") throw new SystemError(found, path);
    if ((found.node ?? found.parent).metadata().readOnly) throw new SystemError("EROFS", path);
    return found;
  }

  private existing(path: string, follow: boolean): Destination & { node: TreeNode } {
    const found = this.walk(path, follow);
    if (typeof found === "string") throw new SystemError(found, path);
    if (!found.node) throw new SystemError("ENOENT", path);
    return { ...found, node: found.node };
  }

  /** The names to walk from the top. Windows collapses `..` as text before the disk sees it. */
  private namesFromTop(path: string): string[] {
    const { paths, cwd } = this;
    if (paths.platform === "linux") return paths.names(paths.join(cwd, path));
    const absolute = paths.absolute(path, cwd);
    return [paths.splitRoot(absolute).drive, ...paths.names(absolute)];
  }

  private walk(path: string, followLast: boolean): Destination | ErrorCode {
    if (path === "" || path.includes("\0")) return "ENOENT";
    if (path.length > MAX_PATH_LENGTH) return "ENAMETOOLONG";
    let mustBeFolder = this.paths.isSeparator(path.at(-1));
    const pending = this.namesFromTop(path).reverse();
    let folders: TreeNode[] = [];
    let current = this.top;
    let hops = 0;

    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (!isFolder(current)) return "ENOTDIR";
      if (name.length > MAX_NAME_LENGTH) return "ENAMETOOLONG";
      if (name === ".") continue;
      if (name === "..") {
        current = folders.pop() ?? this.top;
        continue;
      }
      const isLast = pending.length === 0;
      const next = current.child(name);
      if (!next) {
        if (!isLast) return "ENOENT";
        return { folders: [...folders, current], parent: current, name, node: undefined };
      }
      const follows = !isLast || followLast || mustBeFolder;
      const link = follows && next.metadata().kind === "symlink" ? next.content() : undefined;
      if (link?.kind !== "symlink") {
        folders.push(current);
        current = next;
        continue;
      }
      if (++hops > MAX_SYMLINK_HOPS) return "ELOOP";
      if (isLast && this.paths.isSeparator(link.target.at(-1))) mustBeFolder = true;
      if (this.paths.splitRoot(link.target).root === "") {
        pending.push(...this.paths.names(link.target).reverse());
      } else {
        pending.push(...this.namesFromTop(link.target).reverse());
        folders = [];
        current = this.top;
      }
    }

    if (mustBeFolder && !isFolder(current)) return "ENOTDIR";
    const name = this.paths.basename(path) || current.name;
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
