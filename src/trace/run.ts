import type { Gap, Step } from "./step.ts";

/** What a command did, as seen from outside and at its exit. */
export interface Outcome {
  exitCode: number;
  stdout: string;
  stderr: string;
  sysPath: string[];
  /** Each finder's class name. */
  metaPath: string[];
  /** Each module's `__file__` and `__path__`. */
  modules: Record<string, { file: string | null; path: string[] | null }>;
}

/** A library that is only partly known does not make the answer about imports less sure. */
export const isApproximate = (gaps: readonly Gap[]) => gaps.some(({ library }) => !library);

/** The sentence for a gap's `assumedNames`, if it has any. */
export function assumedNamesOf({ library, assumedNames }: Gap): string | undefined {
  if (!assumedNames) return undefined;
  return `Code of ${library} that was not run is assumed to define ${assumedNames.join(", ")}. If it does not, real Python fails there.`;
}

export interface Run extends Outcome {
  steps: Step[];
  /** Empty means that nothing was assumed. */
  gaps: Gap[];
}
