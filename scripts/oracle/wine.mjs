import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { bytesOf, oraclePath, withObserver } from "./sandbox.mjs";

const VARIABLES = { APPDATA: "C:\\Users\\dev\\AppData\\Roaming", PATH: "C:\\Python" };

/** The folders of drive C that a scenario may fill, as Wine spells them. */
const FOLDERS = ["repo", "srv", "users/dev", "Python", "oracle"];

/**
 * Runs a Windows scenario on a real CPython under Wine, one at a time. Wine is no sandbox, so give
 * it only scenarios that you trust.
 */
export function runUnderWine(scenario) {
  const prefix = oraclePath("wine");
  const drive = join(prefix, "drive_c");
  for (const folder of FOLDERS) fs.rmSync(join(drive, folder), { recursive: true, force: true });
  installPython(join(drive, "Python"), scenario.python);
  layOut(drive, scenario);

  const output = (name) => join(drive, "oracle", name);
  fs.mkdirSync(output(""));
  fs.writeFileSync(output("run.bat"), batchFile(scenario));
  const { status, error } = spawnSync("wine", ["cmd", "/c", "C:\\oracle\\run.bat"], {
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", WINEPREFIX: prefix, WINEDEBUG: "-all" },
    stdio: "ignore",
    timeout: 180_000,
  });
  if (error) throw error;
  const read = (name, encoding) =>
    new TextDecoder(encoding).decode(fs.readFileSync(output(name))).replaceAll("\r\n", "\n");
  const state = fs.existsSync(output("state")) ? JSON.parse(read("state", "utf-8")) : {};
  const [stdout, stderr] = ["stdout", "stderr"].map((name) => read(name, outputEncoding(scenario)));
  return { exitCode: status, stdout, stderr, ...state };
}

/** Python writes to a file in the ANSI code page, unless it is in UTF-8 mode. */
function outputEncoding({ env, command }) {
  const option = /-X utf8(=0)?/.exec(command);
  const isSet = env?.PYTHONUTF8 === "1" && !/ -\w*[EI]/.test(command);
  return (option ? !option[1] : isSet) ? "utf-8" : "windows-1252";
}

function installPython(target, python) {
  const source = oraclePath(`win${python}`);
  fs.mkdirSync(join(target, "Lib/site-packages"), { recursive: true });
  const link = (folder, isWanted) => {
    for (const name of fs.readdirSync(join(source, folder)).filter(isWanted)) {
      const [from, to] = [source, target].map((top) => join(top, folder, name));
      if (fs.statSync(from).isFile()) fs.linkSync(from, to);
      else fs.symlinkSync(from, to);
    }
  };
  link("", (name) => /^DLLs$|\.(exe|dll)$/.test(name));
  link("Lib", (name) => name !== "site-packages" && name !== "encodings");
  execFileSync("cp", ["-al", join(source, "Lib/encodings"), join(target, "Lib")]);
  const encodings = join(target, "Lib/encodings/__init__.py");
  const observed = withObserver(encodings, "C:/oracle/state");
  fs.rmSync(encodings);
  fs.writeFileSync(encodings, observed);
}

function layOut(drive, { python, cwd, files }) {
  const locate = (path) => {
    const relative = path.replace(/^C:\//, "").replace(/^Users/, "users");
    const isInside = FOLDERS.some((folder) => `${relative}/`.startsWith(`${folder}/`));
    if (!isInside || relative.includes("..")) throw new Error(`Wine's drive cannot hold ${path}.`);
    return join(drive, relative);
  };
  const scripts = oraclePath(`win${python}`, "Lib/venv/scripts/nt");
  const launchers = ["venvlauncher.exe", "python.exe"].map((name) => join(scripts, name));
  fs.mkdirSync(locate(cwd), { recursive: true });
  for (const [path, entry] of Object.entries(files)) {
    fs.mkdirSync(entry.dir ? locate(path) : dirname(locate(path)), { recursive: true });
    if (entry.dir) continue;
    const isLauncher = path.endsWith("/Scripts/python.exe");
    const bytes = isLauncher ? fs.readFileSync(launchers.find(fs.existsSync)) : bytesOf(entry);
    // Never over a file of the install, which is a link to the original.
    fs.writeFileSync(locate(path), bytes, { flag: "wx" });
  }
}

function batchFile({ cwd, env, command }) {
  const variables = Object.entries({ ...VARIABLES, ...env });
  return [
    "@echo off",
    ...variables.map(([name, value]) => `set "${name}=${value}"`),
    `cd /d ${cwd.replaceAll("/", "\\")}`,
    `${command} <C:\\oracle\\run.bat >C:\\oracle\\stdout 2>C:\\oracle\\stderr`,
    "exit %errorlevel%",
  ].join("\r\n");
}
