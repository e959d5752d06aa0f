import { PyModule, type Library } from "../../python/api.ts";
import { tailOf } from "../../util/module-name.ts";
import { hasOnlyStub } from "../libraries/filled-in.ts";
import type { Process } from "../process.ts";

/** Machine code that cannot be run here, and so may define any name. */
export class CompiledModule extends PyModule {
  constructor(name: string, library: Library | undefined) {
    super(name);
    this.dict.library = library;
    this.dict.mayDefine = () => true;
  }
}

/** Machine code can put submodules into `sys.modules` as it loads, as pybind11's does. */
export function assumeCompiledSubmodule(process: Process, parentName: string, name: string): void {
  const { modules, tracer, libraries } = process;
  const parent = modules.get(parentName);
  if (!(parent instanceof PyModule) || modules.has(name)) return;
  const isCompiled = parent instanceof CompiledModule && !parent.dict.has("__path__");
  if (!isCompiled && !hasOnlyStub(process, parent, tailOf(name))) return;
  const { library } = parent.dict;
  const module = new CompiledModule(name, library);
  const cause = isCompiled ? "is machine code" : "has machine code";
  const message = `${parentName} ${cause}. It was assumed to create its submodule ${name}.`;
  tracer.gap(message, tracer.here(), library);
  libraries.noteAssumedName(module, name);
  parent.dict.set(tailOf(name), module);
  tracer.withoutStep(() => modules.set(name, module));
}
