// Brings a real run and a simulated one to the form in which they are compared.

const TRACEBACK_FURNITURE =
  /^(Traceback \(|During handling of|The above exception was|Current thread )/;

/** Standard error without what depends on the standard library's own source or on an address. */
function errorLines(stderr) {
  const lines = [];
  for (const line of stderr.split("\n")) {
    // `site` indents the whole traceback of a failed import line, its message included.
    const isIndentedMessage = /^ {2}\w+Error\b/.test(line);
    if (!isIndentedMessage && (!/^[^ ]/.test(line) || TRACEBACK_FURNITURE.test(line))) continue;
    const message = isIndentedMessage ? line.trim() : line;
    lines.push(message.replace(/^.*:\d+: (\w+Warning: )/, "$1").replace(/\.? ?Did you mean.*/, ""));
  }
  return lines;
}

function isOwnPath(path, { platform, python }) {
  if (typeof path !== "string") return false;
  // PYTHONHOME and pyvenv.cfg can spell the prefix in many ways.
  const stdlib = platform === "windows" ? "c:/python/" : `opt/python/lib/python${python}/`;
  const spelling = path.toLowerCase().replace(/[\\/]+/g, "/");
  return !spelling.includes(stdlib) || path.includes("site-packages");
}

function ownModules(modules, scenario) {
  const isOwn = ([name, { file, path }]) =>
    name !== "__main__" && [file, ...(path ?? [])].some((each) => isOwnPath(each, scenario));
  return Object.fromEntries(Object.entries(modules).filter(isOwn));
}

/** The traceback frames that lie in the scenario's own files. */
export function ownFrames({ stderr }, scenario) {
  const frames = [...stderr.matchAll(/^ +File "([^<"][^"]*)", line \d+.*/gm)];
  return frames.filter(([, file]) => isOwnPath(file, scenario)).map(([frame]) => frame.trim());
}

export function observe({ exitCode, stdout, stderr, sysPath, metaPath, modules }, scenario) {
  const atExit = modules && { sysPath, metaPath, modules: ownModules(modules, scenario) };
  return { exitCode, stdout, stderrLines: errorLines(stderr), ...atExit };
}

/**
 * What a run shows for each field of a recording. Some fields name their own subjects, such as
 * the paths that should exist, so that the rest of an installer's work is free to differ.
 */
export function observeLike(recorded, result, scenario) {
  const whole = observe(result, scenario);
  const paths = Object.keys(result.files ?? {});
  const exists = (wanted) => paths.some((path) => `${path}/`.startsWith(`${wanted}/`));
  const eachOf = (table, read) => Object.fromEntries(Object.keys(table).map((k) => [k, read(k)]));
  const selections = {
    modulesInclude: (names) => eachOf(names, (name) => whole.modules[name]),
    stdoutIncludes: (texts) => texts.filter((text) => result.stdout.includes(text)),
    pathsExist: (wanted) => wanted.filter(exists),
    pathsAbsent: (unwanted) => unwanted.filter((path) => !exists(path)),
    jsonFiles: (files) => eachOf(files, (path) => JSON.parse(result.files[path] ?? "null")),
  };
  return eachOf(recorded, (field) => selections[field]?.(recorded[field]) ?? whole[field]);
}
