import { VENDORED } from "../../checkers/checker.ts";
import type { Machine } from "../../engine/machine.ts";
import { toEntry } from "../../scenario/entries.ts";
import type { CheckerChoices } from "../../scenario/scenario.ts";
import { contentAt } from "../../system/files.ts";

const comparison = () => import("../../engine/comparison/compare.ts");
const typeshed = async () => (await import("../../checkers/typeshed/typeshed.ts")).typeshedOf();
const inside = (path: string) => path.replace(VENDORED, "/");

/** What the Checkers tab, and the tree's typeshed, ask of the worker. */
export const CHECKER_REQUESTS = {
  compare: async (machine: Machine, input: { choices?: CheckerChoices; files: string[] }) =>
    (await comparison()).compare(machine, input.choices, input.files),

  listStubs: async (_machine: Machine, folder: string) => {
    const system = await typeshed();
    return system.list(inside(folder)).map((name) => ({
      name,
      kind: system.metadata(`${inside(folder)}/${name}`)?.kind ?? "file",
    }));
  },

  readStub: async (_machine: Machine, path: string) => {
    const content = contentAt(await typeshed(), inside(path));
    return content && toEntry(content);
  },
};
