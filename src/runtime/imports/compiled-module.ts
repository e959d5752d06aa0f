import { PyModule, type Library, type Value } from "../../python/api.ts";
import { listIfAny } from "../../system/files.ts";
import { tailOf } from "../../util/module-name.ts";
import type { Process } from "../process.ts";
import { peek, peekStrings } from "../values.ts";

/** Machine code that cannot be run here, and so may define any name. */
export class CompiledModule extends PyModule {
  constructor(
    readonly name: string,
    library: Library | undefined,
  ) {
    super(name);
    this.dict.library = library;
    this.dict.mayDefine = () => true;
  }
}

/** Machine code can put submodules into `sys.modules` as it loads, as pybind11's does. */
export function assumeCompiledSubmodule(process: Process, parentName: string, name: string): void {
  const { modules } = process;
  const parent = modules.get(parentName);
  if (!(parent instanceof CompiledModule) || parent.dict.has("__path__") || modules.has(name))
    return;
  const message = `${parentName} is machine code. It was assumed to create its submodule ${name}.`;
  assumeSubmodule(process, parent, new CompiledModule(name, parent.dict.library), message);
}

/** A submodule of which a library ships only a stub is one that its machine code provides. */
export function assumeFromStub(process: Process, parent: Value | undefined, name: string) {
  const { system, libraries } = process;
  const folder = peekStrings(peek(parent, "__path__"))?.[0];
  if (!(parent instanceof PyModule) || !parent.dict.library || folder === undefined) return;
  const files = listIfAny(system, folder).filter((file) => file.startsWith(`${tailOf(name)}.`));
  const stub = system.paths.join(folder, files.join());
  const library = files.length === 1 && stub.endsWith(".pyi") ? libraries.of(stub) : undefined;
  if (!library?.compiledFiles.length) return;
  const message = `${name} has only a stub. Machine code was assumed to create it.`;
  return assumeSubmodule(process, parent, new CompiledModule(name, library), message);
}

function assumeSubmodule(process: Process, parent: PyModule, module: CompiledModule, why: string) {
  const { modules, tracer, libraries } = process;
  const { name, dict } = module;
  tracer.gap(why, tracer.here(), dict.library);
  libraries.noteAssumedName(dict.library, name);
  parent.dict.set(tailOf(name), module);
  tracer.withoutStep(() => modules.set(name, module));
  return module;
}
