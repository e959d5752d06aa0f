import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

const local = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const standIns = local("src/app/worker/node-stand-ins.ts");

/** The playground: a static site that works under any sub-path. */
export default defineConfig({
  root: local("src/app"),
  publicDir: local("public"),
  cacheDir: local("node_modules/.vite"),
  base: "./",
  plugins: [svelte({ configFile: false })],
  resolve: {
    // memfs is written for Node.
    alias: {
      memfs: local("src/app/worker/memfs-core.ts"),
      "node:buffer": "buffer",
      "node:events": "events",
      "node:path": standIns,
      "node:stream": standIns,
      process: standIns,
      "node:url": standIns,
    },
  },
  worker: { format: "es" },
  build: {
    outDir: local("dist/web"),
    emptyOutDir: true,
    reportCompressedSize: false,
    // Monaco is one large chunk, which loads after the first trace.
    chunkSizeWarningLimit: 4000,
  },
});
