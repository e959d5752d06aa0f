import { browserStorage, WorkSlot, type Work } from "./saved-work.ts";

const SAVE_DELAY_MS = 250;

interface Owner {
  snapshot(): Work;
  /** The work now lives under this id; `isCopy` if another tab had changed the original. */
  onNewId(id: string, isCopy: boolean): void;
}

/** Saves the open work soon after each edit. An example or a link is not saved until it is edited. */
export class Autosave {
  status = $state.raw<"untouched" | "saved" | "failed">("untouched");
  private slot = new WorkSlot(browserStorage);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isEdited = false;
  private readonly owner: Owner;

  constructor(owner: Owner) {
    this.owner = owner;
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (this.status === "failed") event.preventDefault();
    });
  }

  get id(): string | undefined {
    return this.slot.id;
  }

  /** Lets go of the open work, and takes up the one in `slot` if there is one. */
  switchTo(slot = new WorkSlot(browserStorage)): void {
    this.slot = slot;
    this.isEdited = false;
    this.status = slot.id === undefined ? "untouched" : "saved";
  }

  edited(): void {
    this.isEdited = true;
    clearTimeout(this.timer);
    // The first edit is saved at once, so that the address names the work before any reload.
    if (this.status === "untouched") this.flush();
    else this.timer = setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** Saves now. With no edit pending it saves only the view. */
  flush(): void {
    clearTimeout(this.timer);
    const { id } = this.slot;
    try {
      if (this.isEdited) this.slot.saveEdit(this.owner.snapshot());
      else if (id !== undefined) this.slot.saveView(this.owner.snapshot());
    } catch {
      if (this.isEdited) this.status = "failed";
      return;
    }
    if (!this.isEdited) return;
    this.isEdited = false;
    this.status = "saved";
    if (this.slot.id && this.slot.id !== id) this.owner.onNewId(this.slot.id, id !== undefined);
  }
}
