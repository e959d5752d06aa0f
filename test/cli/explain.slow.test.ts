// Holds the built command against a real python3.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { finderFor, realProject } from "./real-project.ts";

vi.setConfig({ testTimeout: 120_000 });

const LIBRARY = { "src/mylib/__init__.py": "import json\n", "src/mylib/core.py": "" };

function expectAgreement(project, module, interpreter) {
  const named = interpreter ? ["--python", interpreter] : [];
  const { stdout, status } = project.pthfinder("explain", module, "--json", ...named);
  const real = project.real(module, interpreter);
  expect(JSON.parse(stdout)).toMatchObject(real);
  expect(status).toBe(real.module ? 0 : 1);
  return JSON.parse(stdout);
}

describe("explain agrees with Python", () => {
  test.each([[[]], [["--system-site-packages"]], [["--copies"]]])(
    "in a venv made with %j",
    (venvOptions) => {
      const project = realProject({ venvOptions });
      project.write({ "site/installed.py": "", "space/part.py": "" });
      expect(expectAgreement(project, "installed").module.file).toBe(
        join(project.site, "installed.py"),
      );
      for (const module of ["space", "gone", "json.decoder", "zlib"])
        expectAgreement(project, module);
    },
  );

  test("with path lines, and a hidden file that only some patch releases read", () => {
    const project = realProject();
    project.write({
      ...LIBRARY,
      "site/a.pth": "# note\r\n../../../../src\r\n/gone\r\n",
      "site/.b.pth": project.top,
    });
    expect(expectAgreement(project, "mylib.core").gaps).toEqual([]);
  });

  test("with a finder that an import line installs", () => {
    const project = realProject();
    project.write({
      ...LIBRARY,
      "site/a.pth": "import hook\n",
      "site/hook.py": finderFor(`${project.root}/src`),
    });
    expect(expectAgreement(project, "mylib.core").metaPath).toContain("Finder");
  });

  test("through a symlink to the venv, and one to its interpreter", () => {
    const project = realProject();
    project.write({ "site/installed.py": "" });
    fs.symlinkSync(".venv", join(project.root, "env"));
    fs.symlinkSync(".venv/bin/python", join(project.root, "py"));
    expect(
      expectAgreement(project, "installed", join(project.root, "env/bin/python")).module,
    ).not.toBeNull();
    expect(expectAgreement(project, "installed", join(project.root, "py")).module).toBeNull();
  });

  test.runIf(fs.existsSync("/etc/debian_version"))("on Debian's own python3", () => {
    const project = realProject({
      python: "/usr/bin/python3",
      venvOptions: ["--system-site-packages"],
    });
    for (const interpreter of ["/usr/bin/python3", undefined]) {
      expect(expectAgreement(project, "zlib", interpreter).sysPath).toContain(
        "/usr/lib/python3/dist-packages",
      );
    }
  });
});

test("prints the trace, the findings, the checkers' view and the answer", () => {
  const project = realProject();
  project.write({ ...LIBRARY, "site/a.pth": `"${project.root}/src"\n` });
  const { stdout, status } = project.pthfinder("explain", "mylib", "--trace", "--checkers");
  expect(status).toBe(1);
  expect(stdout).toContain("The quotes are treated as part of the path.");
  expect(stdout).toContain("error[dead-path-line]");
  expect(stdout).toMatch(/mypy .*nothing \[import-not-found\]/);
  expect(stdout).toMatch(/^mylib is not found: ModuleNotFoundError/);
});

test("leads with the answer, and then lists the copy that lost", () => {
  const project = realProject();
  project.write({ ...LIBRARY, "site/mylib.py": "", "site/a.pth": `${project.root}/src\n` });
  const lines = project.pthfinder("explain", "mylib").stdout.split("\n");
  expect(lines[0]).toMatch(/^mylib is imported from \.venv\/.*\/mylib\.py$/);
  expect(lines[1]).toMatch(/is searched before src \(sys.path\[\d\], added by a\.pth:1\)/);
  expect(lines.join("\n")).toMatch(/Other copies.*\n {2}src\/mylib\/__init__\.py/);
  expect(lines.length).toBeLessThan(40);
});

test("without a name, shows each .pth line and each editable install", () => {
  const project = realProject();
  project.write({
    ...LIBRARY,
    "site/a.pth": `${project.root}/src\nimport hook\n`,
    "site/hook.py": finderFor(`${project.root}/src`),
    "site/mylib-1.0.dist-info/METADATA": "Name: mylib\nVersion: 1.0\n",
    "site/mylib-1.0.dist-info/direct_url.json": JSON.stringify({
      url: `file://${project.root}`,
      dir_info: { editable: true },
    }),
  });
  const { stdout, status } = project.pthfinder("explain");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Python 3\.\d+ at .*\.venv\/bin\/python/);
  expect(stdout).toMatch(/2: import hook\n.*\n.*Finder/);
  expect(stdout.match(/adds the finder/g)).toHaveLength(1);
  expect(stdout).not.toContain(" ,");
  expect(stdout).toContain(`mylib 1.0: ${project.root}\n`);
});

