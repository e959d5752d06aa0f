import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A TypeScript module of the project, for setting up. What is timed comes from `dist`. */
export async function importSource(path) {
  return (await runnerImport(inProject(path), { logLevel: "error" })).module;
}
