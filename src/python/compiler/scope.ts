import type { PyCode } from "../run/frame.ts";

/** Where a variable lives. `namespace` is the mapping of a module or a class body. */
export type Storage =
  { kind: "global" | "namespace" } | { kind: "local" | "free" | "classFree"; index: number };

/** An `inline` scope, such as a comprehension from 3.12, borrows the frame around it. */
type ScopeKind = "module" | "class" | "function" | "inline";

/**
 * Collects names while code is emitted. `resolve` is right only once the whole module has been
 * seen, since a later assignment can make a name local.
 */
export class Scope {
  readonly used = new Set<string>();
  readonly bound = new Set<string>();
  readonly parameters = new Set<string>();
  readonly imported = new Set<string>();
  readonly declared = new Map<string, "global" | "nonlocal">();
  readonly ownCells = new Map<string, number>();
  private readonly capturedCells = new Map<string, number>();
  /** What messages call this scope, if it is a comprehension. */
  comprehension: string | undefined;

  constructor(
    readonly kind: ScopeKind,
    readonly code: PyCode,
    readonly parent?: Scope,
    readonly className: string | undefined = parent?.className,
  ) {}

  /** The scope that owns the frame. */
  get owner(): Scope {
    return this.kind === "inline" && this.parent ? this.parent.owner : this;
  }

  /** Private names: `__x` becomes `_Class__x`. */
  mangle(name: string): string {
    const owner = this.className?.replace(/^_+/, "");
    const isPrivate = name.startsWith("__") && !name.endsWith("__") && !name.includes(".");
    return owner && isPrivate ? `_${owner}${name}` : name;
  }

  bind(name: string): void {
    if (this.declared.has(name)) return;
    this.bound.add(name);
    if (this.kind === "function" || this.kind === "inline") this.ownCell(name);
  }

  private ownCell(name: string): number {
    const index = this.ownCells.get(name) ?? this.code.variables.push(name) - 1;
    this.ownCells.set(name, index);
    if (this.kind === "inline") this.code.inlined.add(index);
    return index;
  }

  /** The cell of this frame through which a nested scope reaches a name. */
  private cellForNested(name: string): number | undefined {
    if (this.kind === "class")
      return name === "__class__" ? this.ownCell(name) : this.capture(name);
    if (this.declared.get(name) === "global") return undefined;
    return this.ownCells.get(name) ?? this.capture(name);
  }

  /** The cell of this frame that holds a variable of an enclosing function. */
  capture(name: string): number | undefined {
    const outerIndex = this.parent?.cellForNested(name);
    if (outerIndex === undefined || this.kind === "inline") return outerIndex;
    let index = this.capturedCells.get(name);
    if (index === undefined) {
      index = this.code.variables.push(name) - 1;
      this.capturedCells.set(name, index);
      this.code.free.push({ index, outerIndex });
    }
    return index;
  }

  resolve(name: string): Storage {
    if (this.declared.get(name) === "global") return { kind: "global" };
    const hasNamespace = this.kind === "module" || this.kind === "class";
    if (this.bound.has(name)) {
      return hasNamespace ? { kind: "namespace" } : { kind: "local", index: this.ownCell(name) };
    }
    if (this.kind === "inline" && this.parent) return this.parent.resolve(name);
    const index = this.capture(name);
    if (index === undefined) return { kind: hasNamespace ? "namespace" : "global" };
    return { kind: hasNamespace ? "classFree" : "free", index };
  }
}
