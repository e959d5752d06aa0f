import { expect, test } from "vitest";
import { Outline } from "../../src/app/stepping/outline.ts";

const outline = new Outline([0, 1, 2, 1, 0, 1].map((depth) => ({ depth })));

test("a step ends after all that is inside it", () => {
  expect([0, 1, 2, 3, 4, 5].map((index) => outline.end(index))).toEqual([4, 3, 3, 4, 6, 6]);
  expect(outline.ancestors(2)).toEqual([1, 0]);
});

test("a closed step hides what is inside it", () => {
  expect(outline.visible((index) => index !== 1)).toEqual([0, 1, 3, 4, 5]);
  expect(outline.visible(() => false)).toEqual([0, 4]);
});
