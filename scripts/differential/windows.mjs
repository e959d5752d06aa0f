// A Windows machine. Other parts write paths such as /repo/src, and the draft adds the drive.
import { lines } from "./draft.mjs";

/** One of the many ways in which Windows lets a path be written. */
export function respell(random, path) {
  const usual = `C:${path.replaceAll("/", "\\")}`;
  return random.usually(usual, 0.5, [
    ...[
      `C:${path}`,
      usual.slice(2),
      usual.toUpperCase(),
      usual.toLowerCase(),
      `${usual}\\`,
      `${usual}.`,
    ],
    ...[`${usual}\\gone\\..`, `C:${path.replace("/repo/", "")}`, `"${usual}"`],
    ...[usual.replaceAll("\\", "\\\\"), `\\\\?\\${usual}`],
  ]);
}

export function addWindowsVariables(draft) {
  const { random, env } = draft;
  const entry = () => random.usually(respell(random, draft.root()), 0.3, ["", ".", "src", "lib\\"]);
  const choices = [
    [0.25, "PYTHONPATH", random.several(1, 3, entry).join(";").replaceAll('"', "")],
    [0.1, "PYTHONCASEOK", "1"],
    [0.05, "PYTHONNOUSERSITE", "1"],
    [0.05, "PYTHONUTF8", random.pick(["0", "1"])],
    [0.05, "PYTHONUSERBASE", "C:\\srv\\user"],
    [0.03, "PYTHONHOME", random.pick(["C:\\Python", "c:/python"])],
  ];
  for (const [probability, name, value] of choices) {
    if (random.chance(probability) && value !== "") env[name] = value;
  }
}

export function addWindowsInterpreter(draft) {
  const { random, tag } = draft;
  const isVenv = random.chance(0.8);
  const sites = [
    ["/repo/.venv/Lib/site-packages", isVenv ? 1 : 0],
    ["/repo/.venv", isVenv ? 0.2 : 0],
    ["/Python/Lib/site-packages", isVenv ? 0.4 : 1],
    [`/Users/dev/AppData/Roaming/Python/Python${tag}/site-packages`, 0.4],
    [`/srv/user/Python${tag}/site-packages`, 0.1],
  ];
  for (const [site, probability] of sites) {
    if (random.chance(probability)) draft.sites.push(site);
  }
  for (const site of draft.sites) draft.folder(site);
  if (!isVenv) return random.pick(["python", "C:\\Python\\python.exe"]);

  const home = random.usually("C:\\Python", 0.2, ["C:\\Python\\", "C:/Python"]);
  const config = lines(`home = ${home}`, `include-system-site-packages = ${random.chance(0.5)}`);
  draft.add("/repo/.venv/pyvenv.cfg", config.replaceAll("\n", "\r\n"));
  draft.add("/repo/.venv/Scripts/python.exe", "");
  return random.usually("C:\\repo\\.venv\\Scripts\\python.exe", 0.3, [
    "\\repo\\.venv\\Scripts\\python",
    "..\\..\\repo\\.venv\\Scripts\\python.exe",
  ]);
}
