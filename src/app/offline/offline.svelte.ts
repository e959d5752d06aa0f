/** The editor and the findings download first. */
const HEAD_START_MS = 1000;

let isStarted = false;

export const offline = $state({ isReady: false });

/** Stores the whole site in the browser: see service-worker.ts. */
export function storeSite(): void {
  async function register() {
    try {
      await navigator.serviceWorker.register("./service-worker.js");
      await navigator.serviceWorker.ready;
      offline.isReady = true;
    } catch {
      // With storage turned off, or without HTTPS, the page works online only.
    }
  }
  if (import.meta.env.PROD && !isStarted) setTimeout(register, HEAD_START_MS);
  isStarted = true;
}
