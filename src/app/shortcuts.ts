import type { Playground } from "./playground.svelte.ts";
import { MOVES } from "./stepping/moves.ts";

/** Where keys already mean something. */
const TYPING = "input:not([type=range]), textarea, select, dialog, [role=menu], .monaco-editor";

/** The keys that work anywhere on the page. */
export function handleShortcut(event: KeyboardEvent, { stepper, workspace }: Playground): void {
  const { target, key, shiftKey } = event;
  if (event.defaultPrevented || event.altKey || !(target instanceof Element)) return;
  if (target.closest(TYPING)) return;

  if (event.ctrlKey || event.metaKey) {
    const letter = key.toLowerCase();
    if (letter === "y" || (letter === "z" && shiftKey)) workspace.redo();
    else if (letter === "z") workspace.undo();
    else return;
  } else {
    if (key === " " && target.closest("button, summary")) return;
    const pressed = `${shiftKey ? "Shift+" : ""}${key === " " ? "Space" : key}`;
    const move = Object.values(MOVES).find(({ shortcut }) => shortcut === pressed);
    if (!move) return;
    if (move.possible(stepper)) move.take(stepper);
  }
  event.preventDefault();
}
