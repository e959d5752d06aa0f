import { Machine } from "../../src/engine/machine.ts";

/** Runs a command in a repo with a venv. A name that starts with `site/` is in its site-packages. */
export function runInVenv(files, { python = "3.13", args = "main.py", env = {} } = {}) {
  const site = `/repo/.venv/lib/python${python}/site-packages`;
  const placed = Object.entries(files).map(([name, entry]) => [
    name.startsWith("site/") ? site + name.slice("site".length) : `/repo/${name}`,
    entry,
  ]);
  return new Machine({
    version: 1,
    python,
    platform: "linux",
    cwd: "/repo",
    env,
    files: {
      "/repo/.venv/pyvenv.cfg": "home = /opt/python/bin\ninclude-system-site-packages = false\n",
      "/repo/.venv/bin/python": { symlink: `/opt/python/bin/python${python}` },
      [site]: { dir: true },
      "/repo/main.py": "",
      ...Object.fromEntries(placed),
    },
    command: `.venv/bin/python ${args}`,
  }).run();
}

export const stepsOf = (run, kind) => run.steps.filter((step) => step.kind === kind);

/** The steps inside one step, at any depth. */
export function inside(run, step) {
  const later = run.steps.slice(run.steps.indexOf(step) + 1);
  const end = later.findIndex(({ depth }) => depth <= step.depth);
  return end < 0 ? later : later.slice(0, end);
}
