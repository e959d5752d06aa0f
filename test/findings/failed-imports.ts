// More cases in the form of cases.ts, for the kinds that explain an import that failed.

import { installed, library, pyproject, repo, SITE } from "./scenarios.ts";

const running = (program, files = {}, settings = {}) =>
  repo({ "main.py": program, ...files }, settings);
const on = (python, program) => ({
  ...running(program),
  python,
  files: { "/repo/main.py": program },
  command: "python main.py",
});
const python = (args) => ({ command: `.venv/bin/python ${args}` });
const withPytest = (files) =>
  repo(files, {
    setup: [".venv/bin/python -m pip install pytest"],
    command: ".venv/bin/pytest --collect-only",
  });

const SRC = { "pyproject.toml": pyproject(), "src/mylib/__init__.py": "" };
const TEST = "import mylib\ndef test(): pass";
const BLOCKER = `import sys
class Blocker:
    def find_spec(self, name, path=None, target=None):
        if name == "m":
            raise ImportError("m is blocked")
sys.meta_path.insert(0, Blocker())
`;

export const FAILED_IMPORTS = {
  "not-installed": {
    hits: [
      ["a src layout", running("import mylib", SRC), "error", "fix", "`mylib` is not installed"],
      [
        "its tests",
        withPytest({ ...SRC, "tests/test_a.py": TEST }),
        "error",
        "fix",
        "not installed",
      ],
      [
        "a namespace package",
        running("import acme.shop", {
          "pyproject.toml": pyproject(),
          "src/acme/shop/__init__.py": "",
        }),
        "error",
        "fix",
        "not installed",
      ],
    ],
    healthy: {
      "an installed project": installed(SRC, "import mylib", "pip install -e ."),
      "a file that no wheel would hold": running("import helper", {
        ...SRC,
        "tools/helper.py": "",
      }),
    },
  },
  "missing-dependency": {
    hits: [
      ["another name", running("import yaml"), "error", "fix", "`pyyaml` is not installed"],
      ["a dotted name", running("import google.protobuf"), "error", "fix", "protobuf"],
      [
        "a requirements file",
        running("import rare_lib", { "requirements.txt": "# pinned\r\nRare-Lib==2.0\r\n" }),
        "error",
        "fix",
        "rare-lib",
      ],
      [
        "an extra",
        running("import rare", {
          ...SRC,
          "pyproject.toml": pyproject(undefined, 'optional-dependencies = {x = ["rare>1"]}'),
        }),
        "error",
        "fix",
        "rare",
      ],
      [
        "a library's own",
        running("import lib", library("lib", { "lib.py": "import rare" }, "Requires-Dist: rare\n")),
        "error",
        "fix",
        "rare",
      ],
    ],
    healthy: { "a name that nothing vouches for": running("import rare") },
  },
  "not-in-this-python": {
    hits: [
      ["cgi", running("import cgi"), "error", "fix", "removed in Python 3.13"],
      ["imp", running("import imp"), "error", "none", "removed in Python 3.12"],
      ["tomllib", on("3.10", "import tomllib"), "error", "fix", "added in Python 3.11"],
      [
        "pkg_resources",
        running("import pkg_resources"),
        "error",
        "fix",
        "setuptools is not installed",
      ],
      ["a module of Windows", running("import winreg"), "error", "none", "only on Windows"],
      ["a module of Python 2", running("import Queue\nQueue.Empty"), "error", "fix", "Python 2"],
      [
        "a removed name",
        running("from collections import Mapping"),
        "error",
        "fix",
        "removed in Python 3.10",
      ],
      [
        "a newer name",
        on("3.10", "from typing import Self"),
        "error",
        "fix",
        "added in Python 3.11",
      ],
    ],
    healthy: { "a version that has it": on("3.11", "import tomllib") },
  },
  "stub-only": {
    hits: [
      ["a lone stub", running("import m", { "m.pyi": "" }), "error", "none", "/repo/m.pyi"],
      [
        "a submodule",
        running("from p import m", { "p/__init__.py": "", "p/m.pyi": "" }),
        "error",
        "none",
        "/repo/p/m.pyi",
      ],
      [
        "a stub package",
        running("import yaml", { "SITE/yaml-stubs/__init__.pyi": "" }),
        "error",
        "fix",
        "yaml-stubs",
      ],
    ],
    healthy: { "a stub beside its module": running("import m", { "m.pyi": "", "m.py": "" }) },
  },
  "wrong-name": {
    hits: [
      [
        "letter case, where another command would only fail earlier",
        repo(
          { "app/main.py": "import core.tax", "app/core/__init__.py": "", "app/core/Tax.py": "" },
          python("app/main.py"),
        ),
        "error",
        "fix",
        "letter case",
      ],
      [
        "letter case",
        running("import shop.tax", { "shop/__init__.py": "", "shop/Tax/__init__.py": "" }),
        "error",
        "fix",
        "/repo/shop/Tax",
      ],
      [
        "a package's name",
        running("import pillow", library("pillow", { "PIL/__init__.py": "" })),
        "error",
        "fix",
        "`PIL`",
      ],
      [
        "a typo",
        running("import reqeusts", library("requests", { "requests.py": "" })),
        "error",
        "fix",
        "`requests`",
      ],
      ["a typo of what is not installed", running("import reqeusts"), "error", "fix", "`requests`"],
      [
        "a typo on the command line",
        repo({}, python("-c 'import jsno'")),
        "error",
        "instead",
        "`json`",
      ],
    ],
    healthy: { "a name that only looks alike": running("import mylib") },
  },
  "missing-name": {
    hits: [
      [
        "a library's version",
        running("from lib import gone", library("lib", { "lib.py": "" })),
        "error",
        "none",
        "`lib` 1.0 has no",
      ],
      [
        "a typo",
        running("from m import lod", { "m.py": "def load(): pass" }),
        "error",
        "fix",
        "`lod`",
      ],
      [
        "a name in a submodule",
        running("from p import f", { "p/__init__.py": "", "p/a.py": "def f(): pass" }),
        "error",
        "fix",
        "`f`",
      ],
      [
        "a submodule that is not imported",
        running("import p\np.a", { "p/__init__.py": "", "p/a.py": "" }),
        "error",
        "fix",
        "`p.a` is used",
      ],
    ],
    healthy: {
      "a caught error": running("import os\ntry:\n    os.gone\nexcept AttributeError:\n    pass"),
    },
  },
  "relative-import": {
    hits: [
      [
        "one dot too many",
        running("import p.a", { "p/__init__.py": "", "p/a.py": "from .. import b", "p/b.py": "" }),
        "error",
        "fix",
        "top-level package `p`",
      ],
    ],
    healthy: {
      "the right number": running("import p.a", { "p/a.py": "from . import b", "p/b.py": "" }),
    },
  },
  "startup-setting": {
    hits: [
      [
        "a safe path",
        running("import m", { "m.py": "" }, { env: { PYTHONSAFEPATH: "1" } }),
        "error",
        "fix",
        "PYTHONSAFEPATH",
      ],
      [
        "the same, on the command line",
        running("import m", { "m.py": "" }, { command: "PYTHONSAFEPATH=1 python main.py" }),
        "error",
        "instead",
        "PYTHONSAFEPATH",
      ],
      [
        "a bad home",
        running("", {}, { env: { PYTHONHOME: "/srv" } }),
        "error",
        "fix",
        "PYTHONHOME",
      ],
      [
        "a ._pth file",
        running(
          "import m",
          { "m.py": "", "/opt/python/bin/python._pth": "../lib/python3.13\n" },
          { command: "python main.py" },
        ),
        "error",
        "fix",
        "python._pth",
      ],
      [
        "a failing sitecustomize",
        running("import m", {
          "lib/m.py": "",
          "SITE/sitecustomize.py": "import sys, gone\nsys.path.append('/repo/lib')",
        }),
        "error",
        "none",
        "sitecustomize",
      ],
    ],
    healthy: {
      "a setting that is not the cause": running("import gone", {}, python("-P main.py")),
    },
  },
  "blocked-import": {
    hits: [
      [
        "None",
        running("import sys\nsys.modules['m'] = None\nimport m", { "m.py": "" }),
        "error",
        "fix",
        "main.py:2",
      ],
      ["a finder", running(`${BLOCKER}import m`, { "m.py": "" }), "error", "fix", "main.py:6"],
      [
        "a Path",
        running("import sys, pathlib\nsys.path.insert(0, pathlib.Path('/repo/lib'))\nimport m", {
          "lib/m.py": "",
        }),
        "error",
        "fix",
        "main.py:2",
      ],
      [
        "a removed entry",
        running("import sys\ndel sys.path[0]\nimport m", { "m.py": "" }),
        "error",
        "fix",
        "removes /repo",
      ],
    ],
    healthy: { "a finder that lets it pass": running(`${BLOCKER}import json`) },
  },
  "module-not-found": {
    hits: [
      ["nothing near", running("import rare"), "error", "none", "`rare`"],
      [
        "a folder off the path",
        running("import m", { "lib/m.py": "" }),
        "error",
        "fix",
        "/repo/lib",
      ],
      [
        "a neighbour",
        running("import p.a", { "p/__init__.py": "", "p/a.py": "import b", "p/b.py": "" }),
        "error",
        "fix",
        "`p.b`",
      ],
      [
        "a plain module",
        running("import m.f", { "m.py": "def f(): pass" }),
        "error",
        "fix",
        "not a package",
      ],
      [
        "no __main__",
        repo({ "p/__init__.py": "" }, python("-m p")),
        "error",
        "none",
        "__main__.py",
      ],
      [
        "an error that is caught and raised again",
        running("try:\n    import rare\nexcept ImportError:\n    raise SystemExit('Install it.')"),
        "error",
        "none",
        "`rare`",
      ],
    ],
    healthy: {
      "an optional import": running("try:\n    import rare\nexcept ImportError:\n    pass"),
    },
  },
  "duplicate-test-name": {
    hits: [
      [
        "two folders",
        withPytest({ "a/test_x.py": "def test(): pass", "b/test_x.py": "def test(): pass" }),
        "error",
        "fix",
        "test_x.py",
      ],
    ],
    healthy: { "two names": withPytest({ "a/test_x.py": "def test(): pass", "b/test_y.py": "" }) },
  },
  "import-raised": {
    hits: [
      [
        "unittest",
        repo({ "test_a.py": "def f(:" }, python("-m unittest")),
        "error",
        "none",
        "SyntaxError",
      ],
      [
        "a module's own check",
        running("import m", { "m.py": "raise ImportError('too old')" }),
        "error",
        "none",
        "too old",
      ],
      [
        "a test that cannot be collected",
        withPytest({ "test_a.py": "def test(:" }),
        "error",
        "none",
        "SyntaxError",
      ],
    ],
    healthy: { "an error of another sort": running("1 / 0") },
  },
  "untyped-import": {
    hits: [
      [
        "one's own package",
        installed(SRC, "import mylib", "pip install -e ."),
        "note",
        "fix",
        "mypy",
      ],
      [
        "a marker that the copy lacks",
        installed(
          { ...SRC, "src/mylib/py.typed": "" },
          "import mylib",
          "pip install .",
          `rm ${SITE}/mylib/py.typed`,
        ),
        "warning",
        "fix",
        "mypy",
      ],
      [
        "a library",
        running("import lib", library("lib", { "lib/__init__.py": "" })),
        "note",
        "none",
        "mypy",
      ],
    ],
    healthy: {
      "a typed package": installed(
        { ...SRC, "src/mylib/py.typed": "" },
        "import mylib",
        "pip install -e .",
      ),
    },
  },
};
