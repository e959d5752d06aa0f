import fc from "fast-check";
import { expect, test } from "vitest";
import { capture } from "../../src/capture/capture.ts";
import { Machine } from "../../src/engine/machine.ts";
import { run } from "../../src/index.ts";
import { library, project, shared } from "./projects.ts";

const secret = fc.oneof(
  fc.stringMatching(/^[a-z]{2}[0-9][A-Za-z0-9]{7}$/),
  fc.stringMatching(/^[а-я]{6}$/),
  fc.stringMatching(/^[一-龥]{4}$/),
);
const pin = fc.integer({ min: 100_000, max: 999_999 });

/** Statements that hold a secret, and that no import depends on. */
const NOISE = [
  (s) => `"""${s}"""`,
  (s) => `# ${s}`,
  (s) => `KEY = "${s}"  # ${s}`,
  (s) => `${s} = 1`,
  (s) => `DATA = {"${s}": [b"x", f"{1}${s}"]}`,
  (s) => `def check(key="${s}"):\n    return key == "${s}"`,
  (s) => `class Settings:\n    "${s}"\n    token: "${s}" = "${s}"`,
  (s) => `import os\nos.environ["TOKEN"] = "${s}"`,
  (s) => `assert "${s}".startswith("${s.slice(0, 4)}")`,
  (s) => `print("${s}")`,
  (s) => `URL = ("https://a:"  # ${s}\n       "${s}@example.org")`,
  (_, number) => `PIN = ${number}\nint("${number}")`,
];

const STRAY_LINES = [
  (s) => s,
  (s) => `# ${s}`,
  (s) => `password = ${s}`,
  (s) => `https://a:${s}@example.org/simple`,
  (s) => `import os; os.environ["KEY"] = "${s}"`,
  (s) => ` import os; key = "${s}"`,
];

const ENDINGS = [
  () => "",
  () => "import not_installed",
  () => "from mylib import gone",
  () => "import mylib.gone",
  () => "lib.gone",
  (s) => `raise RuntimeError("${s}")`,
  (s) => `{}["${s}"]`,
  () => "import os\nint(os.environ['API_KEY'])",
  () => "import os\nlib.connect(os.environ['API_KEY'])",
  () => "import os, sys\nsys.exit(os.environ['API_KEY'])",
];

const FINDER = `import sys, importlib.util
class Finder:
    def find_spec(self, name, path, target=None):
        if name in TABLE:
            return importlib.util.spec_from_file_location(name, TABLE[name])
sys.meta_path.append(Finder())`;

