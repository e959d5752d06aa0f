import { zipSync } from "fflate";
import { baseInstallation } from "../environment/layout.ts";
import { compactFolders, expandFolders, toContent, toEntry } from "../scenario/entries.ts";
import type { Entry } from "../scenario/scenario.ts";
import { childOf, foldersAbove, isRoot, isWithin, nameOf } from "../system/tree-paths.ts";
import { parentOf, relativeTo } from "../system/tree-paths.ts";
import { groupBy } from "../util/group-by.ts";
import type { Subject } from "./subject.ts";

/** What a link holds in a file's place. */
export type Role =
  | "imports"
  | "error"
  | "stand-in"
  | "code"
  | "lines"
  | "settings"
  | "metadata"
  | "name"
  | "symlink"
  | "folder";

export interface LinkItem {
  role: Role;
  /** Called for each trial, since real code changes between them. */
  content: () => Entry;
}

const EARLIEST_ZIP_DATE = "1980-01-02";

/** The files of a link in the making, under their real paths. */
export class LinkTree {
  protected readonly items = new Map<string, LinkItem>();

  constructor(readonly subject: Subject) {}

  put(path: string, role: Role, content: () => Entry): void {
    this.items.set(path, { role, content });
  }

  paths(): string[] {
    return [...this.items.keys()];
  }

  /** Whether the link has this file or folder. */
  holds(path: string): boolean {
    return this.paths().some((held) => isWithin(path, held));
  }

  roles(): Map<string, Role> {
    return new Map([...this.items].map(([path, { role }]) => [this.subject.hide.path(path), role]));
  }

  /** Whether a path leads straight to the base install's Python, which every scenario has. */
  isBaseInterpreter(path: string): boolean {
    const { context } = this.subject;
    const { executable } = context.snapshot.installation;
    const { paths } = context.disk.system;
    const isBeside = context.real(paths.dirname(path)) === context.real(paths.dirname(executable));
    return isBeside && context.real(path) === context.real(executable);
  }

  protected absolute(path: string): string {
    const { context } = this.subject;
    const { paths } = context.disk.system;
    return paths.portable(paths.absolute(path, context.real(".")));
  }

  /** Keeps the symlinks on the way to a path. An interpreter leads to the scenario's own. */
  protected addSymlinksTo(path: string): void {
    const { context, hide } = this.subject;
    const { system } = context.disk;
    const { installation } = context.snapshot;
    for (const prefix of [path, ...foldersAbove(path)].reverse()) {
      const folder = context.real(parentOf(prefix));
      const here = childOf(folder, nameOf(prefix));
      if (this.items.has(here) || system.linkMetadata(here)?.kind !== "symlink") continue;
      if (context.real(here) === context.real(installation.executable)) {
        const symlink = baseInstallation(installation).executable;
        if (!this.isBaseInterpreter(here)) this.put(here, "symlink", () => ({ symlink }));
        continue;
      }
      const target = system.readLink(here);
      const destination = system.paths.portable(system.paths.absolute(target, folder));
      // Both spellings of the home folder become the same one.
      if (hide.path(here) === hide.path(destination)) continue;
      this.put(here, "symlink", () => ({ symlink: hide.pathFrom(folder, target) }));
      this.addSymlinksTo(destination);
    }
  }

  /** The zip file that a path lies in, if it does. */
  protected archiveOf(path: string): string | undefined {
    const { disk } = this.subject;
    return disk.exists(path) ? undefined : [...foldersAbove(path)].find(disk.isFile);
  }

  files(): Record<string, Entry> {
    const { hide } = this.subject;
    const files = new Map<string, Entry>();
    const groups = groupBy(this.items, ([path]) => this.archiveOf(path));
    for (const [path, { content }] of groups.get(undefined) ?? []) files.set(path, content());
    for (const [archive, members] of groups) {
      if (archive !== undefined) files.set(archive, zipOf(archive, members));
    }
    const hidden = [...files].map(([path, entry]) => [hide.path(path), entry] as const);
    const sorted = hidden.filter(([path]) => !isRoot(path)).sort(([a], [b]) => (a < b ? -1 : 1));
    return compactFolders(expandFolders(Object.fromEntries(sorted)));
  }
}

function zipOf(archive: string, members: [string, LinkItem][]): Entry {
  const entries = members.map(([path, { content }]) => {
    const found = toContent(content());
    const name = relativeTo(archive, path);
    return found.kind === "file" ? [name, found.bytes] : [`${name}/`, new Uint8Array()];
  });
  const bytes = zipSync(Object.fromEntries(entries), { mtime: EARLIEST_ZIP_DATE });
  return toEntry({ kind: "file", bytes });
}
