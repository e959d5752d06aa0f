import { Lexer, type MarkedToken, type Token } from "marked";

const SAFE_LINK = /^(https?:\/\/|mailto:|#)/i;

/** marked's types allow for the tokens of extensions, and none is in use. */
export const builtIn = (tokens: Token[]) => tokens as MarkedToken[];

export function tokensOf(markdown: string, inline: boolean): Token[] {
  try {
    return inline ? Lexer.lexInline(markdown) : Lexer.lex(markdown);
  } catch {
    // Thousands of nested quotes overflow the stack.
    return [{ type: "text", raw: markdown, text: markdown }];
  }
}

export const isSafeLink = (href: string) => SAFE_LINK.test(href);

/** The parser sees one entity at a time, and never anything that could be a tag. */
export function decodeEntities(text: string): string {
  return text.replace(
    /&[a-z]\w{1,30};/gi,
    (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent || entity,
  );
}
