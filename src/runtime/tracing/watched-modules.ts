import { PyDict, type Value } from "../../python/api.ts";

/** `sys.modules`. It notes which names change, so the trace need not compare it at every statement. */
export class WatchedModules extends PyDict {
  readonly touched = new Set<Value>();

  override set(key: Value, value: Value): void {
    this.touched.add(key);
    super.set(key, value);
  }

  override delete(key: Value): boolean {
    this.touched.add(key);
    return super.delete(key);
  }

  override clear(): void {
    for (const key of this.keys()) this.touched.add(key);
    super.clear();
  }
}
