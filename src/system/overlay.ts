import { byCodePoint, type Paths } from "./paths.ts";
import type { Content, FileKind, FileInfo, System, WritableSystem } from "./system.ts";
import { TreeSystem } from "./tree-system.ts";
import {
  spellingsOf,
  SystemNode,
  WRITABLE_FOLDER,
  type ReadableNode,
  type TreeNode,
} from "./tree.ts";

/** One path's difference. A folder that came or went has one for each path in it. */
export interface ContentChange {
  /** Absolute, with "/". */
  path: string;
  before: Content | undefined;
  after: Content | undefined;
}

/** What the overlay itself wrote, which hides all that lies below. */
function writtenNode(name: string, content: Content): ReadableNode {
  const size = content.kind === "file" ? content.bytes.length : 0;
  return {
    name,
    kind: content.kind,
    metadata: () => ({ kind: content.kind, size, readOnly: false }),
    content: () => content,
    child: () => undefined,
    childNames: () => [],
  };
}

/** The nodes that the layers have at one path, the winner first. */
type Layers = [ReadableNode, ...ReadableNode[]];

class OverlayNode implements TreeNode {
  readonly name: string;
  readonly kind: FileKind;
  private info: FileInfo | undefined;
  /** Reading a file copies it, so that is done once. */
  private read: Content | undefined;
  /** Children seen so far, by folded name; `null` is a known miss or a deletion. */
  private seen: Map<string, OverlayNode | null> | undefined;
  /** What lay below before each child was first written or deleted. */
  private originals: Map<string, OverlayNode | undefined> | undefined;
  private names: readonly string[] | undefined;

  constructor(
    private readonly parent: OverlayNode | undefined,
    private readonly paths: Paths,
    private readonly layers: Layers,
  ) {
    const [{ name, kind }] = layers;
    const isDrive = paths.platform === "windows" && parent && !parent.parent;
    this.name = isDrive ? name.toUpperCase() : name;
    this.kind = kind;
  }

  metadata(): FileInfo {
    return (this.info ??= this.parent ? this.layers[0].metadata() : WRITABLE_FOLDER);
  }

  content(atMost?: number): Content {
    if (atMost !== undefined) return this.layers[0].content(atMost);
    return (this.read ??= this.layers[0].content());
  }

  child(name: string): OverlayNode | undefined {
    const key = this.paths.foldCase(name);
    this.seen ??= new Map();
    let child = this.seen.get(key);
    if (child === undefined) this.seen.set(key, (child = this.childBelow(name) ?? null));
    return child ?? undefined;
  }

  childNames(): readonly string[] {
    this.names ??= this.originals ? this.namesAsWritten().sort(byCodePoint) : this.namesBelow();
    return this.names;
  }

  put(name: string, content: Content): OverlayNode {
    const child = new OverlayNode(this, this.paths, [writtenNode(name, content)]);
    this.replace(name, child);
    return child;
  }

  delete(name: string): void {
    this.replace(name, null);
  }

  *changes(): Generator<ContentChange> {
    for (const [key, child] of [...(this.seen ?? [])]) {
      const isWritten = this.originals?.has(key);
      if (isWritten) yield* OverlayNode.compare(this.originals?.get(key), child ?? undefined);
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
    const change = { path: node.path, before: before?.content(), after: after?.content() };
    const own = sameContent(change.before, change.after) ? [] : [change];
    const names = [...(before?.namesBelow() ?? []), ...(after?.namesAsWritten() ?? [])];

    // A folder is made before what it holds, and removed or replaced after it.
    const isFolder = change.after?.kind === "directory";
    if (isFolder) yield* own;
    for (const name of spellingsOf(node.paths, names).values()) {
      yield* OverlayNode.compare(before?.childBelow(name), after?.child(name));
    }
    if (!isFolder) yield* own;
  }

  /** With "/". The top of a Windows tree has no path: its children are the drives. */
  private get path(): string {
    const { parent, name } = this;
    if (!parent) return this.paths.platform === "linux" ? "/" : "";
    const above = parent.path;
    if (above === "") return `${this.paths.portable(name)}/`;
    return above.endsWith("/") ? above + name : `${above}/${name}`;
  }

  private replace(name: string, child: OverlayNode | null): void {
    const key = this.paths.foldCase(name);
    this.originals ??= new Map();
    if (!this.originals.has(key)) this.originals.set(key, this.child(name));
    this.seen?.set(key, child);
    this.names = undefined;
  }

  /** Those from below, and then the new ones in the order of their writing. */
  private namesAsWritten(): string[] {
    const names = spellingsOf(this.paths, this.namesBelow());
    for (const key of this.originals?.keys() ?? []) {
      const child = this.seen?.get(key);
      if (child) names.set(key, child.name);
      else names.delete(key);
    }
    return [...names.values()];
  }

  private namesBelow(): readonly string[] {
    if (this.kind !== "directory") return [];
    if (this.layers.length === 1) return this.layers[0].childNames();
    const names = this.layers.toReversed().flatMap((layer) => layer.childNames());
    return [...spellingsOf(this.paths, names).values()].sort(byCodePoint);
  }

  private childBelow(name: string): OverlayNode | undefined {
    if (this.kind !== "directory") return undefined;
    let layers: Layers | undefined;
    for (const layer of this.layers) {
      const found = layer.child(name);
      if (!found) continue;
      if (!layers) layers = [found];
      else if (found.kind === "directory") layers.push(found);
      if (layers[0].kind !== "directory") break;
    }
    return layers && new OverlayNode(this, this.paths, layers);
  }
}

function topOf(system: System): ReadableNode {
  return system instanceof TreeSystem ? system.top : SystemNode.topOf(system);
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
  declare readonly top: OverlayNode;

  constructor(base: System, ...mounts: System[]) {
    const top = new OverlayNode(undefined, base.paths, [topOf(base), ...mounts.map(topOf)]);
    super(top, base.paths, base.cwd, base.env);
    for (const path of base.hidden ?? []) this.hidden.add(path);
  }

  /** What was written, in an order that can be applied; reversed, it can be undone. */
  changes(): ContentChange[] {
    return [...this.top.changes()];
  }
}

export function applyChanges(system: WritableSystem, changes: ContentChange[]): void {
  for (const { path, before, after } of changes) {
    if (before) system.remove(path);
    if (after?.kind === "file") system.write(path, after.bytes);
    if (after?.kind === "symlink") system.makeSymlink(path, after.target);
    if (after?.kind === "directory") system.makeDirectory(path);
  }
}
