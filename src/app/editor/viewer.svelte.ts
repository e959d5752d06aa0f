import type { Entry } from "../../scenario/scenario.ts";
import type { Location } from "../../trace/step.ts";
import { MOUNTS } from "../files/mounts.ts";
import type { Engine } from "../worker/engine.ts";
import { isWithin } from "../workspace/tree-paths.ts";
import type { Workspace } from "../workspace/workspace.svelte.ts";

/** The file that the editor shows: one of the user's, or a read-only one from a mount. */
export class Viewer {
  /** A new object for each request, so that asking for the same line again scrolls to it again. */
  location = $state.raw<Location>();
  /** The editor takes the focus when it next can, and clears this. */
  wantsFocus = $state.raw(false);
  private mounted = $state.raw<{ path: string; entry: Entry | undefined }>();
  private readonly workspace: Workspace;
  private readonly engine: Engine;

  readonly path = $derived(this.location?.file);

  constructor(workspace: Workspace, engine: Engine) {
    this.workspace = workspace;
    this.engine = engine;
  }

  get entry(): Entry | undefined {
    const fromMount = this.mounted?.path === this.path ? this.mounted?.entry : undefined;
    return this.own ?? fromMount;
  }

  get isReadOnly(): boolean {
    return this.own === undefined;
  }

  open(location: Location): void {
    this.location = { ...location };
    if (this.isReadOnly) void this.fetch(location.file);
  }

  close(): void {
    this.location = undefined;
  }

  private get own(): Entry | undefined {
    return this.path === undefined ? undefined : this.workspace.entry(this.path);
  }

  private async fetch(path: string): Promise<void> {
    const mount = MOUNTS.find(({ root }) => isWithin(root(this.workspace.settings), path));
    const entry = await mount?.read(this.engine, path);
    if (path === this.path) this.mounted = { path, entry };
  }
}
