/** A way to show the page, which its address asks for as `?embed` or `?present`. */
export type Mode = "embed" | "present";

export const isAskedFor = (mode: Mode) => new URLSearchParams(location.search).has(mode);

/** The page's address with no fragment. With no mode, it is the playground's. */
export function addressOf(mode?: Mode): string {
  return location.origin + location.pathname + (mode ? `?${mode}` : "");
}
