const LONGEST_WAIT_MS = 200;

let early: Worker | undefined;

/** Starts the worker that the next `spawn` will hand out, and waits briefly until it listens. */
export function spawnEarly(): Promise<unknown> {
  const worker = spawn();
  early = worker;
  worker.onerror = () => {
    worker.terminate();
    early = undefined;
  };
  return new Promise((resolve) => {
    worker.onmessage = resolve;
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

export function spawn(): Worker {
  const worker = early ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  early = undefined;
  return worker;
}
