import type { Installation } from "../../environment/layout.ts";
import { INTERPRETER_BYTES, standardModuleAt } from "../../runtime/facts/base-install.ts";
import type { Paths } from "../../system/paths.ts";
import type { FileKind, FileInfo, System } from "../../system/system.ts";

/** One can take hundreds of megabytes, and its header is most often all that we need. */
const EXTENSION_MODULE = /\.(?:so|pyd)$/;
const HEADER_LENGTH = 4096;

/**
 * A real disk as the core expects a machine to be: the standard library is read-only, and the
 * interpreter is known by its bytes. It lies under an overlay, which asks only by real paths.
 */
export class RealView implements System {
  readonly paths: Paths;
  readonly cwd: string;
  readonly env: ReadonlyMap<string, string>;
  /** Every path that was asked for and is there, outside the standard library. */
  readonly touched = new Map<string, FileKind>();
  private readonly binaries: string[];

  constructor(
    private readonly disk: System,
    private readonly installation: Installation,
    interpreter: string,
  ) {
    this.paths = disk.paths;
    this.cwd = disk.cwd;
    this.env = disk.env;
    this.binaries = [installation.executable, disk.realPath(interpreter)];
  }

  metadata(path: string): FileInfo | undefined {
    return this.disk.metadata(path);
  }

  linkMetadata(path: string): FileInfo | undefined {
    const found = this.disk.linkMetadata(path);
    if (!found) return undefined;
    if (standardModuleAt(this.installation, path) !== undefined)
      return { ...found, readOnly: true };
    this.touched.set(path, found.kind);
    return found;
  }

  read(path: string, atMost?: number): Uint8Array {
    if (EXTENSION_MODULE.test(path)) return this.disk.read(path, atMost ?? HEADER_LENGTH);
    if (!this.binaries.includes(path)) return this.disk.read(path);
    // On Windows, an empty file stands for a venv's launcher.
    const isLauncher = this.paths.platform === "windows" && path !== this.installation.executable;
    return isLauncher ? new Uint8Array() : INTERPRETER_BYTES;
  }

  list(path: string): string[] {
    return this.disk.list(path);
  }

  readLink(path: string): string {
    return this.disk.readLink(path);
  }

  realPath(path: string): string {
    return this.disk.realPath(path);
  }
}
