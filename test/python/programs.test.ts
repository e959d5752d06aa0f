import { join } from "node:path";
import { expect, test } from "vitest";
import { runProgram } from "./harness.ts";
import { asRecorded, recordedPrograms } from "./recordings.ts";

test.each(recordedPrograms(join(import.meta.dirname, "programs")))(
  "$name prints what CPython $version does",
  ({ source, version, expected }) => {
    const result = runProgram(source, Number(version.slice(2)));
    expect(asRecorded(result)).toBe(expected);
    expect(result.gaps).toEqual([]);
  },
);
