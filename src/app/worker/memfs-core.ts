import { Superblock } from "@jsonjoy.com/fs-core";

/** memfs without its copy of `node:fs`, which `MemorySystem` never calls: 30 KB less to download. */
export class Volume {
  readonly _core = new Superblock();
}
