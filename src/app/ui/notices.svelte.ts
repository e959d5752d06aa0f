import { messageOf } from "../errors.ts";

interface Notice {
  message: string;
  tone?: "error";
  action?: { label: string; take(): void };
}

const SHOWN_MS = 7000;

/** The one passing message at the foot of the page. An error stays until it is dismissed. */
export class Notices {
  current = $state.raw<Notice>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(message: string, details: Omit<Notice, "message"> = {}): void {
    this.dismiss();
    this.current = { message, ...details };
    if (details.tone !== "error") this.timer = setTimeout(() => this.dismiss(), SHOWN_MS);
  }

  /** Does something that may be refused, and shows the reason if it is. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.show(messageOf(error), { tone: "error" });
    }
  }

  dismiss(): void {
    clearTimeout(this.timer);
    this.current = undefined;
  }
}