const world = fc.record({
  s: secret,
  number: pin,
  noise: fc.array(fc.subarray(NOISE), { minLength: 4, maxLength: 4 }),
  stray: fc.shuffledSubarray(STRAY_LINES),
  ending: fc.constantFrom(...ENDINGS),
  route: fc.constantFrom("path line", "finder", "import line", "PYTHONPATH", "sys.path"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
});

function scenarioOf({ s, number, noise, stray, ending, route, lineEnd }) {
  const source = (index, ...code) =>
    [...noise[index].map((line) => line(s, number)), ...code, ""]
      .join("\n")
      .replaceAll("\n", lineEnd);
  const ownLine = {
    "path line": "/repo/src",
    finder: `import hook  # ${s}`,
    "import line": `import sys; key = "${s}"; sys.path.append("/repo/src")  # ${s}`,
  }[route];
  const table = `TABLE = {"mylib": "/repo/src/mylib/__init__.py", "${s}": "/srv/${s}.py"}`;
  const setPath = route === "sys.path" ? "import sys\nsys.path.append('/repo/src')" : "";
  const connect = "def connect(url):\n    raise ValueError(f'cannot reach {url}')\n";
  const files = {
    "main.py": source(0, setPath, "import lib, mylib.core", ending(s)),
    "src/mylib/__init__.py": source(1, "from .core import use"),
    "src/mylib/core.py": source(2, "def use(): pass"),
    "site/hook.py": source(3, table, FINDER),
    "site/mylib.pth": [...stray.map((line) => line(s)), ownLine ?? "", ""].join(lineEnd),
    "site/other.pth": [`/srv/${s}`, `/opt/${s}`, ...stray.map((line) => line(s))].join(lineEnd),
    [`/opt/${s}/${s}.py`]: "",
    "site/mylib-1.dist-info/METADATA": `Name: mylib\nVersion: 1\nAuthor: ${s}\n\n${s}\n`,
    "site/mylib-1.dist-info/RECORD": `mylib.pth,sha256=${s},1\nhook.py,,\n${s}.py,,\n`,
    "site/mylib-1.dist-info/INSTALLER": s,
    "site/mylib-1.dist-info/direct_url.json": `{"url":"file:///repo","dir_info":{"editable":true},"x":"${s}"}`,
    ...library("lib", { "lib.py": connect }),
    "site/lib-1.0.dist-info/direct_url.json": `{"url":"https://a:${s}@example.org/lib.whl"}`,
    ...library(s, { [`${s}.py`]: "", [`${s}.pth`]: `import ${s}\n` }),
    ".venv/pyvenv.cfg": `home = /opt/python/bin\nprompt = ${s}\n# ${s}\n`,
    "pyproject.toml": `# ${s}\n[project]\nname = "mylib"\ndescription = "${s}"\n[tool.x]\nkey = "${s}"\n`,
    "setup.cfg": `[metadata]\nname = mylib\nurl = ${s}\n[${s}]\nname = ${s}\n`,
    "setup.py": `KEY = "${s}"\n`,
    ...Object.fromEntries([".envrc", ".pypirc", "id_rsa", `${s}.txt`].map((name) => [name, s])),
  };
  const pythonPath = route === "PYTHONPATH" ? `/opt/${s}:/repo/src` : `/opt/${s}`;
  return project(files, {
    env: { API_KEY: s, [`X_${number}`]: "1", PYTHONPATH: pythonPath },
    command: `TOKEN='${s}' .venv/bin/python main.py --password '${s}'`,
  });
}

test("no planted secret reaches a link, and the link ends as the whole project does", async () => {
  const property = fc.asyncProperty(world, async (chosen) => {
    const real = scenarioOf(chosen);
    const { scenario } = await capture(new Machine(real));
    const text = JSON.stringify(scenario);
    expect(text).not.toContain(chosen.s.slice(0, 4));
    expect(text).not.toContain(String(chosen.number));
    const [before, after] = [await run(real), await run(scenario)];
    expect(after.exitCode).toBe(before.exitCode);
    expect(after.modules["mylib.core"]).toEqual(before.modules["mylib.core"]);
  });
  await fc.assert(property, { seed: 13, numRuns: 60, endOnFailure: true });
});

const URL_WITH_LOGIN = "https://admin:secret@example.org/simple?token=secret";

test.each([
  ["an ImportError", `raise ImportError("install from ${URL_WITH_LOGIN}")`],
  ["a key in an ImportError", 'raise ImportError("set key=secret or secret_1")'],
  ["a library's error", `import lib\nlib.connect("${URL_WITH_LOGIN}")`],
  ["a URL on sys.path", `import sys\nsys.path.insert(0, "${URL_WITH_LOGIN}")\nimport gone`],
  ["an absolute one", `import os, sys\nsys.path.append(os.path.abspath("${URL_WITH_LOGIN}"))`],
  ["other text on sys.path", 'import sys\nsys.path.append("secret/key")\nimport gone'],
])("a secret does not stay in %s", async (_, main) => {
  const lib = 'def connect(url):\n    "admin secret token"\n    raise ValueError(f"no {url}")\n';
  const link = await shared(project({ ...library("lib", { "lib.py": lib }), "main.py": main }));
  expect(link.text).not.toMatch(/secret|admin/);
});

test("a URL that a hook needs stays, without its credentials", async () => {
  const hook = `import sys
if "${URL_WITH_LOGIN}".startswith("https"):
    sys.path.append("/repo/src")
`;
  const files = { "site/a.pth": "import hook\n", "site/hook.py": hook, "src/mylib.py": "" };
  const link = await shared(project({ ...files, "main.py": "import mylib\n" }));
  expect(link.run.exitCode).toBe(0);
  expect(link.text).not.toMatch(/secret|admin/);
});

test("a mistyped folder on sys.path stays", async () => {
  const main = 'import sys\nsys.path.append("./scr")\nimport gone\n';
  expect((await shared(project({ "main.py": main }))).files["/repo/main.py"]).toBe(
    main.replace("sys\n", "sys\nimport sys; "),
  );
});

test("only the known -X options and warnings filters without a message stay", async () => {
  const command = ".venv/bin/python -X secret=1 -Xutf8 -W ignore:secret -Werror::Warning main.py";
  const env = { PYTHONWARNINGS: "ignore:secret,default" };
  const { scenario } = await shared(project({ "main.py": "" }, { command, env }));
  expect(scenario.command).toBe(".venv/bin/python -W error::Warning -X utf8 main.py");
  expect(scenario.env).toEqual({ PYTHONWARNINGS: "default" });
});

test("an unknown -X option leaves a #! line", async () => {
  const files = { ".venv/bin/tool": "#!/repo/.venv/bin/python -sXsecret\nimport os\n" };
  const link = await shared(project(files, { command: ".venv/bin/tool" }));
  expect(link.files["/repo/.venv/bin/tool"]).toBe("#!/repo/.venv/bin/python -s\nimport os\n");
});

test("the list says that a file holds the words of an error", async () => {
  const link = await shared(project({ "main.py": 'raise ImportError("install foo-bar first")' }));
  expect(link.lastLine).toBe("ImportError: install foo-bar first");
  expect(link.roles["/repo/main.py"]).toBe("error");
});
