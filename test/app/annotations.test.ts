import { expect, test } from "vitest";
import { chooseVerdict } from "../../src/app/editor/annotations.ts";

const SITE = "/repo/.venv/lib/python3.13/site-packages";

test.each([
  ["m", "/repo/m.py", "m → /repo/m.py"],
  ["flask", `${SITE}/flask/__init__.py`, "flask → …/site-packages/flask/__init__.py"],
  [
    "lib.fast",
    `${SITE}/lib/fast.cpython-313-x86_64-linux-gnu.so`,
    "lib.fast → …/site-packages/lib/fast.*.so",
  ],
  [
    "library.with_a_long_name",
    `${SITE}/library/with_a_long_name.py`,
    "library.with_a_long_name → …/with_a_long_name.py",
  ],
])("the words beside an import of %s fit in one piece", (module, file, text) => {
  const result = { found: true, file, location: file, path: null, standard: false };
  expect(chooseVerdict([{ kind: "import", module, result, depth: 0 }], [0], 0).text).toBe(text);
});
