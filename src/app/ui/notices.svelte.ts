export interface Notice {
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

  dismiss(): void {
    clearTimeout(this.timer);
    this.current = undefined;
  }
}
