import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const PREFIX = "/opt/python";
const SETUP_FAILED = 125;
const VARIABLES = { HOME: "/home/dev", PATH: `${PREFIX}/bin`, LANG: "C.UTF-8" };
const FOLDERS = ["/repo", "/home", "/srv", "/tmp"];
const HOST_FOLDERS = ["/usr", "/bin", "/lib", "/lib64", "/etc/passwd"];
const STATE_FILE = "/oracle/state";
const OBSERVER = fs.readFileSync(new URL("observer.py", import.meta.url), "utf8");

/** Setup lines get the usual file commands, and installers that take packages from one folder. */
const SETUP_PRELUDE = `PATH=$PATH:/usr/bin:/oracle/bin
export PIP_NO_INDEX=1 PIP_FIND_LINKS=/oracle/wheels UV_OFFLINE=1 UV_FIND_LINKS=/oracle/wheels`;

export function oraclePath(...names) {
  const path = join(process.env.ORACLES ?? "", ...names);
  if (process.env.ORACLES && fs.existsSync(path)) return path;
  throw new Error(`$ORACLES has no ${names[0]}. Set it, and run scripts/oracle/install.sh.`);
}

/** The text of a module, with the observer added to its end. */
export function withObserver(module, stateFile) {
  return `${fs.readFileSync(module, "utf8")}${OBSERVER}\n_observe("${stateFile}")\ndel _observe\n`;
}

export function bytesOf(entry) {
  return typeof entry === "string" ? Buffer.from(entry) : Buffer.from(entry.base64, "base64");
}

/**
 * Runs a Linux scenario on a real CPython, in a file system of its own and with no network. The
 * result has the fields of a `Run`; those taken at exit are absent after a fatal error.
 */
export function runOnCPython(scenario, { readFiles = false, shared = [] } = {}) {
  if (scenario.platform !== "linux") throw new Error("The sandbox runs only Linux scenarios.");
  const scratch = fs.mkdtempSync(join(tmpdir(), "pthfinder-"));
  try {
    const root = join(scratch, "root");
    layOut(root, scenario);
    const args = [
      ...mounts(scratch, root, scenario),
      ...shared.flatMap((folder) => ["--ro-bind", folder, folder]),
      "/bin/bash",
      "--norc",
      "-c",
      script(scenario),
    ];
    const { status, stdout, stderr, error } = spawnSync(oraclePath("sandbox/bin/bwrap"), args, {
      env: { ...VARIABLES, ...scenario.env },
      stdio: ["ignore", "pipe", "pipe"],
      encoding: "utf8",
      timeout: 180_000,
      maxBuffer: Infinity,
    });
    if (error) throw error;
    if (status === SETUP_FAILED || stderr.startsWith("bwrap:")) throw new Error(stderr);
    const stateFile = join(root, STATE_FILE);
    const state = fs.existsSync(stateFile) && fs.readFileSync(stateFile, "utf8");
    const files = readFiles ? readTree(root, "/repo") : {};
    return { exitCode: status, stdout, stderr, ...JSON.parse(state || "{}"), files };
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

function sitePackages({ python }) {
  return `${PREFIX}/lib/python${python}/site-packages`;
}

function layOut(root, scenario) {
  const makeFolder = (path) => fs.mkdirSync(join(root, path), { recursive: true });
  [...FOLDERS, sitePackages(scenario)].forEach(makeFolder);
  const entries = Object.entries(scenario.files);
  for (const [path, entry] of entries) {
    const isHidden = path.startsWith(`${PREFIX}/`) && !path.startsWith(sitePackages(scenario));
    if (isHidden || path.includes("/../")) throw new Error(`The sandbox cannot hold ${path}.`);
    makeFolder(entry.dir ? path : dirname(path));
    if (entry.dir || entry.symlink) continue;
    fs.writeFileSync(join(root, path), bytesOf(entry));
  }
  if (!(scenario.cwd in scenario.files)) makeFolder(scenario.cwd);
  // Symlinks come last, so that nothing above was written through one to the host's own files.
  for (const [path, { symlink }] of entries) {
    if (symlink) fs.symlinkSync(symlink, join(root, path));
  }
}

function mounts(scratch, root, scenario) {
  const install = oraclePath(`py${scenario.python}`);
  const encodings = `lib/python${scenario.python}/encodings/__init__.py`;
  const observed = join(scratch, "encodings.py");
  fs.writeFileSync(observed, withObserver(join(install, encodings), STATE_FILE));
  return [
    ["--unshare-net", "--die-with-parent"],
    ["--bind", root, "/"],
    ...HOST_FOLDERS.map((folder) => ["--ro-bind-try", folder, folder]),
    ["--dev", "/dev", "--proc", "/proc"],
    ["--ro-bind", install, PREFIX],
    ["--ro-bind", observed, join(PREFIX, encodings)],
    ["--bind", join(root, sitePackages(scenario)), sitePackages(scenario)],
    ["--ro-bind", oraclePath("sandbox/bin"), "/oracle/bin"],
    ["--ro-bind", oraclePath("wheels"), "/oracle/wheels"],
    ["--chdir", scenario.cwd],
  ].flat();
}

function script({ setup, command }) {
  if (!setup) return command;
  const lines = setup.map((line) => `{ ${line}\n} >/tmp/setup.log 2>&1 || fail`);
  const fail = `fail() { cat /tmp/setup.log >&2; exit ${SETUP_FAILED}; }`;
  return [SETUP_PRELUDE, fail, ...lines, `rm -f ${STATE_FILE}`, command].join("\n");
}

function readTree(root, folder, files = {}) {
  for (const entry of fs.readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    files[path] = entry.isFile() ? fs.readFileSync(join(root, path), "utf8") : "";
    if (entry.isDirectory()) readTree(root, path, files);
  }
  return files;
}
