import { attempt, contentAt } from "./files.ts";
import type { Paths } from "./paths.ts";
import { SystemError, type Content, type FileKind, type FileInfo, type System } from "./system.ts";

/** One file, folder or symlink of a tree. It knows nothing of paths. */
export interface ReadableNode {
  readonly name: string;
  readonly kind: FileKind;
  metadata(): FileInfo;
  /** `atMost` is as for `System.read`. */
  content(atMost?: number): Content;
  child(name: string): ReadableNode | undefined;
  /** In code-point order. A node keeps them, since one folder is listed again and again. */
  childNames(): readonly string[];
}

export interface TreeNode extends ReadableNode {
  child(name: string): TreeNode | undefined;
  /** Adds a child, or replaces one with all that it holds. */
  put(name: string, content: Content): TreeNode;
  delete(name: string): void;
}

/** Each name by its folded form. */
export function spellingsOf(paths: Paths, names: readonly string[]): Map<string, string> {
  return new Map(names.map((name) => [paths.foldCase(name), name]));
}

export const WRITABLE_FOLDER: FileInfo = { kind: "directory", size: 0, readOnly: false };

const PLAIN_NAME = /^[\w.-]+$/;
const MODULE_FILE = /^[\w.-]+\.(?:so|pyd|py|pyc)$/;

/** Any `System`, seen as a tree. It is asked only by real paths. */
export class SystemNode implements ReadableNode {
  readonly kind: FileKind;
  /** On Windows, each child's name by its folded form. */
  private spellings: Map<string, string> | undefined;

  /** The folder's names in lower case, or the reason why it cannot be listed. */
  private listing: Set<string> | SystemError | undefined;

  private constructor(
    private readonly system: System,
    readonly name: string,
    private readonly path: string,
    private readonly info: FileInfo,
  ) {
    this.kind = info.kind;
  }

  /** The top of a Windows tree has no path: its children are the drives. */
  static topOf(system: System): SystemNode {
    const path = system.paths.platform === "linux" ? "/" : "";
    return new SystemNode(system, "", path, WRITABLE_FOLDER);
  }

  metadata(): FileInfo {
    return this.info;
  }

  content(atMost?: number): Content {
    if (this.kind === "special") throw new SystemError("EACCES", this.path);
    if (this.kind === "file") return { kind: "file", bytes: this.system.read(this.path, atMost) };
    return contentAt(this.system, this.path, this.kind) ?? { kind: "directory" };
  }

  child(name: string): SystemNode | undefined {
    const info = this.surelyLacks(name) ? undefined : this.system.linkMetadata(this.pathOf(name));
    if (!info) return undefined;
    const spelt = this.spelling(name);
    return new SystemNode(this.system, spelt, this.pathOf(spelt), info);
  }

  childNames(): readonly string[] {
    return this.system.list(this.path);
  }

  /** An import probes for each suffix in turn, and one listing answers all the misses. */
  private surelyLacks(name: string): boolean {
    if (!(this.listing ? PLAIN_NAME : MODULE_FILE).test(name)) return false;
    this.listing ??= attempt(() => new Set(this.childNames().map((one) => one.toLowerCase())));
    return this.listing instanceof Set && !this.listing.has(name.toLowerCase());
  }

  private pathOf(name: string): string {
    return this.path === "" ? `${name}\\` : this.system.paths.join(this.path, name);
  }

  private spelling(name: string): string {
    const { paths } = this.system;
    if (!paths.ignoresCase) return name;
    if (this.path === "") return name.toUpperCase();
    this.spellings ??= spellingsOf(paths, this.childNames());
    return this.spellings.get(paths.foldCase(name)) ?? name;
  }
}
