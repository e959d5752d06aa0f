/**
 * What memfs needs from `node:stream`, `node:url` and `node:path` merely to load. `MemorySystem`
 * uses its inodes alone, so none of its stream or path code ever runs.
 */
export const Readable = Object;
export const Writable = Object;
export const { URL } = globalThis;
export const sep = "/";
export const posix = { sep };
