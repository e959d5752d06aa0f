import { expect, test } from "vitest";
import { importAt } from "../../src/app/editor/import-targets.ts";

const found = (module) => ({ kind: "import", module, result: { found: true } });
const missing = (module) => ({ kind: "import", module, result: { found: false } });

/** The module at the "|", or "never ran", or `undefined` where there is no import. */
function pointedAt(marked, steps) {
  const lines = marked.split("\n");
  const line = lines.findIndex((text) => text.includes("|"));
  const place = { line, column: lines[line].indexOf("|") };
  const target = importAt(marked.replace("|", "").split("\n"), place, (at) => (at ? [] : steps));
  return target && (target.step?.module ?? "never ran");
}

test.each([
  ["import |a.b", [found("a.b"), found("a")], "a"],
  ["import a.|b", [found("a.b"), found("a")], "a.b"],
  ["import a as x, |b", [found("a"), missing("b")], "b"],
  ["import a as |x", [found("a")], undefined],
  ["|import a", [found("a")], undefined],
  ["from |pkg import sub", [found("pkg"), found("pkg.sub")], "pkg"],
  ["from pkg import |sub", [found("pkg"), found("pkg.sub")], "pkg.sub"],
  ["from pkg import |function", [found("pkg")], "pkg"],
  ["from .|util import x", [found("pkg.util")], "pkg.util"],
  ["from . import |util", [found("pkg"), found("pkg.util")], "pkg.util"],
  ["import os; import |café", [found("os"), found("café")], "café"],
  ["    import |a", [], "never ran"],
  ["import os; print(|os)", [found("os")], undefined],
  ["# import |a", [], undefined],
  ["from pkg import(|sub)", [found("pkg"), found("pkg.sub")], "pkg.sub"],
  ["from pkg import (  # (a)\n  one,  # b;\n\n  |sub,\n)", [found("pkg.sub")], "pkg.sub"],
  ["from pkg import (one,\n  |two)", [found("pkg")], "pkg"],
  ["from pkg import (one as\n  |two)", [found("pkg")], undefined],
  ["from pkg import (one,\n  two,  # |sub\n)", [found("pkg")], undefined],
  ["from pkg import (\n  one,\n)\n|sub", [found("pkg")], undefined],
  ["from pkg \\\n  import (\n  |sub)", [found("pkg.sub")], "pkg.sub"],
  ["import a, \\\n  |b", [found("a"), found("b")], "b"],
  ["import a\nprint(\n  |a)", [found("a")], undefined],
])("%j", (marked, steps, expected) => {
  expect(pointedAt(marked, steps)).toBe(expected);
});
