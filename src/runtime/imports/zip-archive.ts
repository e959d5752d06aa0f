import { unzipSync, type UnzipFileInfo } from "fflate";
import { allocate } from "../../python/api.ts";

/** A zip file's table of contents. Members are inflated one at a time, when they are read. */
export class ZipArchive {
  private readonly bytes: Uint8Array;
  /** By name, with "/"; a folder's ends in one. */
  private readonly members: Map<string, UnzipFileInfo>;

  private constructor(bytes: Uint8Array, members: Map<string, UnzipFileInfo>) {
    this.bytes = bytes;
    this.members = members;
  }

  /** Gives nothing for bytes that are no zip file. */
  static open(bytes: Uint8Array): ZipArchive | undefined {
    const members = new Map<string, UnzipFileInfo>();
    try {
      unzipSync(bytes, {
        filter(member) {
          members.set(member.name, member);
          return false;
        },
      });
    } catch {
      return undefined;
    }
    return new ZipArchive(bytes, members);
  }

  names(): string[] {
    return [...this.members.keys()];
  }

  has(name: string): boolean {
    return this.members.has(name);
  }

  isCompressed(name: string): boolean {
    return Boolean(this.members.get(name)?.compression);
  }

  /** Gives nothing for a member that is missing, damaged, or packed in a way that we cannot undo. */
  read(name: string): Uint8Array | undefined {
    const member = this.members.get(name);
    if (!member) return undefined;
    allocate(member.originalSize);
    try {
      return Object.values(unzipSync(this.bytes, { filter: (other) => other.name === name }))[0];
    } catch {
      return undefined;
    }
  }
}
