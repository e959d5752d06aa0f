import { runInVenv } from "../scenarios.ts";

export const COMPILED = "\x7fELF".padEnd(64, "\0");
export const lastLine = (text) => text.trimEnd().split("\n").at(-1);

/** The files of an installed distribution. `size` is what its RECORD says of each. */
export function installed(name, files, { size = 10, metadata = {} } = {}) {
  const info = `${name}-1.0.dist-info`;
  const record = Object.keys(files).map((file) => `${file},,${size}\n`);
  const all = {
    ...files,
    [`${info}/METADATA`]: `Name: ${name}\nVersion: 1.0\n`,
    [`${info}/RECORD`]: record.join(""),
    ...Object.fromEntries(
      Object.entries(metadata).map(([file, text]) => [`${info}/${file}`, text]),
    ),
  };
  return Object.fromEntries(Object.entries(all).map(([file, text]) => [`site/${file}`, text]));
}

/** Uses up what a scenario evaluates of large libraries, so that the next one is read. */
const FILLER = installed("filler", { "filler.py": "#".repeat(2_100_000) }, { size: 2_100_000 });

export const MODES = {
  evaluated: (files, main, others) =>
    runInVenv({ ...installed("lib", files), ...others, "main.py": main }),
  read: (files, main, others) =>
    runInVenv({
      ...FILLER,
      ...installed("lib", files, { size: 100_000 }),
      ...others,
      "main.py": `import filler; ${main}`,
    }),
};
