// Machine code can add names to a library's other modules. These are the signs that it does.
import { asStr, type PyModule } from "../../python/api.ts";
import { attempt, hasFile, isFile, listIfAny, readTextIfAny } from "../../system/files.ts";
import { SystemError } from "../../system/system.ts";
import type { Process } from "../process.ts";
import { peek, peekStrings } from "../values.ts";

const DECLARATION = /^(?:(?:def|class) +(\w+)|(\w+) *[:=])/gm;
const MOST_BYTES_SEARCHED = 2_000_000;

/** Whether a module that seems to lack a name may have been given it by its library's machine code. */
export function mayBeFilledIn(process: Process, module: PyModule, name: string): boolean {
  if (name.startsWith("__") || process.interpreter.guessCount === 0) return false;
  const folder = peekStrings(peek(module, "__path__"))?.[0];
  if (folder !== undefined) {
    return stubDeclares(process, process.system.paths.join(folder, "__init__.pyi"), name);
  }
  const file = asStr(peek(module, "__file__"));
  const compiled = file ? process.libraries.of(file)?.compiledFiles : undefined;
  if (!compiled?.length) return false;
  const strings = [`\0${asStr(peek(module, "__name__"))}\0`, `${name}\0`];
  return (
    stubDeclares(process, `${file}i`, name) ||
    compiled.some((path) => holdsStrings(process, path, strings))
  );
}

/** Whether a package whose library has loaded machine code holds nothing but a stub for a submodule. */
export function hasOnlyStub(
  { system, libraries }: Process,
  parent: PyModule,
  tail: string,
): boolean {
  const folder = parent.dict.library && peekStrings(peek(parent, "__path__"))?.[0];
  if (!folder) return false;
  // The search needs this answer anyway, and it settles most cases.
  if (hasFile(system, folder, `${tail}.py`)) return false;
  const stub = system.paths.join(folder, `${tail}.pyi`);
  if (!isFile(system, stub) || !libraries.of(stub)?.compiledFiles.length) return false;
  const start = `${tail}.`;
  const namesakes = listIfAny(system, folder).filter(
    (file) => file === tail || file.startsWith(start),
  );
  return namesakes.length === 1;
}

function stubDeclares({ system, libraries }: Process, stub: string, name: string): boolean {
  const text = readTextIfAny(system, stub);
  if (!text?.includes(name) || !libraries.of(stub)?.compiledFiles.length) return false;
  return [...text.matchAll(DECLARATION)].some((found) => (found[1] ?? found[2]) === name);
}

function holdsStrings({ system }: Process, path: string, strings: string[]): boolean {
  const bytes = attempt(() => system.read(path, MOST_BYTES_SEARCHED));
  if (bytes instanceof SystemError) return false;
  const text = new TextDecoder("latin1").decode(bytes);
  return strings.every((one) => text.includes(one));
}
