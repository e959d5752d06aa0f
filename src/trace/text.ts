/** Words for people. Users' text travels as its own span, so nothing ever parses or escapes it. */
export type Text = Span[];

export type Span = string | { code: string } | { path: string };

export const code = (source: string): Span => ({ code: source });

/** A page may shorten a path; it leaves code whole. */
export const path = (location: string): Span => ({ path: location });

export function text(words: TemplateStringsArray, ...inserts: (Span | Text | number)[]): Text {
  return words.flatMap((word, index) => {
    const insert = inserts[index] ?? [];
    return [word, typeof insert === "number" ? String(insert) : insert].flat();
  });
}

export function plainText(spans: Text): string {
  return spans
    .map((span) => {
      if (typeof span === "string") return span;
      return "code" in span ? `\`${span.code}\`` : span.path;
    })
    .join("");
}
