import type { IconName } from "../ui/icons.ts";
import type { Stepper } from "./stepper.svelte.ts";

export interface Move {
  label: string;
  icon: IconName;
  /** As `aria-keyshortcuts` spells it. */
  shortcut: string;
  /** As the user sees it. */
  keys: string;
  possible(stepper: Stepper): boolean;
  take(stepper: Stepper): void;
}

const canGoBack = (stepper: Stepper) => !stepper.atStart;
const canGoOn = (stepper: Stepper) => !stepper.atEnd;

/** The buttons, the keys and the help all come from this table. */
export const MOVES = {
  next: {
    label: "Next step",
    icon: "right",
    shortcut: "ArrowRight",
    keys: "→",
    possible: canGoOn,
    take: (stepper) => stepper.next(),
  },
  back: {
    label: "Previous step",
    icon: "left",
    shortcut: "ArrowLeft",
    keys: "←",
    possible: canGoBack,
    take: (stepper) => stepper.back(),
  },
  into: {
    label: "Step into",
    icon: "into",
    shortcut: "Shift+ArrowDown",
    keys: "Shift ↓",
    possible: (stepper) => stepper.outline.hasChildren(stepper.index),
    take: (stepper) => stepper.into(),
  },
  over: {
    label: "Step over",
    icon: "over",
    shortcut: "Shift+ArrowRight",
    keys: "Shift →",
    possible: canGoOn,
    take: (stepper) => stepper.over(),
  },
  out: {
    label: "Step out",
    icon: "out",
    shortcut: "Shift+ArrowUp",
    keys: "Shift ↑",
    possible: (stepper) => canGoOn(stepper) && (stepper.current?.depth ?? 0) > 0,
    take: (stepper) => stepper.out(),
  },
  first: {
    label: "First step",
    icon: "first",
    shortcut: "Home",
    keys: "Home",
    possible: canGoBack,
    take: (stepper) => stepper.first(),
  },
  last: {
    label: "Last step",
    icon: "last",
    shortcut: "End",
    keys: "End",
    possible: canGoOn,
    take: (stepper) => stepper.last(),
  },
  play: {
    label: "Play",
    icon: "play",
    shortcut: "Space",
    keys: "Space",
    possible: (stepper) => stepper.rows.length > 1,
    take: (stepper) => stepper.togglePlay(),
  },
} satisfies Record<string, Move>;
