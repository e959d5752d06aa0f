/**
 * Scrolls the nearest `data-scrolls` element until this one shows. `scrollIntoView` would also
 * scroll the page around an embed.
 */
export function keepInSight(element: HTMLElement): void {
  const pane = element.closest("[data-scrolls]");
  if (!pane) return;
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  const margin = outer.height / 8;
  const leastToShowEnd = Math.max(0, inner.bottom + margin - outer.bottom);
  pane.scrollTop += Math.min(leastToShowEnd, inner.top - margin - outer.top);
}
