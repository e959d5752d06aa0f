import { strToU8, zipSync } from "fflate";
import type { Platform } from "../../system/paths.ts";
import { CommandError } from "../errors.ts";
import type { Metadata } from "../packaging/metadata.ts";
import type { Files } from "../packaging/wheel.ts";

/** A `#!` line cannot hold a blank, so such an interpreter is started through the shell. */
export function shebangFor(python: string): string {
  if (!python.includes(" ")) return `#!${python}\n`;
  return `#!/bin/sh\n'''exec' "${python}" "$0" "$@"\n' '''\n`;
}

/** The program for each of a project's script entry points, by file name. */
export function consoleScripts(
  { entryPoints }: Metadata,
  python: string,
  platform: Platform,
): Files {
  const scripts: Files = new Map();
  for (const group of ["console_scripts", "gui_scripts"]) {
    for (const [name, target] of entryPoints.get(group) ?? []) {
      const [, module, object, rest] =
        /^([\w.]+)\s*:\s*(\w+)([\w.]*)\s*(\[.*\])?$/.exec(target) ?? [];
      if (!module || /[/\\]/.test(name)) {
        throw new CommandError(
          `Invalid script entry point: ${name} = ${target}. It must name module:function.`,
        );
      }
      const source = `import sys\nfrom ${module} import ${object}\n\nif __name__ == "__main__":\n    sys.exit(${object}${rest}())\n`;
      if (platform === "linux") scripts.set(name, shebangFor(python) + source);
      else scripts.set(`${name}.exe`, windowsLauncher(python, source));
    }
  }
  return scripts;
}

/** A real one is a small program, then a `#!` line, then a zip that Python runs. */
function windowsLauncher(python: string, source: string): Uint8Array {
  const zip = zipSync({ "__main__.py": strToU8(source) }, { level: 0, mtime: "1980-01-02" });
  return Uint8Array.from([...strToU8(`#!"${python}"\n`), ...zip]);
}
