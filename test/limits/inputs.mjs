// Inputs that are too large to keep in the repository.
import { constants, crc32, deflateRawSync } from "node:zlib";

export const MEBI = 2 ** 20;
export const SITE = "/repo/.venv/lib/python3.13/site-packages";

export function scenarioWith(files, fields = {}) {
  const machine = { version: 1, python: "3.13", platform: "linux", cwd: "/repo" };
  return { ...machine, files, command: "python main.py", ...fields };
}

export function numbered(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function filesOf(count, pathOf, entryOf = () => "") {
  const files = {};
  for (let index = 0; index < count; index++) files[pathOf(index)] = entryOf(index);
  return files;
}

/** A venv of this many entries in all, whose program prints "ok". */
export function venvOf(count) {
  const pathOf = (index) => `${SITE}/package${Math.floor(index / 100)}/module${index % 100}.py`;
  const files = filesOf(count - 3, pathOf, () => "word = 'ok'\n");
  files["/repo/.venv/pyvenv.cfg"] = "home = /opt/python/bin\n";
  files["/repo/.venv/bin/python"] = { symlink: "/opt/python/bin/python3.13" };
  files["/repo/main.py"] = "from package7.module7 import word\nprint(word)\n";
  return scenarioWith(files, { command: ".venv/bin/python main.py" });
}

/** Deflate data for this many mebibytes of blanks, made by repeating one block. */
export function bomb(mebibytes) {
  const block = deflateRawSync(Buffer.alloc(MEBI, " "), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(mebibytes).fill(block), deflateRawSync("")]);
}

/** Little-endian fields, each as its length and its value. */
function record(...fields) {
  const parts = fields.map(([length, value]) => {
    const bytes = Buffer.alloc(8);
    bytes.writeBigUInt64LE(BigInt(value));
    return bytes.subarray(0, length);
  });
  return Buffer.concat(parts);
}

/** A Zip64 file whose members all share one body, and state whatever size they are told to. */
export function zipOf(names, { packed, size, sum = 0, count = names.length }) {
  const common = (name) =>
    record(
      [2, 20],
      [2, 0],
      [2, 8],
      [4, 0],
      [4, sum],
      [4, packed.length],
      [4, size],
      [4, name.length],
    );
  const [first] = names;
  const local = Buffer.concat([record([4, 0x04034b50]), common(first), Buffer.from(first), packed]);
  const [start, rest] = [record([4, 0x02014b50], [2, 20]), Buffer.alloc(14)];
  const table = Buffer.concat(
    names.map((name) => Buffer.concat([start, common(name), rest, Buffer.from(name)])),
  );
  const places = (length) => [
    [length, table.length],
    [length, local.length],
  ];
  const end = (members) =>
    record([4, 0x06054b50], [4, 0], [2, members], [2, members], ...places(4), [2, 0]);
  if (count < 0xffff) return Buffer.concat([local, table, end(count)]);
  const wide = record(
    [4, 0x06064b50],
    [8, 44],
    [4, 45],
    [8, 0],
    [8, count],
    [8, count],
    ...places(8),
  );
  const locator = record([4, 0x07064b50], [4, 0], [8, local.length + table.length], [4, 1]);
  return Buffer.concat([local, table, wide, locator, end(0xffff)]);
}

export function honestBody(text) {
  return { packed: deflateRawSync(text), size: Buffer.byteLength(text), sum: crc32(text) };
}
