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

/** A line's verdict and highlight, and the BOM and line end that an editor would hide. */
function decorate({ file, verdictAt, currentLine }: EditorDocument, line: number): Decoration[] {
  const text = file.lines[line - 1];
  if (text === undefined) return [];
  const atStart: editor.IModelDecorationOptions[] = [];
  const atEnd: editor.InjectedTextOptions[] = [];

  if (line === currentLine) {
    atStart.push({ isWholeLine: true, className: "current-step", marginClassName: "current-step" });
  }
  if (line === 1 && file.hasBom) atStart.push({ before: label("BOM", "invisible") });
  const end = file.ends[line - 1] ?? "\n";
  if (end !== "\n") atEnd.push(label(END_NAMES.get(end) ?? "", "invisible"));

  const verdict = verdictAt(line);
  if (verdict) {
    const { text: words, tint, icon, iconTint, destination } = verdict;
    atStart.push({ firstLineDecorationClassName: `line-icon icon-${icon} ${iconTint}` });
    // The line may wrap in the gap, but not within the verdict.
    const look = `verdict ${tint} ${destination ? "destination" : ""}`;
    atEnd.push(label("\u00a0 \u00a0", "verdict-gap"), label(words.replaceAll(" ", "\u00a0"), look));
  }

  const at = (column: number, options: editor.IModelDecorationOptions) => ({
    range: new Range(line, column, line, column),
    options: { showIfCollapsed: true, ...options },
  });
  return [
    ...atStart.map((options) => at(1, options)),
    ...atEnd.map((after) => at(text.length + 1, { after })),
  ];
}

/** Only the lines in sight are decorated, and these around them: Monaco is slow over thousands. */
const SPARE_LINES = 10;

function decorationsOf(view: editor.ICodeEditor, shown: EditorDocument): Decoration[] {
  const [{ startLineNumber = 1, endLineNumber = 1 } = {}] = view.getVisibleRanges();
  const length = endLineNumber - startLineNumber + 2 * SPARE_LINES;
  const lines = Array.from({ length }, (_, offset) => startLineNumber - SPARE_LINES + offset);
  return lines.flatMap((line) => decorate(shown, line));
}

/** How each decoration that a model has looks, by its id. */
const looks = new WeakMap<editor.ITextModel, Map<string, string>>();

/** Monaco lays a line out afresh for each label that is set on it, so only changes are passed on. */
export function redecorate(view: editor.ICodeEditor, shown: EditorDocument): void {
  const model = view.getModel();
  if (!model) return;
  const known = looks.get(model) ?? new Map<string, string>();
  looks.set(model, known);
  const wanted = new Map(
    decorationsOf(view, shown).map((decoration) => {
      const look = JSON.stringify(decoration.options);
      return [`${Range.lift(decoration.range)}${look}`, { decoration, look }];
    }),
  );
  const stale: string[] = [];
  for (const [id, look] of known) {
    const isKept = wanted.delete(`${model.getDecorationRange(id)}${look}`);
    if (!isKept) stale.push(id);
  }
  const added = [...wanted.values()];
  const ids = model.deltaDecorations(
    stale,
    added.map(({ decoration }) => decoration),
  );
  for (const id of stale) known.delete(id);
  ids.forEach((id, index) => known.set(id, added[index]?.look ?? ""));
}
