// Modules and packages in every form that the path finder knows.
import { strToU8, zipSync } from "fflate";
import { bytes, INNER_NAMES, lines, TOP_NAMES } from "./draft.mjs";
import { guarded, importStatement } from "./statements.mjs";

const STDLIB_NAMES = [
  ...["json", "random", "types", "os", "re", "enum", "typing", "site", "warnings", "time", "math"],
  ...["keyword", "runpy", "stat", "operator", "token", "pkgutil", "functools", "glob"],
  ...["inspect", "copy", "csv", "email", "weakref", "heapq", "linecache", "traceback", "string"],
];
const STDLIB_USES = [
  ...["json", "re", "dataclasses", "pathlib", "collections", "tempfile", "glob"].map(
    (name) => `import ${name}`,
  ),
  "import collections\nprint(collections.Counter('aab').most_common(2))",
  "import functools\nprint(functools.singledispatch(len)('ab'))",
  "import os\nprint(os.path.expandvars('$HOME'))",
  "import pathlib\nprint(pathlib.Path('/a b').as_uri(), pathlib.Path('a').match('*'))",
  "import dataclasses\nprint(dataclasses.asdict(dataclasses.make_dataclass('A', 'x')([1])))",
];

function oddStatement(draft) {
  const root = draft.root();
  return draft.random.pick([
    ...['__all__ = ["core", "VALUE"]', '__all__ = ["absent"]', "__all__ = [1]", "_own = 1"],
    ...["raise ValueError('at import')", "def broken(:", "  indented = 1", "core = 'no module'"],
    '__path__ = __import__("pkgutil").extend_path(__path__, __name__)',
    `__path__.append("${root}/pkg")`,
    `__path__ = ["${root}"]`,
    "def __getattr__(name):\n    if name == 'absent':\n        return 7\n    raise AttributeError(name)",
    "import sys\nsys.modules[__name__] = sys.modules['sys']",
    "import sys\ndel sys.modules[__name__]",
    `import sys\nsys.path.insert(0, "${root}")`,
    "import warnings\nwarnings.warn('old', DeprecationWarning, stacklevel=2)",
    ...["__package__ = 'beta'", "__spec__ = None", "del __file__", "x = '\\d'"],
  ]);
}

function moduleText(draft) {
  const { random } = draft;
  const imports = random.several(0, random.chance(0.5) ? 0 : 2, () =>
    random.chance(0.6) ? guarded(importStatement(draft)) : importStatement(draft),
  );
  return lines(
    "print('run', __name__, __file__)",
    imports,
    "VALUE = 1\ndef hello():\n    print('hello', __name__)",
    random.chance(0.2) ? oddStatement(draft) : [],
  );
}

function moduleSource(draft) {
  const text = draft.withDrives(moduleText(draft));
  return draft.random.usually(text, 0.06, [
    `\ufeff${text}`,
    text.replaceAll("\n", "\r\n"),
    `${text}\0`,
    `# coding: unheard-of\n${text}`,
    bytes("# coding: latin-1\n", text, Buffer.from("print(ascii('é'))\n", "latin1")),
    bytes(text, Buffer.from("name = 'é'\n", "latin1")),
  ]);
}

