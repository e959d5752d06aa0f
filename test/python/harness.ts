import * as python from "../../src/python/api.ts";

const { exceptions, Interpreter, Opaque, PyError, pyError, PyModule, str } = python;

/** Runs a program on the language core alone. Every import but `sys` gives an opaque value. */
export function runProgram(source, minor = 13, budgets = {}) {
  const result = { stdout: "", stderr: "", gaps: [], warnings: [], opaqueCalls: [] };
  let sys;
  const host = {
    importModule: (name) => (name === "sys" ? sys : new Opaque(name)),
    importFromFallback(_module, name) {
      throw pyError("ImportError", `cannot import name '${name}'`);
    },
    missingModuleAttribute(module, name) {
      const message = `module '${str(module.get("__name__"))}' has no attribute '${name}'`;
      throw pyError("AttributeError", message);
    },
    moduleRepr: (module) => `<module '${str(module.get("__name__"))}'>`,
    sysAttribute: (name) => sys.get(name),
    warn: (category, message, { line }) =>
      result.warnings.push(`${line}: ${category.name}: ${message}`),
    gap: (message, location) => result.gaps.push(`${location?.line}: ${message}`),
    onOpaqueCall: (callee) => void result.opaqueCalls.push(callee.origin),
  };
  const interpreter = new Interpreter({ minor, host, budgets });
  interpreter.run(() => {
    const write = python.nativeFunction("write(text: str)", (text) => void (result.stdout += text));
    sys = new PyModule("sys")
      .define({
        stdout: new PyModule("stdout").defineFunctions([write]),
        version_info: new python.PyTuple([3, minor]),
      })
      .defineFunctions([python.nativeFunction("_getframe()", () => interpreter.frame)]);
    try {
      python.execute(python.compile(source, "main.py"), new PyModule("__main__").dict);
    } catch (caught) {
      if (!(caught instanceof PyError)) throw caught;
      if (caught.exception.type !== exceptions.SystemExit) {
        result.stderr = python.formatException(caught.exception);
      }
    }
  });
  return result;
}
