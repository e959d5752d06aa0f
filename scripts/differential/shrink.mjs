/** A line with the deeper lines after it; a `try` keeps its `except`. */
const STATEMENT = /^.*\n?(?:(?: |except\b).*\n?)*/gm;

function without(table, key) {
  return Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));
}

/** Drops each file, variable, flag and statement without which `stillDiffers` holds. */
export async function shrink(original, stillDiffers) {
  let scenario = original;
  const attempt = async (change) => {
    const smaller = { ...scenario, ...change };
    const isKept = await stillDiffers(smaller);
    if (isKept) scenario = smaller;
    return isKept;
  };
  const dropFiles = async (paths) => {
    const files = paths.reduce(without, scenario.files);
    if (paths.length === 0 || (await attempt({ files })) || paths.length === 1) return;
    const half = Math.ceil(paths.length / 2);
    await dropFiles(paths.slice(half));
    await dropFiles(paths.slice(0, half));
  };
  const dropStatements = async (text, toChange) => {
    let kept = text.match(STATEMENT).filter(Boolean);
    for (let index = kept.length - 1; index >= 0; index--) {
      const fewer = kept.toSpliced(index, 1);
      if (await attempt(toChange(fewer.join("")))) kept = fewer;
    }
  };

  for (const name of Object.keys(scenario.env)) await attempt({ env: without(scenario.env, name) });
  const [, start, program, end] = /^(.* -c ')([^]*)('[^']*)$/.exec(scenario.command) ?? [];
  if (program) await dropStatements(program, (text) => ({ command: start + text + end }));
  await dropFiles(Object.keys(scenario.files));
  for (const [path, entry] of Object.entries(scenario.files).reverse()) {
    if (typeof entry !== "string" || path.endsWith(".cfg")) continue;
    const withText = (text) => ({ files: { ...scenario.files, [path]: text } });
    if (!(await attempt(withText("")))) await dropStatements(entry, withText);
  }
  await attempt({ command: scenario.command.replace(/^\S+/, "python") });
  await dropFiles(Object.keys(scenario.files));
  return scenario;
}
