#!/usr/bin/env node
import { loadCommand } from "./code-cache.ts";

/** By default, V8 spends as long on optimizing and collecting as a typical run takes. */
const SHORT_RUN_FLAGS = [
  "--no-turbo-inlining",
  "--interrupt-budget=500000",
  "--no-regexp-tier-up",
  "--no-incremental-marking",
  "--semi-space-growth-factor=16",
];

const { main } = loadCommand(import.meta.dirname);
// Other releases have other flags. V8 refuses a cache once they have changed, Node's own too.
if (process.versions.node.startsWith("20.")) {
  void process.stdout;
  process.getBuiltinModule("node:v8").setFlagsFromString(SHORT_RUN_FLAGS.join(" "));
}
// Once all is written, there is no need to wait for V8 to finish optimizing and to free its heap.
process.once("beforeExit", () => process.exit());
await main(process.argv.slice(2));
