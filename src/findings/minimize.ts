import { applySetup } from "../engine/setup.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Progress } from "./published.ts";

export interface MinimizeOptions {
  /** Called after each try. */
  onProgress?: (progress: Progress) => void;
  /** Cancels the work, which then throws the signal's reason. */
  signal?: AbortSignal;
}

/** The scenario, after its `setup`, without each file, `.pth` line and variable that it can spare. */
export async function minimize(
  scenario: Scenario,
  options: MinimizeOptions = {},
): Promise<Scenario> {
  options.signal?.throwIfAborted();
  const { shrink } = await import("./shrink.ts");
  const tries = shrink(await applySetup(scenario));
  for (;;) {
    const next = await tries.next();
    options.signal?.throwIfAborted();
    if (next.done) return next.value;
    options.onProgress?.(next.value);
  }
}
