import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Dialogue } from "../../src/exchange/import/imported.ts";
import { readProject, readSources } from "../../src/exchange/import/read-files.ts";
import { listZip } from "../../src/exchange/import/read-zip.ts";
import { run } from "../../src/index.ts";

const SITE = "proj/.venv/lib/python3.12/site-packages";
const CONFIG =
  "home = /home/alice/.pyenv/versions/3.12.1/bin\nversion = 3.12.1\n" +
  "command = /home/alice/.pyenv/shims/python -m venv .venv\n";

const pack = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

async function open(zip, answers = {}) {
  const dialogue = new Dialogue(new Map(Object.entries(answers)));
  const contents = await readSources(await listZip(new Blob([zip])), () => {});
  const { questions, remarks } = dialogue;
  return { ...readProject(contents, "upload", dialogue), questions, remarks };
}

const project = (files) =>
  pack({
    "proj/.venv/pyvenv.cfg": CONFIG,
    "proj/main.py": "import mylib\n",
    "proj/src/mylib/__init__.py": "",
    ...files,
  });

test.each([
  ["a path line", { [`${SITE}/a.pth`]: "/home/alice/My Code/proj/src\r\n" }],
  [
    "a finder",
    {
      [`${SITE}/a.pth`]: "import __editable___mylib_finder",
      [`${SITE}/__editable___mylib_finder.py`]: `import sys, importlib.util
MAPPING = {'mylib': '/home/alice/proj/src/mylib'}
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name in MAPPING:
            return importlib.util.spec_from_file_location(name, MAPPING[name] + '/__init__.py')
sys.meta_path.append(Finder)
`,
    },
  ],
])("a real absolute path in %s is made to work", async (_, files) => {
  const { scenario, title, questions } = await open(project(files));
  expect({ title, questions, python: scenario.python }).toEqual({
    title: "proj",
    questions: [],
    python: "3.12",
  });
  expect((await run(scenario)).modules.mylib.file).toBe("/repo/src/mylib/__init__.py");
  expect(JSON.stringify(scenario)).not.toContain("alice");
});

test("a path into a folder of another name may be stale, so it is asked about", async () => {
  const zip = project({ [`${SITE}/a.pth`]: "/home/alice/old/src\n" });
  const { questions } = await open(zip);
  expect(questions).toMatchObject([{ options: ["/home/alice/old", "Somewhere else"] }]);
  const { scenario } = await open(zip, { [questions[0].text]: "Somewhere else" });
  expect((await run(scenario)).stderr).toContain("No module named 'mylib'");
});

test("a Windows venv", async () => {
  const { scenario } = await open(
    pack({
      "proj/.venv/pyvenv.cfg": "home = C:\\Program Files\\Python311\r\nversion_info = 3.11.2\r\n",
      "proj/.venv/Scripts/python.exe": "MZ",
      "proj/.venv/Lib/site-packages/a.pth": "D:\\code\\proj\\src\r\n",
      "proj/src/mylib/__init__.py": "",
    }),
  );
  expect(scenario).toMatchObject({ python: "3.11", platform: "windows" });
  expect((await run(scenario)).modules.mylib.file).toBe("C:\\repo\\src\\mylib\\__init__.py");
});

test("history and secrets stay out, and a compiled module still imports", async () => {
  const { scenario } = await open(
    project({
      "proj/.git/config": "secret",
      "proj/.env": "secret",
      "proj/main.py": "import fast\n",
      [`${SITE}/fast.cpython-312-darwin.so`]: "secret".repeat(20),
    }),
  );
  expect(JSON.stringify(scenario)).not.toContain("secret");
  expect((await run(scenario)).exitCode).toBe(0);
});

test.each(["../a.py", "a/../../b.py", "/etc/a.py", "a\\..\\..\\b.py", "C:/a.py"])(
  "the name %s is refused",
  (name) => expect(open(pack({ [name]: "" }))).rejects.toThrow("leads out of it"),
);

/** A zip of one file, whose table of contents states another size. */
function claiming(size, text) {
  const zip = Buffer.from(pack({ "a.py": text }));
  zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

test("bombs, oversized files and damage are refused", async () => {
  await expect(open(claiming(2 ** 31, "a"))).rejects.toThrow("zip bomb");
  await expect(open(claiming(10, "a".repeat(2 ** 20)))).rejects.toThrow("larger than it claims");
  await expect(open(claiming(2 ** 25, "a"))).rejects.toThrow('"a.py" is too large');
  await expect(open(pack({ "a.py": "a" }).slice(0, -9))).rejects.toThrow("damaged");
  await expect(open(pack({}))).rejects.toThrow("no files");
});

test("a project past the limit is refused before any of it is read", async () => {
  const read = () => Promise.reject(new Error("It was read."));
  const sources = Array.from({ length: 20 }, (_, index) => {
    return { path: `${index}.py`, kind: "file", size: 2 ** 23, read };
  });
  await expect(readSources(sources, () => {})).rejects.toThrow("too large");
});
