let early: Worker | undefined;

/** Starts the worker that the next `spawn` will hand out. */
export function spawnEarly(): void {
  early = spawn();
  early.onerror = () => (early = undefined);
}

export function spawn(): Worker {
  const worker = early ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  early = undefined;
  return worker;
}
