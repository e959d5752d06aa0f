import { describe, expect, test } from "vitest";
import { observeLike } from "../../scripts/oracle/observe.mjs";
import { groupNames, readGroup } from "../../scripts/oracle/recordings.mjs";
import * as pthfinder from "../../src/index.ts";

/** A gap is honest, but a simulator that always had one would be of no use. */
const MOST_WITH_GAPS = 0.05;

const withGaps = [];
let total = 0;

describe.each(groupNames())("%s", (group) => {
  for (const { name, scenario, expected } of readGroup(group)) {
    test(`${name} on ${scenario.python}`, async () => {
      const run = await pthfinder.run(scenario);
      const { files } = scenario.setup ? await pthfinder.applySetup(scenario) : scenario;
      expect(observeLike(expected, { ...run, files }, scenario)).toEqual(expected);
      total++;
      if (run.gaps.length > 0) withGaps.push(name);
    });
  }
});

test("few runs are approximate", () => {
  expect(withGaps.length, withGaps.join(", ")).toBeLessThanOrEqual(total * MOST_WITH_GAPS);
});
