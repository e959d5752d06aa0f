import { expect, test } from "vitest";
import { isSafeLink, tokensOf } from "../../src/app/markdown/tokens.ts";

test.each(["https://example.com", "HTTP://example.com", "mailto:a@example.com", "#learn/course"])(
  "%s is a link",
  (href) => expect(isSafeLink(href)).toBe(true),
);

test.each([
  "javascript:alert(1)",
  " JavaScript:alert(1)//https://",
  "java&#115;cript:alert(1)",
  "data:text/html,x",
  "//example.com",
  "../elsewhere",
])("%s stays text", (href) => expect(isSafeLink(href)).toBe(false));

test.each(["_a*", "> ", "- ", "1. ", "1) ", "+ ", "* > ", "["])(
  "a flood of %j is not parsed",
  (mark) => {
    const text = `${mark.repeat(2000)}a`;
    expect(tokensOf(text, false)).toMatchObject([{ type: "code", text }]);
  },
);

test.each(["> ", "- ", "**a "])(
  "the deepest nesting of %j that is parsed fits the stack",
  (mark) => {
    const text = `${mark.repeat(mark === "**a " ? 400 : 800)}a`;
    expect(tokensOf(text, false)[0].type).not.toBe("code");
  },
);
