import { callMethod, getAttr, PyBytes, pyError, str, type Value } from "../../python/api.ts";
import { attempt, isFile } from "../../system/files.ts";
import { SystemError } from "../../system/system.ts";
import { currentProcess, type Process } from "../process.ts";
import { splitName } from "../values.ts";
import { loadBytecode } from "./bytecode.ts";
import { externalClass } from "./class-template.ts";
import { CompiledModule } from "./compiled-module.ts";
import { standardModuleOf, standardNameFor } from "./file-loaders.ts";
import { runStandardModule } from "./standard-modules.ts";

export const sourcelessLoaderTemplate = externalClass("SourcelessFileLoader").methods({
  "get_source(fullname)": () => null,
  "get_code(fullname: str)": (self, name) => {
    const path = callMethod(self, "get_filename", [name]);
    const data = callMethod(self, "get_data", [path]);
    const bytes = data instanceof PyBytes ? data.bytes : new Uint8Array();
    return loadBytecode(currentProcess(), name, str(path), bytes);
  },
});

export const extensionLoaderTemplate = externalClass("ExtensionFileLoader").methods({
  "get_source(fullname)": () => null,
  "get_code(fullname)": () => null,
  "create_module(spec)": (self, spec) =>
    standardModuleOf(currentProcess(), self, spec) ?? loadExtension(currentProcess(), spec),
  "exec_module(module)": (self, module) => {
    const name = standardNameFor(currentProcess(), self);
    if (name !== undefined) runStandardModule(currentProcess(), name, module);
  },
});

const ELF_HEADER_LENGTH = 64;
const ELF_64_BIT = 2;

/** Why the system's own loader would refuse a file, as far as its first bytes tell. */
function refusal({ system, installation }: Process, name: string, path: string) {
  const bytes = isFile(system, path) ? attempt(() => system.read(path)) : undefined;
  if (bytes instanceof SystemError) {
    return `${path}: cannot open shared object file: Permission denied`;
  }
  const start = String.fromCharCode(...(bytes?.subarray(0, 4) ?? []));
  if (system.paths.platform === "windows") {
    if (start.startsWith("MZ")) return undefined;
    const cause = bytes
      ? "%1 is not a valid Win32 application."
      : "The specified module could not be found.";
    return `DLL load failed while importing ${name}: ${cause}`;
  }
  if (installation.platform === "macos") {
    // The text that stands for a compiled module in a scenario has no Mach-O header, and passes.
    const isForeign = (start === "\x7fELF" && bytes?.[4] === ELF_64_BIT) || start.startsWith("MZ");
    if (bytes && bytes.length >= ELF_HEADER_LENGTH && !isForeign) return undefined;
    return `dlopen(${path}, 0x0002): tried: '${path}' (${bytes ? "not a mach-o file" : "no such file"})`;
  }
  if (!bytes) return `${path}: cannot open shared object file: No such file or directory`;
  if (bytes.length < ELF_HEADER_LENGTH) return `${path}: file too short`;
  return start === "\x7fELF" ? undefined : `${path}: invalid ELF header`;
}

function loadExtension(process: Process, spec: Value): Value {
  const name = str(getAttr(spec, "name"));
  const path = str(getAttr(spec, "origin"));
  const [, tail] = splitName(name);
  const refused = refusal(process, tail, path);
  if (refused) throw pyError("ImportError", refused, { name: tail, path });

  const library = process.libraries.of(path);
  library?.compiledFiles.push(path);
  const module = new CompiledModule(name, library);
  const message = `The machine code in ${path} cannot be run here. It was assumed to load, and to import and print nothing.`;
  process.tracer.gap(message, process.tracer.here(), library);
  return module;
}
