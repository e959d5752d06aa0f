import { nativeFunctions, type PyModule, type Functions } from "../../python/api.ts";
import type { Process } from "../process.ts";

/**
 * A standard module `NAME` is modelled by any of these files in `src/runtime/stdlib/`:
 *
 * - `NAME.eager.ts` is in the first download, and fills the module as soon as it is made. It must
 *   be cheap, and must itself leave out what the version lacks.
 * - `NAME.model.ts`, then `NAME.py`, are downloaded and run on the first use of an attribute. They
 *   share one namespace, of which programs see only the names that the real module has.
 *
 * Either kind of TypeScript file has a `NativeModel` as its default export. An `import` in a `.py`
 * model goes straight to the library's module, and leaves no trace. So a model under a name that
 * CPython lacks, such as `_model_paths.py`, is a helper that only other models can reach.
 */
export type NativeModel = (module: PyModule, process: Process) => void;

/** A model that holds nothing but functions. */
export function functionsModel<Signature extends string>(
  bodies: Functions<Signature>,
): NativeModel {
  const functions = nativeFunctions(bodies);
  return (module) => void module.defineFunctions(functions);
}

/** A dict in a model: numbers that a large library gets in place of enum members, which are slow to make. */
export const PLAIN_VALUES = "_model_plain_values";
