import { editor, Range } from "monaco-editor/editor";
import type { EditorDocument } from "../document.ts";
import { END_NAMES } from "../text-file.ts";

type Decoration = editor.IModelDeltaDecoration;

const NO_STOP = editor.InjectedTextCursorStops.None;

function label(content: string, inlineClassName?: string): editor.InjectedTextOptions {
  return {
    content,
    inlineClassName,
    inlineClassNameAffectsLetterSpacing: true,
    cursorStops: NO_STOP,
  };
}

/** The current line, the verdicts, and the BOM and line ends that an editor would hide. */
export function decorationsOf({ file, verdicts, currentLine }: EditorDocument): Decoration[] {
  const decorations: Decoration[] = [];
  const add = (line: number, options: editor.IModelDecorationOptions, atStart = false) => {
    const text = file.lines[line - 1];
    if (text === undefined) return;
    const column = atStart ? 1 : text.length + 1;
    const range = new Range(line, column, line, column);
    decorations.push({ range, options: { showIfCollapsed: true, ...options } });
  };

  if (currentLine) {
    add(currentLine, {
      isWholeLine: true,
      className: "current-step",
      marginClassName: "current-step",
    });
  }
  if (file.hasBom) add(1, { before: label("BOM", "invisible") }, true);
  file.ends.forEach((end, index) => {
    if (end !== "\n") add(index + 1, { after: label(END_NAMES.get(end) ?? "", "invisible") });
  });
  // The line may wrap in the gap, but not within the verdict.
  for (const [line, { text, tint, icon, iconTint, destination }] of verdicts) {
    add(line, { firstLineDecorationClassName: `line-icon icon-${icon} ${iconTint}` }, true);
    add(line, { after: label("\u00a0 \u00a0", "verdict-gap") });

    const look = `verdict ${tint} ${destination ? "destination" : ""}`;
    add(line, { after: label(text.replaceAll(" ", "\u00a0"), look) });
  }
  return decorations;
}
