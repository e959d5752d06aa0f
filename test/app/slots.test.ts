import { expect, test } from "vitest";
import { assignSlots } from "../../src/app/ui/slots.ts";

test("rows keep their slots, and new rows take those that were left, in order", () => {
  let slots = new Map();
  const show = (...indexes) => [...(slots = assignSlots(indexes, slots)).values()];
  expect(show(0, 1, 2)).toEqual([0, 1, 2]);
  expect(show(1, 2, 3)).toEqual([1, 2, 0]);
  expect(show(50, 51, 52, 53)).toEqual([1, 2, 0, 3]);
  expect(show(53)).toEqual([3]);
  expect(show(52, 53)).toEqual([4, 3]);
});
