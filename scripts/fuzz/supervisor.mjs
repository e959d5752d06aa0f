import { fork } from "node:child_process";

const HEAP_MEGABYTES = 512;

/** Runs inputs in a process of their own, so that a hang or a full heap is one more fault. */
export class Supervisor {
  #bundle;
  #patience;
  #child;

  /** `patience` is the seconds after which an input counts as a hang. */
  constructor(bundle, patience) {
    this.#bundle = bundle;
    this.#patience = patience;
  }

  /** The same name always gives the same input. */
  try(target, name) {
    const child = (this.#child ??= fork(new URL("worker.mjs", import.meta.url), [this.#bundle], {
      execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    }));
    return new Promise((resolve) => {
      let input;
      let errors = "";
      const finish = (outcome) => {
        clearTimeout(timer);
        child.removeAllListeners("message").removeAllListeners("close");
        child.stderr.removeAllListeners("data");
        resolve({ input, ...outcome });
      };
      const abandon = (fault) => {
        finish({ fault });
        this.stop();
      };
      const timer = setTimeout(() => abandon("it hangs"), this.#patience * 1000);
      child.stderr.on("data", (chunk) => (errors += chunk));
      child.on("close", () => abandon(`it dies: ${/.*error.*/i.exec(errors)?.[0] ?? errors}`));
      child.on("message", (message) => {
        if (message.outcome) finish(message.outcome);
        else input = message.input;
      });
      child.send({ target, name });
    });
  }

  stop() {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }
}
