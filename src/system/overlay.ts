import { contentAt } from "./files.ts";
import type { Paths } from "./paths.ts";
import type { Content, Metadata, System } from "./system.ts";
import { TreeSystem, type TreeNode } from "./tree-system.ts";

/** One path's difference. A folder that came or went has one for each path in it. */
export interface ContentChange {
  /** Absolute, with "/". */
  path: string;
  before: Content | undefined;
  after: Content | undefined;
}

const WRITABLE_FOLDER: Metadata = { kind: "directory", size: 0, readOnly: false };

class OverlayNode implements TreeNode {
  readonly name: string;
  private readonly path: string;
  private readonly paths: Paths;
  private readonly info: Metadata;
  /** The layers that hold this path, the winner first. Empty for what the overlay itself wrote. */
  private readonly layers: System[];
  private written: Content | undefined;
  /** Children seen so far, by folded name; `undefined` is a known miss or a deletion. */
  private readonly seen = new Map<string, OverlayNode | undefined>();
  /** What lay below before each child was first written or deleted. */
  private originals: Map<string, OverlayNode | undefined> | undefined;

  constructor(name: string, path: string, paths: Paths, info: Metadata, layers: System[]) {
    this.name = name;
    this.path = path;
    this.paths = paths;
    this.info = info;
    this.layers = layers;
  }

  metadata(): Metadata {
    return this.info;
  }

  content(): Content {
    const [winner] = this.layers;
    return this.written ?? (winner && contentAt(winner, this.path)) ?? { kind: "directory" };
  }

  child(name: string): OverlayNode | undefined {
    const key = this.paths.foldCase(name);
    if (!this.seen.has(key)) this.seen.set(key, this.childBelow(name));
    return this.seen.get(key);
  }

  childNames(): string[] {
    const names = this.namesBelow();
    for (const key of this.originals?.keys() ?? []) {
      const child = this.seen.get(key);
      if (child) names.set(key, child.name);
      else names.delete(key);
    }
    return [...names.values()];
  }

  put(name: string, content: Content): OverlayNode {
    const size = content.kind === "file" ? content.bytes.length : 0;
    const info = { kind: content.kind, size, readOnly: false };
    const child = new OverlayNode(name, this.pathOf(name), this.paths, info, []);
    child.written = content;
    this.replace(name, child);
    return child;
  }

  delete(name: string): void {
    this.replace(name, undefined);
  }

  *changes(): Generator<ContentChange> {
    for (const [key, child] of [...this.seen]) {
      if (this.originals?.has(key)) yield* OverlayNode.compare(this.originals.get(key), child);
      else if (child) yield* child.changes();
    }
  }

  private static *compare(before?: OverlayNode, after?: OverlayNode): Generator<ContentChange> {
    if (before && after && before.name !== after.name) {
      yield* OverlayNode.compare(before, undefined);
      yield* OverlayNode.compare(undefined, after);
      return;
    }
    const node = after ?? before;
    if (!node) return;
    const path = node.paths.portable(node.path);
    const change = { path, before: before?.content(), after: after?.content() };
    const own = sameContent(change.before, change.after) ? [] : [change];
    const names = new Map([...(before?.namesBelow() ?? [])]);
    for (const name of after?.childNames() ?? []) names.set(node.paths.foldCase(name), name);

    // A folder is made before what it holds, and removed or replaced after it.
    const isFolder = change.after?.kind === "directory";
    if (isFolder) yield* own;
    for (const name of names.values()) {
      yield* OverlayNode.compare(before?.childBelow(name), after?.child(name));
    }
    if (!isFolder) yield* own;
  }

  private replace(name: string, child: OverlayNode | undefined): void {
    const key = this.paths.foldCase(name);
    this.originals ??= new Map();
    if (!this.originals.has(key)) this.originals.set(key, this.child(name));
    this.seen.set(key, child);
  }

  private pathOf(name: string): string {
    // The top of a Windows tree has no path: its children are the drives.
    return this.path === "" ? `${name}\\` : this.paths.join(this.path, name);
  }

  private namesBelow(): Map<string, string> {
    const names = new Map<string, string>();
    if (this.info.kind !== "directory") return names;
    for (const layer of this.layers.toReversed()) {
      for (const name of layer.list(this.path)) names.set(this.paths.foldCase(name), name);
    }
    return names;
  }

  private childBelow(name: string): OverlayNode | undefined {
    if (this.info.kind !== "directory") return undefined;
    const path = this.pathOf(name);
    const layers: System[] = [];
    let info: Metadata | undefined;
    for (const layer of this.layers) {
      const found = layer.linkMetadata(path);
      if (!found || (info && found.kind !== "directory")) continue;
      layers.push(layer);
      info = found;
      if (found.kind !== "directory") break;
    }
    if (!info) return undefined;
    const spelt = this.spelling(name);
    return new OverlayNode(spelt, this.pathOf(spelt), this.paths, info, layers);
  }

  private spelling(name: string): string {
    if (this.paths.platform === "linux") return name;
    if (this.path === "") return name.toUpperCase();
    return this.namesBelow().get(this.paths.foldCase(name)) ?? name;
  }
}

function sameContent(left: Content | undefined, right: Content | undefined): boolean {
  if (left?.kind === "symlink" && right?.kind === "symlink") return left.target === right.target;
  if (left?.kind !== "file" || right?.kind !== "file") return left?.kind === right?.kind;
  const { bytes } = right;
  return left.bytes.length === bytes.length && left.bytes.every((byte, at) => byte === bytes[at]);
}

/**
 * A copy-on-write view of `base`, with read-only `mounts` beneath it; folders merge. It starts from
 * the base's directory and variables. It remembers what it has seen, so it is good only for as long
 * as nothing below it changes.
 */
export class Overlay extends TreeSystem {
  private readonly root: OverlayNode;

  constructor(base: System, ...mounts: System[]) {
    const { paths } = base;
    const topPath = paths.platform === "linux" ? "/" : "";
    const root = new OverlayNode("", topPath, paths, WRITABLE_FOLDER, [base, ...mounts]);
    super(root, paths, base.cwd, base.env);
    this.root = root;
  }

  /** What was written, in an order that can be applied; reversed, it can be undone. */
  changes(): ContentChange[] {
    return [...this.root.changes()];
  }
}
