// Writes V8's code cache for the built command. V8 compiles a function on its first call, so the
// command first explains an import on a made-up install, and the cache holds what that needed.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { CODE_CACHE, loadCommand } from "../../dist/node/code-cache.js";

const STDLIB = "lib/python3.13";
const SITE = `venv/${STDLIB}/site-packages`;
const LIBRARY = ["sample/__init__.py", "sample/core.py", "sample/_speedups.so"];
const SAMPLE = fs.readFileSync(new URL("sample.py", import.meta.url));

const { sources } = JSON.parse(fs.readFileSync("src/runtime/facts/generated/core.json", "utf8"));
const modules = Object.values(sources).flatMap((names) => names.split(" "));
const files = {
  "bin/python3.13": "",
  "venv/bin/python3.13": "",
  ...Object.fromEntries(modules.map((name) => [`${STDLIB}/${name}.py`, ""])),
  [`${STDLIB}/lib-dynload/README`]: "",
  [`${SITE}/sample.pth`]: "import os; os.environ.get('SAMPLE', '')\n",
  [`${SITE}/sample/__init__.py`]: "from .core import *\nfrom . import core as other\n",
  [`${SITE}/sample/core.py`]: SAMPLE,
  [`${SITE}/sample/_speedups.so`]: "\x7fELF".padEnd(64),
  [`${SITE}/sample/data/README`]: "",
  [`${SITE}/loose.py`]: SAMPLE,
  [`${SITE}/sample-1.dist-info/METADATA`]: "Name: sample\nVersion: 1\n",
  // These sizes make it a large library, which is read and not evaluated.
  [`${SITE}/sample-1.dist-info/RECORD`]: LIBRARY.map((path) => `${path},,99999\n`).join(""),
};

const output = resolve("dist/node");
const prefix = fs.mkdtempSync(join(tmpdir(), "pthfinder-"));
try {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(prefix, path)), { recursive: true });
    fs.writeFileSync(join(prefix, path), text, { mode: 0o755 });
  }
  fs.writeFileSync(join(prefix, "venv/pyvenv.cfg"), `home = ${join(prefix, "bin")}\n`);
  const { script, main } = loadCommand(output);
  for (const name of ["sample", "loose"]) {
    await main(["explain", name, "--python", join(prefix, "venv/bin/python3.13")]);
  }
  fs.writeFileSync(join(output, CODE_CACHE), script.createCachedData());
} finally {
  fs.rmSync(prefix, { recursive: true });
}
// Where the made-up install does not fit, as on Windows, the cache only holds less.
process.exitCode = 0;