describe("--run", () => {
  /** A pytest that is installed as the real one is. Its own code would do nothing. */
  const PYTEST = {
    "pytest/__init__.py": "from _pytest.config import console_main\n",
    "pytest/__main__.py": "import pytest\nraise SystemExit(pytest.console_main())\n",
    "_pytest/config/__init__.py": "def console_main():\n    return 0\n",
  };

  test.each([
    "python app/main.py",
    "cd app && A='b c' python3 -m main",
    "python -c 'import app.main'",
    ".venv/bin/python app/main.py",
    "tool",
    "python -m pytest",
  ])("explains %s", (command) => {
    const project = realProject();
    project.write({
      ...Object.fromEntries(Object.entries(PYTEST).map(([name, text]) => [`site/${name}`, text])),
      "site/pytest-9.1.1.dist-info/RECORD": Object.keys(PYTEST)
        .map((name) => `${name},,9\n`)
        .join(""),
      "app/main.py": "import absent\n",
      "test_app.py": "import absent\n",
      ".venv/bin/tool": `#!${project.root}/.venv/bin/python\nimport absent\n`,
    });
    const { stdout, status } = project.pthfinder("explain", "--run", command);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^The command fails: ModuleNotFoundError: No module named 'absent'/);
  });
});

test("names a file that hides a standard package", () => {
  const project = realProject();
  project.write({ "logging.py": "", "app.py": "from logging import getLogger\n" });
  expect(project.pthfinder("explain", "app").stdout).toContain("error[stdlib-shadowed]");
});

test("a FIFO is not a module", () => {
  const project = realProject();
  execFileSync("mkfifo", [join(project.root, "pipe.py")]);
  expect(expectAgreement(project, "pipe").module).toBeNull();
});

test("a FIFO named __init__.py is called what it is", () => {
  const project = realProject();
  project.write({ "pkg/data.txt": "" });
  execFileSync("mkfifo", [join(project.root, "pkg/__init__.py")]);
  const { findings } = JSON.parse(project.pthfinder("explain", "pkg", "--json").stdout);
  expect(findings[0].detail).toContain("is a FIFO, a socket or a device, not a regular file");
});

test("what a hook writes or deletes never reaches the disk", () => {
  const project = realProject();
  const hook =
    "import os; open('made.py', 'w').close(); os.path.exists('kept') and os.remove('kept')\n";
  project.write({ kept: "", "site/a.pth": hook });
  const before = fs.readdirSync(project.top, { recursive: true });
  expect(project.pthfinder("explain", "made").status).toBe(0);
  expect(fs.readdirSync(project.top, { recursive: true })).toEqual(before);
});

test("follows a pyenv shim by its version file, without running it", () => {
  const project = realProject();
  const pyenv = join(project.top, "pyenv");
  project.write({
    [`${pyenv}/shims/python`]: "#!/bin/sh\nexit 9\n",
    ".python-version": "mine\n",
    "site/installed.py": "",
  });
  fs.mkdirSync(`${pyenv}/versions`);
  fs.symlinkSync(join(project.root, ".venv"), `${pyenv}/versions/mine`);
  const { stdout } = project.pthfinder("explain", "installed", "--python", `${pyenv}/shims/python`);
  expect(stdout).toMatch(/^installed is imported from .*installed\.py\n/);
});

test.each([
  [["explain", "a", "b"], /takes one module name/],
  [["explain", "a", "--run", "python b.py"], /not both/],
  [["explain", "my-lib"], /is not a module name/],
  [["explain", "src/mylib.py"], /--run "python src\/mylib.py"/],
  [["explain", "x", "--python", "nowhere/python"], /no such file/],
  [["explain", "x", "--python", "wrapper"], /is a script/],
  [["share", "x", "--base", "javascript:1"], /http or https/],
  [["open", "https://example.org/#v1.9"], /cut off/],
])("%j is an error that names its cause", (args, message) => {
  const project = realProject();
  project.write({ wrapper: "#!/bin/sh\n" });
  expect(project.pthfinder(...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a venv whose interpreter is gone is an error, and PATH is not tried in its place", () => {
  const project = realProject();
  fs.rmSync(join(project.root, ".venv/bin"), { recursive: true });
  expect(project.pthfinder("explain", "json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(".venv"),
  });
});
