import { VENDORED } from "../../checkers/checker.ts";
import { baseInstallation } from "../../environment/layout.ts";
import type { Entry, Settings } from "../../scenario/scenario.ts";
import { PATHS } from "../../system/paths.ts";
import type { FileKind } from "../../system/system.ts";
import type { Engine } from "../worker/engine.ts";

export interface Listed {
  name: string;
  kind: FileKind;
}

/** A read-only file system that is shown below the user's files, and fetched as it is opened. */
export interface Mount {
  label(settings: Settings): string;
  root(settings: Settings): string;
  list(engine: Engine, folder: string): Promise<Listed[]>;
  read(engine: Engine, path: string): Promise<Entry | undefined>;
}

export const MOUNTS: Mount[] = [
  {
    label: ({ python }) => `Python ${python}`,
    root: (settings) => PATHS[settings.platform].portable(baseInstallation(settings).prefix),
    list: (engine, folder) => engine.ask("list", folder),
    read: (engine, path) => engine.ask("read", path),
  },
  {
    label: () => "Typeshed",
    root: () => VENDORED,
    list: (engine, folder) => engine.ask("listStubs", folder),
    read: (engine, path) => engine.ask("readStub", path),
  },
];
