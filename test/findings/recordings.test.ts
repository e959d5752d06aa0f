import { describe, expect, test } from "vitest";
import { groupNames, readGroup } from "../../scripts/oracle/recordings.mjs";
import { diagnose } from "../../src/index.ts";
import { expectCuresToWork } from "./scenarios.ts";

describe.each(groupNames())("%s", (group) => {
  // Each case once, on its oldest version and on its newest.
  const rows = readGroup(group).filter(({ name }, index, all) => {
    return all[index - 1]?.name !== name || all[index + 1]?.name !== name;
  });

  for (const { name, scenario, expected } of rows) {
    test(`each cure for ${name} works on ${scenario.python}`, async () => {
      const findings = await diagnose(scenario);
      const errors = findings.filter(({ severity }) => severity === "error");
      if (expected.exitCode === 0) expect(errors).toEqual([]);
      await expectCuresToWork(scenario, findings);
    });
  }
});
