const MARGIN = 8;
const GAP = 4;

/** Puts a fixed element below `anchor`, or above if it does not fit, and inside the window. */
export function placeNear(element: HTMLElement, anchor: DOMRect): void {
  element.style.left = "0";
  const { width, height } = element.getBoundingClientRect();
  const fitsBelow = anchor.bottom + GAP + height <= innerHeight - MARGIN;
  const top = fitsBelow ? anchor.bottom + GAP : anchor.top - GAP - height;
  element.style.left = `${Math.max(MARGIN, Math.min(anchor.left, innerWidth - MARGIN - width))}px`;
  element.style.top = `${Math.max(MARGIN, top)}px`;
}
