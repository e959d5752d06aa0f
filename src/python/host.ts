import type { Library } from "./model/library.ts";
import type { PyModule } from "./model/module.ts";
import type { Kwargs, Opaque, PyType, Value } from "./model/objects.ts";
import type { Frame } from "./run/frame.ts";

export interface SourceLocation {
  filename: string;
  line: number;
}

/** One name bound by a lazy import (PEP 810). */
export interface LazyImport extends SourceLocation {
  /** The `__name__` of the importing module. */
  importer: Value;
  /** The absolute name of the module. */
  module: string;
  /** For `lazy from module import attribute`. */
  attribute?: string;
}

/** Everything that the language needs from the world around it. */
export interface Host {
  /** The default `builtins.__import__`. */
  importModule(name: string, globals: Value, fromlist: Value, level: number): Value;
  /** `from module import name` found no such attribute: return a submodule or a stand-in, or throw. */
  importFromFallback(module: Value, name: string, isLackGuessed?: boolean): Value;
  /**
   * A module lacks an attribute and has no `__getattr__`: return a stand-in (such as an `Opaque`),
   * or throw the `AttributeError`.
   */
  missingModuleAttribute(module: PyModule, name: string): Value;
  /** A class, or an instance of it, lacks an attribute: a stand-in if the real class has it. */
  missingClassAttribute?(type: PyType, name: string): Value | undefined;
  /** `repr(module)`. */
  moduleRepr(module: PyModule): string;
  /** The current value of `sys.<name>`: `stdout`, `stderr`, `stdin` or `modules`. */
  sysAttribute(name: string): Value | undefined;
  /** Issues a warning, or throws it if the filters say so. */
  warn(category: PyType, message: string, location: SourceLocation): void;
  /** Something was assumed. The location is that of the nearest frame of user code. */
  gap(message: string, location: SourceLocation | undefined, library?: Library): void;
  /** Lets a library's code start on a new part of its budget. Gives whether one was left. */
  renewLibraryBudget?(): boolean;
  /** An opaque value was called. */
  onOpaqueCall(callee: Opaque, args: readonly Value[], kwargs?: Kwargs): void;
  /** User code is about to run a statement. One that is only read changes nothing to trace. */
  onStatement?(frame: Frame, isTraced: boolean): void;
  /** A frame of user code is being left, by `return`, `yield` or an exception. */
  onReturn?(frame: Frame): void;
  /** Whether a name is in `sys.stdlib_module_names`, for the hint after a `NameError`. */
  isStandardModule?(name: string): boolean;
  lazyImports?: {
    /**
     * Applies the global mode and the filter to an import that could be lazy. `requested` says
     * whether the keyword or `__lazy_modules__` asked for it.
     */
    isLazy(importer: Value, module: string, fromlist: Value, requested: boolean): boolean;
    onDefer(lazy: LazyImport): void;
    /** Wraps the real import, on first use of the name. */
    reify(lazy: LazyImport, load: () => Value): Value;
  };
}
