import { Machine } from "../../engine/machine.ts";

const SITE_PACKAGES = "/repo/.venv/lib/python3.13/site-packages";

/**
 * A first run takes ten times as long as the next, since the browser compiles each function at its
 * first call. So a worker with nothing to do yet runs this, while the page is drawing itself.
 */
export async function warmUp(): Promise<void> {
  const files = {
    "/repo/.venv/pyvenv.cfg": "home = /opt/python/bin\n",
    "/repo/.venv/bin/python": { symlink: "/opt/python/bin/python3.13" },
    [`${SITE_PACKAGES}/a.pth`]: "/repo/src\nimport sys; print('')\n",
    "/repo/src/a/__init__.py": "def f():\n    return '' + __name__\n",
    "/repo/main.py": "import a\nprint(a.f())\n",
  };
  const command = ".venv/bin/python main.py";
  await new Machine({
    python: "3.13",
    platform: "linux",
    cwd: "/repo",
    command,
    files,
  }).run();
}
