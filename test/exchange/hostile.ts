import fc from "fast-check";
import { parseScenario } from "../../src/scenario/validate.ts";

const PIECES = [
  ...[
    "a",
    "é",
    "😀",
    " ",
    "\t",
    "'",
    '"',
    "`",
    "```",
    "~~~",
    "\\",
    "$(touch x)",
    "$HOME",
    "*",
    "-",
  ],
  ...["%s", "#", "## Command", "(empty)", " -> ", ":", "<b>", "__proto__", "\ufeff", "\u00a0"],
];
const BREAKS = ["\n", "\r", "\r\n", "\x1b", "\x9b", "\u202e", "\u2028"];

const textOf = (pieces, minLength = 0) =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength: 6 }).map((list) => list.join(""));

export const hostileText = textOf([...PIECES, ...BREAKS, "\0", "\n```\n", "\n## Files\n"]);

/** With `breaks`, names and variables hold line ends and control characters too. */
export function hostileScenarios({ breaks }) {
  const name = textOf(breaks ? [...PIECES, ...BREAKS] : PIECES, 1).map((text) => `${text}x`);
  const entry = fc.oneof(
    { weight: 4, arbitrary: hostileText },
    fc.uint8Array().map((bytes) => ({ base64: Buffer.from([0xff, ...bytes]).toString("base64") })),
    name.map((symlink) => ({ symlink })),
    fc.constant({ dir: true }),
  );
  const files = fc.array(fc.tuple(name, entry), { maxLength: 8 });
  return fc.tuple(files, name).map(([entries, value]) =>
    parseScenario({
      ...{ version: 1, python: "3.13", platform: "linux", cwd: "/repo", env: { VALUE: value } },
      files: Object.fromEntries(entries.map(([path, each]) => [`/repo/${path}`, each])),
      command: "python -c pass",
    }),
  );
}
