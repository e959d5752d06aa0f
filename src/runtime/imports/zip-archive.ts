import { unzipSync, type UnzipFileInfo } from "fflate";
import { allocate } from "../../python/api.ts";

const END_RECORD = { signature: 0x06054b50, length: 22, sizeAt: 12, offsetAt: 16 };
const LONGEST_COMMENT = 0xffff;

/** A zipapp has a `#!` line in front, which the zip's own offsets may not count. */
function withoutPrefix(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const last = bytes.length - END_RECORD.length;
  for (let end = last; end >= Math.max(last - LONGEST_COMMENT, 0); end--) {
    if (view.getUint32(end, true) !== END_RECORD.signature) continue;
    const claimed =
      view.getUint32(end + END_RECORD.sizeAt, true) +
      view.getUint32(end + END_RECORD.offsetAt, true);
    return bytes.subarray(Math.max(end - claimed, 0));
  }
  return bytes;
}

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
  static open(file: Uint8Array): ZipArchive | undefined {
    const bytes = withoutPrefix(file);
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
