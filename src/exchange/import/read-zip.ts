import { Inflate } from "fflate";
import { assertWithin, quote, ScenarioError } from "../../scenario/error.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { FILE_TYPES, MADE_ON_UNIX } from "../zip-layout.ts";
import { decodeName, type Source } from "./read-files.ts";

// fflate's own reader hides which members are symlinks, and trusts the sizes that a zip states.

const END = { signature: 0x06054b50, length: 22, count: 10, offset: 16 };
const END_64_LOCATOR = { signature: 0x07064b50, length: 20, offset: 8 };
const END_64 = { count: 32, offset: 48 };
const MEMBER = {
  ...{ signature: 0x02014b50, length: 46, system: 5, flags: 8, method: 10, packedSize: 20 },
  ...{ size: 24, nameLength: 28, extraLength: 30, commentLength: 32, mode: 40, offset: 42 },
};
const LOCAL = { length: 30, nameLength: 26, extraLength: 28 };
const LONGEST_COMMENT = 0xffff;
const IN_ZIP_64_FIELD = 0xffffffff;
const METHODS = { stored: 0, deflated: 8 };
/** Source code packs about 5 to 1. */
const BOMB_RATIO = 100;
/** Deflate packs at most about 1000 to 1, so a slice of this size stays small when inflated. */
const SLICE_SIZE = 8192;

const damaged = () => new ScenarioError("This zip is damaged or cut off.");

class ZipReader {
  private readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor(buffer: ArrayBuffer) {
    this.bytes = new Uint8Array(buffer);
    this.view = new DataView(buffer);
  }

  members(): Source[] {
    const { count, offset } = this.directory();
    assertWithin(LIMITS.files, count, "The zip", "files");
    const members: Source[] = [];
    for (let at = offset; members.length < count;) {
      if (this.number(at, 4) !== MEMBER.signature) throw damaged();
      const extra = at + MEMBER.length + this.number(at + MEMBER.nameLength, 2);
      const comment = extra + this.number(at + MEMBER.extraLength, 2);
      members.push(this.member(at, extra, comment));
      at = comment + this.number(at + MEMBER.commentLength, 2);
    }
    return members;
  }

  private number(at: number, length: 1 | 2 | 4 | 8): number {
    if (at < 0 || at + length > this.bytes.length) throw damaged();
    if (length === 1) return this.view.getUint8(at);
    if (length === 2) return this.view.getUint16(at, true);
    return length === 4 ? this.view.getUint32(at, true) : Number(this.view.getBigUint64(at, true));
  }

  private directory(): { count: number; offset: number } {
    const last = this.bytes.length - END.length;
    let end = last;
    while (this.number(end, 4) !== END.signature) {
      if (last - end-- > LONGEST_COMMENT) throw damaged();
    }
    const locator = end - END_64_LOCATOR.length;
    if (locator < 0 || this.number(locator, 4) !== END_64_LOCATOR.signature) {
      return { count: this.number(end + END.count, 2), offset: this.number(end + END.offset, 4) };
    }
    const at = this.number(locator + END_64_LOCATOR.offset, 8);
    return { count: this.number(at + END_64.count, 8), offset: this.number(at + END_64.offset, 8) };
  }

  private member(at: number, extra: number, extraEnd: number): Source {
    const isFromUnix = this.number(at + MEMBER.system, 1) === MADE_ON_UNIX;
    const written = decodeName(this.bytes.subarray(at + MEMBER.length, extra));
    const name = isFromUnix ? written : written.replaceAll("\\", "/");
    if (/^\/|^[A-Za-z]:\/|(^|\/)\.\.(\/|$)/.test(name)) {
      throw new ScenarioError(`This zip is refused: ${quote(name)} leads out of it.`);
    }

    let field = extra;
    while (field < extraEnd && this.number(field, 2) !== 1) field += 4 + this.number(field + 2, 2);
    let wide = field + 4;
    const widened = (offset: number) => {
      const value = this.number(at + offset, 4);
      if (value !== IN_ZIP_64_FIELD) return value;
      wide += 8;
      return this.number(wide - 8, 8);
    };
    const size = widened(MEMBER.size);
    const packedSize = widened(MEMBER.packedSize);
    const local = widened(MEMBER.offset);

    const type = isFromUnix ? this.number(at + MEMBER.mode, 2) & FILE_TYPES.mask : 0;
    const kind = type === FILE_TYPES.symlink ? "symlink" : "file";
    return {
      path: name.replace(/^\.\/|\/$/g, ""),
      kind: name.endsWith("/") ? "directory" : kind,
      size,
      read: async () => this.unpack(name, at, this.packed(local, packedSize), size),
    };
  }

  private packed(local: number, packedSize: number): Uint8Array {
    const names = this.number(local + LOCAL.nameLength, 2);
    const start = local + LOCAL.length + names + this.number(local + LOCAL.extraLength, 2);
    return this.bytes.subarray(start, start + packedSize);
  }

  private unpack(name: string, at: number, packed: Uint8Array, size: number): Uint8Array {
    const refusal = (cause: string) => new ScenarioError(`In this zip, ${quote(name)} ${cause}.`);
    const method = this.number(at + MEMBER.method, 2);
    if (this.number(at + MEMBER.flags, 2) & 1) throw refusal("needs a password");
    if (method !== METHODS.stored && method !== METHODS.deflated) {
      throw refusal("is packed in a way other than Deflate. Unzip it, and drop the folder");
    }
    const bytes = new Uint8Array(size);
    let filled = 0;
    const keep = (chunk: Uint8Array) => {
      if (filled + chunk.length > size) throw refusal("is larger than it claims, like a zip bomb");
      bytes.set(chunk, filled);
      filled += chunk.length;
    };
    try {
      if (method === METHODS.stored) keep(packed);
      else inflateInSlices(packed, keep);
    } catch (error) {
      throw error instanceof ScenarioError ? error : refusal("is damaged");
    }
    if (filled < size) throw refusal("is damaged");
    return bytes;
  }
}

function inflateInSlices(packed: Uint8Array, keep: (chunk: Uint8Array) => void): void {
  const inflater = new Inflate(keep);
  for (let start = 0; start < packed.length; start += SLICE_SIZE) {
    inflater.push(packed.subarray(start, start + SLICE_SIZE), start + SLICE_SIZE >= packed.length);
  }
}

/** A zip's members. Nothing is inflated until it is read, and then no further than it claims. */
export async function listZip(zip: Blob): Promise<Source[]> {
  assertWithin(LIMITS.documentSize, zip.size, "The zip", "bytes");
  const members = new ZipReader(await zip.arrayBuffer()).members();
  const unpacked = members.reduce((sum, { size }) => sum + size, 0);
  if (unpacked > LIMITS.totalSize && unpacked > BOMB_RATIO * zip.size) {
    const size = `${Math.round(unpacked / 2 ** 20).toLocaleString("en-US")} MiB`;
    throw new ScenarioError(`This looks like a zip bomb: it unpacks to ${size}.`, "too-large");
  }
  return members.filter(({ path }) => path !== "");
}
