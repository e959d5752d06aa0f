import { call, exceptions, nativeFunction, Opaque, PyError } from "../../python/api.ts";
import type { PyException, Value } from "../../python/api.ts";
import type { Process } from "../process.ts";

export function systemExit(args: Value[]): PyError {
  return new PyError(call(exceptions.SystemExit, args) as PyException);
}

const QUITTERS = ["exit", "quit"].map((name) =>
  nativeFunction(`${name}(code?)` as "exit(code?)", (code = null) => {
    throw systemExit([code]);
  }),
);

/** The names that are missing under `-S`. */
export function installSiteBuiltins({ interpreter: { builtins }, config, sys }: Process): void {
  if (!config.options.isolated)
    sys.define({ __interactivehook__: new Opaque("sys.__interactivehook__") });
  builtins.defineFunctions(QUITTERS);
  for (const name of ["help", "copyright", "credits", "license"]) {
    builtins.define({ [name]: new Opaque(name) });
  }
}
