import { describe, expect, test } from "vitest";
import * as cases from "../../scripts/oracle/checker-cases.mjs";
import { check } from "../../src/index.ts";

function answerOf(found, isReported) {
  if (!found) return undefined;
  const place = found.file ?? (found.namespace ? "namespace" : "none");
  return isReported && found.code ? `${place} ${found.code}` : place;
}

describe.each(cases.groupNames())("%s", (group) => {
  for (const [name, recorded] of Object.entries(cases.readCases(group))) {
    test.each(cases.CHECKERS)(`${name}: %s`, async (checker) => {
      const result = check(cases.scenarioOf(recorded), { ...recorded.check, checker });
      if (recorded.stops?.split(" ").includes(checker)) {
        return expect(result).rejects.toThrow("cannot check");
      }
      const { imports, gaps } = await result;
      const expected = cases.answersOf(recorded, checker);
      const seen = expected.map(([importer, module, answer]) => {
        const found = imports.find((each) => each.importer === importer && each.module === module);
        const exact = answerOf(found, importer === recorded.check.file);
        return [importer, module, exact && cases.isCompatible(answer, exact) ? answer : exact];
      });
      expect(seen).toEqual(expected);
      expect(gaps).toEqual([]);
    });
  }
});
