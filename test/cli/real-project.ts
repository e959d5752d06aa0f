// A project on the real disk, with real venvs. These tests need `python3` (3.9 to 3.15) on PATH.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import manifest from "../../package.json";

const CLI = resolve(manifest.bin.pthfinder);

const REPORT = `
import json, sys
try:
    __import__(sys.argv[1])
    found = sys.modules[sys.argv[1]]
    path = getattr(found, "__path__", None)
    module = {"file": getattr(found, "__file__", None), "path": path and list(path)}
except ImportError:
    module = None
names = [getattr(finder, "__name__", type(finder).__name__) for finder in sys.meta_path]
print(json.dumps({"module": module, "sysPath": sys.path, "metaPath": names}))
`;

function mustRun(program, args, options) {
  const result = spawnSync(program, args, { encoding: "utf8", ...options });
  if (result.status === 0) return result.stdout.trim();
  throw new Error(`These tests need a working ${program}: ${result.error ?? result.stderr}`);
}

export function realProject({ python = "python3", venvOptions = [] } = {}) {
  const top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "pthfinder-")));
  onTestFinished(() => fs.rmSync(top, { recursive: true }));
  const home = join(top, "quentin");
  const root = join(home, "project");
  fs.mkdirSync(root, { recursive: true });
  mustRun(python, ["-m", "venv", "--without-pip", ...venvOptions, join(root, ".venv")]);
  const [version] = fs.readdirSync(join(root, ".venv/lib"));
  const site = join(root, ".venv/lib", version, "site-packages");
  const env = { HOME: home, PATH: "/usr/bin:/bin", LANG: "C.UTF-8", PYTHONDONTWRITEBYTECODE: "1" };

  return {
    top,
    root,
    site,
    env,
    /** A name that starts with `site/` is in the venv's site-packages. */
    write(files) {
      for (const [name, text] of Object.entries(files)) {
        const path = name.startsWith("site/") ? join(site, name.slice(5)) : resolve(root, name);
        fs.mkdirSync(dirname(path), { recursive: true });
        fs.writeFileSync(path, text);
      }
    },
    real(module, interpreter = join(root, ".venv/bin/python")) {
      return JSON.parse(mustRun(interpreter, ["-c", REPORT, module], { cwd: root, env }));
    },
    pthfinder(...args) {
      const options = { cwd: root, env, encoding: "utf8", maxBuffer: Infinity };
      return spawnSync(process.execPath, [CLI, ...args], options);
    },
  };
}

export const finderFor = (folder) => `
import sys, importlib.util
TABLE = {"mylib": "${folder}/mylib/__init__.py"}
class Finder:
    def find_spec(self, name, path, target=None):
        if name in TABLE:
            return importlib.util.spec_from_file_location(name, TABLE[name])
sys.meta_path.append(Finder())
`;
