import type { Entry } from "../../scenario/scenario.ts";

import type { Playground } from "../playground.svelte.ts";
import type { MenuItem } from "../ui/menu.ts";
import { claim, create, move, remove } from "../workspace/file-operations.ts";
import { TEMPLATES, type Template } from "../workspace/templates.ts";
import { childOf, isWithin, nameOf, parentOf, TOP } from "../workspace/tree-paths.ts";
import type { FileRow } from "./file-tree.svelte.ts";

/** A path that the user is being asked for. */
export type PathRequest =
  { kind: "file" | "folder" | "symlink"; folder: string } | { kind: "move"; path: string };

const CREATIONS = [
  { kind: "file", label: "New file…", icon: "newFile" },
  { kind: "folder", label: "New folder…", icon: "newFolder" },
  { kind: "symlink", label: "New symlink…", icon: "symlink" },
] as const;

export function templateItems(playground: Playground, templates = TEMPLATES): MenuItem[] {
  const apply = (template: Template) => {
    const { workspace, tree } = playground;
    const { open, ...change } = template.plan(workspace, tree.selected?.path);
    playground.notices.attempt(() => {
      for (const [path, entry] of change.files) claim(workspace, path, entry);
      workspace.edit(`add ${nameOf(open)}`, change);
      playground.openFile({ file: open });
    });
  };
  return templates.map((template) => ({
    label: template.title,
    hint: template.hint,
    icon: template.icon,
    tint: template.tint,
    action: () => apply(template),
  }));
}

/** What the user can do to the tree, with the editor and the selection kept in step. */
export class FileActions {
  request = $state.raw<PathRequest>();
  private readonly playground: Playground;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  /** The folder that a new or dropped entry goes into. */
  folderAt(row: FileRow | undefined): string {
    const folder = row?.kind === "directory" ? row.path : parentOf(row?.path ?? TOP);
    return folder === TOP || row?.mount ? this.playground.workspace.settings.cwd : folder;
  }

  creationItems(row: FileRow | undefined): MenuItem[] {
    return CREATIONS.map(({ kind, label, icon }, index) => ({
      label,
      icon,
      startsGroup: index === 0,
      action: () => (this.request = { kind, folder: this.folderAt(row) }),
    }));
  }

  rowItems(row: FileRow): MenuItem[] {
    return [
      { label: "Rename or move…", icon: "pencil", action: () => this.askToMove(row) },
      { label: "Delete", icon: "trash", action: () => this.remove(row) },
      ...this.creationItems(row),
    ];
  }

  askToMove({ path }: FileRow): void {
    this.request = { kind: "move", path };
  }

  create(wanted: string, entry: Entry): void {
    const { playground } = this;
    const file = create(playground.workspace, wanted, entry);
    if (typeof entry !== "string") return playground.tree.reveal(file);
    playground.goToFile({ file });
    playground.viewer.wantsFocus = true;
  }

  move(from: string, wanted: string): void {
    const { workspace, viewer, tree } = this.playground;
    const open = viewer.path;
    const to = move(workspace, from, wanted);
    if (open && isWithin(from, open))
      this.playground.openFile({ file: to + open.slice(from.length) });
    tree.carry((path) => (isWithin(from, path) ? to + path.slice(from.length) : path));
    tree.reveal(to);
  }

  drop(from: string, onto: FileRow): void {
    if (from === onto.path) return;
    this.playground.notices.attempt(() =>
      this.move(from, childOf(this.folderAt(onto), nameOf(from))),
    );
  }

  remove({ path }: FileRow): void {
    const { workspace, notices, tree } = this.playground;
    const index = tree.selectedIndex;
    remove(workspace, path);
    tree.selectedKey = (tree.selected ?? tree.rows[Math.max(index - 1, 0)])?.key;
    const action = { label: "Undo", take: () => workspace.undo() };
    notices.show(`Deleted ${nameOf(path)}.`, { action });
  }
}
