import type { Conversion, Entry, PythonVersion, Scenario } from "./scenario.ts";

/**
 * The scenario as if its venvs, user site and base site-packages had been made by another version.
 * What belongs to a third version stays as it is, and no file is overwritten.
 */
export function carryToVersion(scenario: Scenario, python: PythonVersion): Conversion {
  const old = scenario.python.replace(".", "\\.");
  const folderOrBinary = new RegExp(`(?<=(?:^|\\b(?:lib|lib64|bin)/)python)${old}(?!\\d)`, "g");
  const windowsUserSite = new RegExp(`(?<=Python[\\\\/]Python)${old.replace("\\.", "")}\\b`, "g");
  const versionKey = new RegExp(`(?<=^\\s*version(?:_info)?\\s*=\\s*)${old}(?!\\d)\\S*`, "gim");

  const rewrite = (text: string) =>
    text.replace(folderOrBinary, python).replace(windowsUserSite, python.replace(".", ""));

  function carry(path: string, entry: Entry): Entry {
    if (typeof entry === "object") {
      return "symlink" in entry ? { symlink: rewrite(entry.symlink) } : entry;
    }
    const text = rewrite(entry);
    return path.endsWith("/pyvenv.cfg") ? text.replace(versionKey, `${python}.0`) : text;
  }

  const files = Object.entries(scenario.files).map(([path, entry]) => {
    const moved = rewrite(path);
    return [Object.hasOwn(scenario.files, moved) ? path : moved, carry(path, entry)];
  });
  const env = Object.entries(scenario.env ?? {}).map(([name, value]) => [name, rewrite(value)]);
  const carried = {
    ...scenario,
    python,
    cwd: rewrite(scenario.cwd),
    command: rewrite(scenario.command),
    ...(scenario.env && { env: Object.fromEntries(env) }),
    files: Object.fromEntries(files),
  };
  return { scenario: carried, movedTo: rewrite };
}
