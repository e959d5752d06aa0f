import { equals } from "../protocols/compare.ts";
import { hash, primitiveKey } from "../protocols/hash.ts";
import type { Library } from "./library.ts";
import { dictType, PyObject, setType, type Value } from "./objects.ts";

/** A `dict`, and the namespace of every module and instance. */
export class PyDict extends PyObject {
  /** For a module's namespace: the library that it belongs to. */
  declare library: Library | undefined;
  /** For a namespace: the names whose value, or whose absence, rests on a guess. */
  declare guessedNames: Set<string> | undefined;
  /** For a namespace: whether code that was not run could have defined a name that it lacks. */
  declare mayDefine: ((name: string) => boolean) | undefined;
  /** For a module that was read: whether its `__all__` is written out, and so is complete. */
  declare spellsOutAll: (() => boolean) | undefined;
  /** Keyed by one representative of each group of equal keys. */
  private map = new Map<Value, Value>();
  /** Keys that differ from their representative, as `True` and `1.0` do from `1`. */
  private spellings: Map<Value, Value> | undefined;
  /** The representatives that are compared by `__eq__`, by hash. */
  private buckets: Map<number, Value[]> | undefined;

  constructor(entries?: Iterable<readonly [Value, Value]>, type = dictType) {
    super(type);
    if (entries) for (const [key, value] of entries) this.set(key, value);
  }

  get size(): number {
    return this.map.size;
  }

  private representative(key: Value, adding = false): Value {
    if (typeof key === "string" || typeof key === "number") return key;
    const primitive = primitiveKey(key);
    if (primitive !== undefined) return primitive;
    const code = hash(key);
    const bucket = this.buckets?.get(code);
    const found = bucket?.find((other) => other === key || equals(other, key));
    if (found !== undefined || !adding) return found ?? key;
    if (bucket) bucket.push(key);
    else (this.buckets ??= new Map()).set(code, [key]);
    return key;
  }

  get(key: Value): Value | undefined {
    return this.map.get(typeof key === "string" ? key : this.representative(key));
  }

  has(key: Value): boolean {
    return this.map.has(typeof key === "string" ? key : this.representative(key));
  }

  set(key: Value, value: Value): void {
    if (typeof key === "string") return void this.map.set(key, value);
    const representative = this.representative(key, true);
    if (representative !== key && !this.map.has(representative)) {
      (this.spellings ??= new Map()).set(representative, key);
    }
    this.map.set(representative, value);
  }

  delete(key: Value): boolean {
    const representative = this.representative(key);
    this.spellings?.delete(representative);
    if (this.buckets && representative instanceof PyObject) {
      const bucket = this.buckets.get(hash(key));
      if (bucket?.includes(representative)) bucket.splice(bucket.indexOf(representative), 1);
    }
    return this.map.delete(representative);
  }

  clear(): void {
    this.map.clear();
    this.spellings = this.buckets = undefined;
  }

  copy(): PyDict {
    if (this.spellings || this.buckets) return new PyDict(this.entries());
    const copy = new PyDict();
    copy.map = new Map(this.map);
    return copy;
  }

  *keys(): IterableIterator<Value> {
    for (const key of this.map.keys()) yield this.spellings?.get(key) ?? key;
  }

  values(): IterableIterator<Value> {
    return this.map.values();
  }

  *entries(): IterableIterator<[Value, Value]> {
    for (const [key, value] of this.map) yield [this.spellings?.get(key) ?? key, value];
  }
}

/** A `set`, or a `frozenset` when made with that type. */
export class PySet extends PyObject {
  /** The members are its keys, in the order that they were added. */
  members = new PyDict();

  constructor(items: Iterable<Value> = [], type = setType) {
    super(type);
    for (const item of items) this.members.set(item, null);
  }
}
