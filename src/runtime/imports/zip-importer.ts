import {
  asStr,
  catchError,
  getAttr,
  newError,
  PyBytes,
  PyError,
  PyList,
  repr,
  setAttrs,
  str,
  typeError,
  typeOf,
  exceptions,
  type Value,
} from "../../python/api.ts";
import { lazyPart } from "../../util/lazy-part.ts";
import { currentProcess, type Process } from "../process.ts";
import { splitName } from "../values.ts";
import { loadBytecode } from "./bytecode.ts";
import { classTemplate } from "./class-template.ts";
import { compileSource, decodeModuleSource } from "./file-loaders.ts";
import { splitImportPath } from "./import-paths.ts";
import { newSpec, specFromLoader } from "./spec.ts";
import { relyOn } from "./standard-modules.ts";
import type { ZipArchive } from "./zip-archive.ts";

export const zipReader = lazyPart(() => import("./zip-archive.ts"));

/** A control character in the signature that ends every zip. */
const END_RECORD_MARK = 0x06;

/** Unlike a folder, a zip prefers bytecode, and can hold no compiled extension. */
const SEARCH_ORDER = ["/__init__.pyc", "/__init__.py", ".pyc", ".py"];

export const zipImporterTemplate = classTemplate("zipimport.zipimporter").methods({
  "__init__(path)": (self, path) => setAttrs(self, openArchive(currentProcess(), path)),
  "find_spec(fullname: str, target?)": (self, name) => new ZipLookup(self, name).spec(),
  "find_module(fullname: str, path?)": (self, name) =>
    new ZipLookup(self, name).members.length > 0 ? self : null,
  "is_package(fullname: str)": (self, name) => new ZipLookup(self, name).isPackage(),
  "get_filename(fullname: str)": (self, name) => new ZipLookup(self, name).filename(),
  "get_code(fullname: str)": (self, name) => new ZipLookup(self, name).load().code,
  "get_source(fullname: str)": (self, name) => new ZipLookup(self, name).source(),
  "get_data(pathname: str)": (self, path) => new ZipLookup(self, "").data(path),
  "invalidate_caches()": (self) => {
    currentProcess().imports.archives.delete(str(getAttr(self, "archive")));
  },
  "__repr__()": (self) => {
    const { separator } = currentProcess().system.paths;
    const path = str(getAttr(self, "archive")) + separator + str(getAttr(self, "prefix"));
    return `<zipimporter object "${path}">`;
  },
});

function zipError(process: Process, message: string, field: [string, Value]): PyError {
  return newError(process.imports.classes.ZipImportError, [message], new Map([field]));
}

function importInflater(process: Process): void {
  const cause = catchError("Exception", () => void relyOn(process, "zlib"));
  if (!cause) return;
  const error = zipError(process, "can't decompress data; zlib not available", ["name", null]);
  error.exception.context = cause.exception;
  error.chained = true;
  throw error;
}

/** Every script is offered as a zip first, and that should not download the reader. */
function readArchive(bytes: Uint8Array): ZipArchive | undefined {
  return bytes.includes(END_RECORD_MARK) ? zipReader().ZipArchive.open(bytes) : undefined;
}

function archiveAt(process: Process, path: string): ZipArchive | undefined {
  const { archives } = process.imports;
  const archive = archives.get(path) ?? readArchive(process.system.read(path));
  if (archive) archives.set(path, archive);
  return archive;
}

/** Splits `lib.zip/inner` at the last part of it that exists. */
function openArchive(process: Process, given: Value): { archive: string; prefix: string } {
  const { system } = process;
  const text = asStr(given);
  if (text === undefined) throw typeError(`expected str, not ${repr(typeOf(given))}`);
  if (text === "") throw zipError(process, "archive path is empty", ["path", text]);

  let path = system.paths.native(text);
  let prefix = "";
  while (path !== "" && !system.metadata(path)) {
    const [folder, name] = splitImportPath(process, path);
    if (name !== "") prefix = name + system.paths.separator + prefix;
    path = folder;
  }
  if (system.metadata(path)?.kind !== "file")
    throw zipError(process, "not a Zip file", ["path", path]);
  if (archiveAt(process, path)) return { archive: path, prefix };
  throw zipError(process, `not a Zip file: ${repr(path)}`, ["path", path]);
}

