import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Shows the fuzzer what each `catch` of ours takes, so that none can hide a fault. */
const watchCatches = {
  name: "watch-catches",
  enforce: "pre",
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id) || id.includes("node_modules")) return undefined;
    return code.replace(/\} catch (?:\((\w+)\) )?\{/g, (_, name = "ignored") => {
      return `} catch (${name}) { globalThis.onCaught?.(${name});`;
    });
  },
};

/** Builds `product.ts` into a folder, and gives the path to import. */
export async function bundleProduct(outDir) {
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    plugins: [watchCatches],
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(new URL("product.ts", import.meta.url)),
      target: "node20",
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: "product.mjs", chunkFileNames: "[hash].mjs" } },
    },
  });
  return join(outDir, "product.mjs");
}
