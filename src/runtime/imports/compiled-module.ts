import { PyModule, type Library } from "../../python/api.ts";
import { tailOf } from "../../util/module-name.ts";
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
  const { modules, tracer } = process;
  const parent = modules.get(parentName);
  if (!(parent instanceof CompiledModule) || parent.dict.has("__path__") || modules.has(name))
    return;
  const { library } = parent.dict;
  const module = new CompiledModule(name, library);
  const message = `${parentName} is machine code. It was assumed to create its submodule ${name}.`;
  tracer.gap(message, tracer.here(), library);
  parent.dict.set(tailOf(name), module);
  tracer.withoutStep(() => modules.set(name, module));
}
