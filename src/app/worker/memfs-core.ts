import { Node } from "@jsonjoy.com/fs-core/lib/Node.js";

let inodes = 0;

/** memfs's inodes alone, which are all that `MemorySystem` uses: 50 KB less to download. */
export class Volume {
  readonly _core = {
    createNode: (mode: number) => new Node(++inodes, mode),
    deleteNode: (node: Node) => node.del(),
  };
}
