import {
  baseInstallation,
  DEFAULT_FOLDERS,
  DEFAULT_VARIABLES,
  type Installation,
} from "../environment/layout.ts";
import { baseInstallFiles } from "../runtime/facts/base-install.ts";
import { compactFolders, expandFolders, toContent } from "../scenario/entries.ts";
import type { Entry, FileChange, Scenario, Settings } from "../scenario/scenario.ts";
import { runCommand } from "../shell/run-command.ts";
import { attempt, makeDirectories } from "../system/files.ts";
import { withParts } from "../system/lazy-part.ts";
import { MemorySystem } from "../system/memory.ts";
import { Overlay } from "../system/overlay.ts";
import { PATHS } from "../system/paths.ts";
import { Recorder } from "../trace/recorder.ts";
import type { Run } from "../trace/run.ts";

/** A long-lived simulated machine: it takes edits, and runs its command without leaving a mark. */
export class Machine {
  /** Any may be changed but the platform, which decides how the tree's paths are read. */
  settings: Settings;
  private readonly tree: MemorySystem;
  /** The tree as a scenario has it, but for `edits`. */
  private listed: Scenario["files"];
  /** What has been put at each path since, or `undefined` for a removal. */
  private readonly edits = new Map<string, Entry | undefined>();

  /** Takes a valid scenario, and leaves its `setup` to the caller. */
  constructor({ python, platform, cwd, env, command, files }: Scenario) {
    this.settings = { python, platform, cwd, env, command };
    this.listed = files;
    this.tree = new MemorySystem(PATHS[platform], cwd);
    for (const path of Object.keys(files)) this.place(path, files[path]);
    for (const folder of DEFAULT_FOLDERS[platform]) {
      if (!this.tree.linkMetadata(folder)) this.tree.place(folder, { kind: "directory" });
    }
  }

  get installation(): Installation {
    return baseInstallation(this.settings);
  }

  apply(changes: readonly Pick<FileChange, "path" | "after">[]): void {
    for (const { path, after } of changes) {
      this.place(path, after);
      this.edits.set(path, after);
    }
  }

  /** The tree as it now stands, in a scenario's terms. */
  files(): Scenario["files"] {
    if (this.edits.size === 0) return this.listed;
    const tree = expandFolders(this.listed);
    for (const [path, entry] of this.edits) {
      if (entry === undefined) tree.delete(path);
      else tree.set(path, entry);
    }
    this.edits.clear();
    this.listed = compactFolders(tree);
    return this.listed;
  }

  /** The whole machine, base install included, as a throw-away view. Call it within `withParts`. */
  view(): Overlay {
    const { platform, cwd, env } = this.settings;
    const system = new Overlay(this.tree, baseInstallFiles(this.installation));
    for (const [name, value] of Object.entries({ ...DEFAULT_VARIABLES[platform], ...env })) {
      system.env.set(name, value);
    }
    attempt(() => makeDirectories(system, cwd));
    system.changeDirectory(cwd);
    return system;
  }

  run(): Promise<Run> {
    return withParts(() => {
      const recorder = new Recorder();
      const context = { system: this.view(), installation: this.installation, recorder };
      const outcome = runCommand(this.settings.command, context);
      return { ...outcome, steps: recorder.steps, gaps: recorder.gaps };
    });
  }

  private place(path: string, entry: Entry | undefined): void {
    this.tree.place(path, typeof entry === "object" ? toContent(entry) : entry);
  }
}
