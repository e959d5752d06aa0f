import type { Run } from "../../trace/run.ts";
import { messageOf } from "../errors.ts";
import type { Engine } from "./engine.ts";

/** Keeps the latest run. Edits made during a run are covered by one more run, not by one each. */
export class Runner {
  run = $state.raw<Run>();
  /** Why the latest attempt gave no run. */
  failure = $state.raw<string>();
  busy = $state.raw(false);
  /** While this is set, nothing is run and no run arrives. */
  isHeld = false;

  private readonly engine: Engine;
  private readonly onRun: (run: Run | undefined) => void;
  private outdated = false;

  constructor(engine: Engine, onRun: (run: Run | undefined) => void) {
    this.engine = engine;
    this.onRun = onRun;
  }

  /** Forgets the run of a scenario that has been closed. */
  clear(): void {
    this.run = this.failure = undefined;
  }

  async rerun(): Promise<void> {
    if (this.isHeld) return;
    this.outdated = true;
    if (this.busy) return;
    this.busy = true;
    let result: Run | string = "";
    while (this.outdated) {
      this.outdated = false;
      result = await this.engine.ask("run").catch(messageOf);
    }
    this.busy = false;
    if (this.isHeld) return;
    this.run = typeof result === "string" ? undefined : result;
    this.failure = typeof result === "string" ? result : undefined;
    this.onRun(this.run);
  }
}
