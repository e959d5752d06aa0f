// Holds the built command against a real python3.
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
  const { stdout, status } = project.pthfinder("explain", "mylib", "--checkers");
  expect(status).toBe(1);
  expect(stdout).toContain("The quotes count as part of the path.");
  expect(stdout).toContain("error[dead-path-line]");
  expect(stdout).toMatch(/mypy .*nothing \[import-not-found\]/);
  expect(stdout).toMatch(/mylib is not found\.\n$/);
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
  expect(stdout).toMatch(/installed is .*versions\/mine\/.*installed\.py\n$/);
});

test.each([
  [["explain"], /takes one module name/],
  [["explain", "src/mylib.py"], /is no module name/],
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
