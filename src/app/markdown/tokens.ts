import { Lexer, type MarkedToken, type Token } from "marked";

const SAFE_LINK = /^(https?:\/\/|mailto:|#)/i;
/** Unpaired marks take quadratic time, and nested ones overflow the stack. Past this, it is text. */
const MOST_MARKS = 800;

/** marked's types allow for the tokens of extensions, and none is in use. */
export const builtIn = (tokens: Token[]) => tokens as MarkedToken[];

export function tokensOf(markdown: string, inline: boolean): Token[] {
  const marks = markdown.match(/[*_>[]|[-+.)]\s+(?=[-+\d])/g)?.length ?? 0;
  if (marks > MOST_MARKS) return [{ type: "code", raw: markdown, text: markdown }];
  return inline ? Lexer.lexInline(markdown) : Lexer.lex(markdown);
}

export const isSafeLink = (href: string) => SAFE_LINK.test(href);

/** The parser sees one entity at a time, and never anything that could be a tag. */
export function decodeEntities(text: string): string {
  return text.replace(
    /&[a-z]\w{1,30};/gi,
    (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent || entity,
  );
}
