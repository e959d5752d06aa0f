import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const local = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const standIns = local("src/app/worker/node-stand-ins.ts");

/** The playground: a static site that works under any sub-path. */
export default defineConfig({
  root: local("src/app"),
  publicDir: local("public"),
  cacheDir: local("node_modules/.vite"),
  base: "./",
  plugins: [
    svelte({ configFile: false }),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "offline",
      filename: "service-worker.ts",
      // The page registers it, after the first trace.
      injectRegister: false,
      manifest: false,
      injectManifest: {
        globPatterns: ["**/*"],
        maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
        rollupFormat: "iife",
      },
    }),
  ],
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