/** Files beside a module's place that look like it, and may or may not count. */
function lookAlike(draft, stem) {
  const { random, tag } = draft;
  const [folder, name] = [stem.replace(/[^/]*$/, ""), stem.replace(/.*\//, "")];
  const foreignBytecode = bytes([0x55, 0x0d, 0x0d, 0x0a], Buffer.alloc(20));
  return random.pick([
    [`${stem}.pyc`, random.pick([foreignBytecode, "", "text"])],
    [`${stem}/__init__.pyc`, foreignBytecode],
    [`${folder}__pycache__/${name}.cpython-${tag}.pyc`, foreignBytecode],
    [`${stem}.cpython-38-x86_64-linux-gnu.so`, ""],
    [stem + random.pick([".so", ".abi3.so", `.cpython-${tag}-x86_64-linux-gnu.so`]), ""],
    [stem + random.pick([".pyi", ".pyw", ".pyd", ".PY", ""]), "print('never')\n"],
    [`${stem}.py`, random.pick([{ dir: true }, { symlink: "gone.py" }])],
    [`${stem}/__init__.py`, { dir: true }],
    [`${stem}.py`, { symlink: `${draft.root()}/${random.pick(TOP_NAMES)}.py` }],
    [stem, { symlink: `${draft.root()}/${random.pick(TOP_NAMES)}` }],
    [`${folder}${name.toUpperCase()}.py`, "print('never')\n"],
  ]);
}

/** The files of one module or package, as [relative path, entry] pairs. */
function* moduleFiles(draft, names) {
  const { random } = draft;
  const stem = names.join("/");
  draft.moduleNames.push(names.join("."));
  if (random.chance(0.1)) yield lookAlike(draft, stem);
  if (names.length === 3 || random.chance(names.length === 1 ? 0.35 : 0.7)) {
    yield [`${stem}.py`, moduleSource(draft)];
    if (names.length === 3 || random.chance(0.9)) return;
  }
  if (random.chance(stem === "ns" ? 0.15 : 0.75))
    yield [`${stem}/__init__.py`, moduleSource(draft)];
  if (random.chance(0.2)) yield [`${stem}/__main__.py`, moduleText(draft)];
  if (random.chance(0.2)) yield [`${stem}/data.txt`, "data\n"];
  for (const inner of new Set(random.several(1, 2, () => random.pick(INNER_NAMES)))) {
    yield* moduleFiles(draft, [...names, inner]);
  }
}

function addZip(draft) {
  const { random } = draft;
  const archive = random.pick(["/repo/deps.zip", "/srv/pkg-1.0.egg", "/repo/app.pyz"]);
  const prefix = random.usually("", 0.2, ["inner/"]);
  const members = { [`${prefix}__main__.py`]: strToU8(draft.withDrives(moduleText(draft))) };
  const listsFolders = random.chance(0.5);
  for (const [path, entry] of moduleFiles(draft, [random.pick(TOP_NAMES)])) {
    if (typeof entry !== "string") continue;
    if (listsFolders && path.includes("/")) {
      members[prefix + path.replace(/[^/]*$/, "")] = new Uint8Array();
    }
    members[prefix + path] = strToU8(draft.withDrives(entry));
  }
  const zip = zipSync(members, { level: random.pick([0, 6]), mtime: "2020-01-02T00:00:00" });
  const oddities = [bytes("#!/usr/bin/env python\n", zip), bytes(zip.subarray(0, -10)), ""];
  draft.add(archive, random.usually(bytes(zip), 0.15, oddities));
  const entry = `${archive}/${prefix}`.replace(/\/$/, "");
  draft.add(`${draft.sites[0]}/zip.pth`, lines(entry));
  return entry;
}

function shadowStdlib(draft) {
  const { random } = draft;
  const name = random.pick(STDLIB_NAMES);
  const body = random.pick(["", `import ${name}\n${name}.absent`, `from ${name} import absent`]);
  const root = random.usually("/repo", 0.3, draft.roots);
  draft.add(`${root}/${name}.py`, lines("print('shadow', __name__)", body));
  draft.stdlibImports = [`import ${name}`, random.pick(STDLIB_USES)];
}

export function addModules(draft) {
  const { random } = draft;
  draft.roots.push(...draft.sites);
  random.several(2, 5, () => {
    const [root, name] = [random.usually(draft.root(), 0.3, ["/repo"]), random.pick(TOP_NAMES)];
    for (const [path, entry] of moduleFiles(draft, [name])) draft.add(`${root}/${path}`, entry);
    if (random.chance(0.15)) {
      const metadata = lines(`Name: ${name}`, `Version: ${random.between(1, 9)}.0`);
      draft.add(`${root}/${name}-1.0.dist-info/METADATA`, metadata);
    }
  });
  for (const root of draft.roots) if (random.chance(0.8)) draft.folder(root);
  if (random.chance(0.12)) draft.roots.push(addZip(draft));
  if (random.chance(0.08)) shadowStdlib(draft);
}
