import { MediaQuery } from "svelte/reactivity";

const KEY = "pthfinder:theme";

/** Light or dark: the system's choice, until the user picks the other. */
class Theme {
  private readonly systemIsDark = new MediaQuery("prefers-color-scheme: dark");
  private chosen = $state.raw<string | null>(null);

  constructor() {
    try {
      this.chosen = localStorage.getItem(KEY);
    } catch {
      // With storage disabled, the system's choice stands.
    }
  }

  get name(): "light" | "dark" {
    const isDark = this.chosen === null ? this.systemIsDark.current : this.chosen === "dark";
    return isDark ? "dark" : "light";
  }

  toggle(): void {
    const wantsDark = this.name === "light";
    const other = wantsDark ? "dark" : "light";
    this.chosen = wantsDark === this.systemIsDark.current ? null : other;
    try {
      if (this.chosen === null) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, this.chosen);
    } catch {
      // The choice then lasts until the page is closed.
    }
  }
}

export const theme = new Theme();
