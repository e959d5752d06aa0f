import { expect, test } from "vitest";
import { run } from "../../../src/index.ts";
import { outcomeOf } from "./outcome.mjs";
import recorded from "./recorded.json";
import { sequences } from "./sequences.mjs";

test.each([...sequences])("%s", async (name, scenario) => {
  const result = await run(scenario);
  expect(outcomeOf(scenario, result), result.stderr).toEqual(recorded[name]);
  expect(result.gaps).toEqual([]);
});