/** One module name, looked up in one importer's archive. */
class ZipLookup {
  readonly members: string[];
  private readonly process = currentProcess();
  private readonly archivePath: string;
  private readonly archive: ZipArchive | undefined;
  private readonly stem: string;

  constructor(
    private readonly importer: Value,
    private readonly name: string,
  ) {
    const { system } = this.process;
    this.archivePath = str(getAttr(importer, "archive"));
    const exists =
      this.process.imports.archives.has(this.archivePath) || system.metadata(this.archivePath);
    this.archive = exists ? archiveAt(this.process, this.archivePath) : undefined;
    this.stem = system.paths.portable(str(getAttr(importer, "prefix"))) + splitName(name)[1];
    this.members = SEARCH_ORDER.map((suffix) => this.stem + suffix).filter((member) =>
      this.archive?.has(member),
    );
  }

  spec(): Value {
    const { process, name } = this;
    if (this.members.length > 0) {
      return specFromLoader(process, name, this.importer, { isPackage: this.isPackage() });
    }
    const folder = `${this.stem}/`;
    const isFolder = process.rules.zipImpliesFolders
      ? this.archive?.names().some((member) => member.startsWith(folder))
      : this.archive?.has(folder);
    if (!isFolder) return null;
    return newSpec(process, name, null, { locations: new PyList([this.pathOf(this.stem)]) });
  }

  isPackage(): boolean {
    const [first] = this.members;
    if (first === undefined) throw this.notFound();
    return first.startsWith(`${this.stem}/`);
  }

  filename(): string {
    const [first] = this.members;
    const needsNoCode = !this.process.rules.zipCompilesToFind && first?.endsWith(".py");
    return first && needsNoCode ? this.pathOf(first) : this.load().path;
  }

  /** Bytecode of another version is passed over for the source beside it. */
  load(): { code: Value; path: string } {
    let failure: PyError | undefined;
    for (const member of this.members) {
      const [path, data] = [this.pathOf(member), this.read(member)];
      if (member.endsWith(".py")) return { path, code: compileSource(data, path) };
      const code = catchError("ImportError", () =>
        loadBytecode(this.process, this.name, path, data.bytes),
      );
      if (!(code instanceof PyError)) return { path, code };
      failure = code;
    }
    if (!failure || !this.process.rules.zipExplainsBadBytecode) throw this.notFound();
    const message = `module load failed: ${str(failure.exception)}`;
    const error = zipError(this.process, message, ["name", this.name]);
    error.exception.cause = failure.exception;
    throw error;
  }

  source(): Value {
    const member = this.stem + (this.isPackage() ? "/__init__.py" : ".py");
    return this.members.includes(member) ? decodeModuleSource(this.read(member)) : null;
  }

  data(path: string): Value {
    const { paths } = this.process.system;
    const start = paths.portable(this.pathOf(""));
    const portable = paths.portable(path);
    const member = portable.startsWith(start) ? portable.slice(start.length) : portable;
    if (this.archive?.has(member)) return this.read(member);
    throw newError(exceptions.OSError, [0, "", paths.native(member)]);
  }

  private read(member: string): PyBytes {
    const bytes = this.archive?.read(member);
    if (!bytes)
      this.process.tracer.gap(
        `${this.pathOf(member)} cannot be unpacked here; it was assumed to be empty.`,
      );
    if (this.archive?.isCompressed(member)) importInflater(this.process);
    return new PyBytes(bytes ?? new Uint8Array());
  }

  private pathOf(member: string): string {
    const { paths } = this.process.system;
    return this.archivePath + paths.separator + paths.native(member);
  }

  private notFound(): PyError {
    return zipError(this.process, `can't find module ${repr(this.name)}`, ["name", this.name]);
  }
}
