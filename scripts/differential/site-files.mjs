// .pth files, .start files and the customize modules.
import { posix } from "node:path";
import { bytes, lines } from "./draft.mjs";
import { respell } from "./windows.mjs";

function pathLine(draft, site) {
  const root = draft.root();
  if (draft.isWindows && draft.random.chance(0.7)) return respell(draft.random, root);
  return draft.random.usually(root, 0.5, [
    ...[posix.relative(site, root), `${root}/`, `${root}  `, `${root}\t`, ` ${root}`, `/${root}`],
    ...[`${root}/.`, `${root}/gone/..`, `${root} # note`, `"${root}"`, `${root}:/repo/lib`],
    ...[`#${root}`, ` # ${root}`, `${root}\u00a0`, `${root}\f/repo/lib`, `${root}\u2028/repo/lib`],
    ...[`${root}\x1c`, `${root}\x85`, `${root}\0`, `\ufeff${root}`, root.toUpperCase(), "/repo/*"],
    ...["", "   ", ".", "..", "/", "~", "$HOME", "/repo/gone", "/repo/main.py", "/repo/données"],
    ...["/repo/link", "/repo/link/..", "/repo/loop", "/repo/dangling", "nested", site],
    ...["import", "importlib", " import os", "from os import path", "Import os", "# café"],
  ]);
}

function importLine(draft, label) {
  const { random } = draft;
  const [root, name] = [draft.root(), draft.moduleName()];
  return random.pick([
    `import sys; print("${label}", len(sys.path))`,
    `import\tsys; print("${label}", sys.path[-1], sys.prefix)`,
    `import sys; sys.path.insert(0, "${root}")`,
    `import sys; sys.path.append("${root}")`,
    `import sys; sys.path[:] = [p for p in sys.path if p != "${root}"]`,
    `import sys; sys.path = sys.path + ["src"]`,
    `import sys; sys.path.reverse()`,
    `import site; site.addsitedir("/srv/extra")`,
    `import site; site.ENABLE_USER_SITE = False`,
    `import sys; print(sys._getframe(1).f_locals.get("sitedir"))`,
    `import os; print(sitedir, __name__)`,
    `import os; os.environ["SEEN"] = os.environ.get("SEEN", "") + "x"; print(os.environ["SEEN"])`,
    `import os; os.chdir("/srv")`,
    `import os; exec("for i in range(2):\\n print(i)")`,
    `import os; print([os.sep for _ in "a"])`,
    `import sys, types; sys.modules.setdefault("${name}", types.ModuleType("${name}"))`,
    `import sys; print(hasattr(sys, "argv") and sys.argv, "__main__" in sys.modules)`,
    `import warnings; warnings.warn("${label}")`,
    `import ${name}`,
    `import ${name}`,
    `import ${name} as m; print(m.__name__)  # note`,
    random.pick([
      ...["import missing", "import os; 1 / 0", "import os; if x: y", "import ", "import os,"],
      ...["import os; raise ValueError('no')", "import sys; sys.exit(3)", "import os; ("],
      ...["import os; raise KeyboardInterrupt", "import os; print('é')", "import os; undefined"],
    ]),
  ]);
}

function startLine(draft) {
  const name = draft.moduleName();
  return draft.random.usually(`${name}:hello`, 0.5, [
    ...["", "# note", "  # note", name, `${name}:`, ":hello", `${name}:missing`, `${name}:VALUE`],
    ...[` ${name}:hello `, `${name} : hello`, `${name}:hello()`, `${name}:hello # note`],
    ...["missing:run", "builtins:print", "sys:path.reverse", "sys:exit", "import os", "a:b:c"],
  ]);
}

function encode(random, textLines) {
  const lineEnd = random.usually("\n", 0.15, ["\r\n", "\r\n", "\r"]);
  const text = textLines.join(lineEnd) + random.usually(lineEnd, 0.2, [""]);
  if (random.chance(0.03)) {
    return random.pick([
      bytes([0xff, 0xfe], Buffer.from(text, "utf16le")),
      bytes(text, Buffer.from("\n/repo/données\n", "latin1")),
      bytes([0x23, 0xe9, 0x0a], text),
    ]);
  }
  return random.usually("", 0.06, ["\ufeff"]) + text;
}

function addPthFile(draft, site) {
  const { random } = draft;
  const stem = random.pick(["a", "b", "B", "_x", "__editable__.pkg-1.0", "10", "9", "é", "a-b"]);
  const name = random.usually(`${stem}.pth`, 0.12, [
    ...[`.${stem}.pth`, `${stem}.PTH`, `${stem}.pth.bak`, ".pth", `nested/${stem}.pth`],
    ...[`${stem}.egg-link`, `${stem}.pth/inner.pth`],
  ]);
  // `addsitedir` in a file of the folder that it adds would recurse without end.
  const mayImport = site !== "/srv/extra";
  const line = () =>
    mayImport && random.chance(0.3) ? importLine(draft, stem) : pathLine(draft, site);
  const textLines = random.several(1, 4, () => draft.withDrives(line()));
  const content = encode(random, textLines);
  if (random.chance(0.05)) {
    draft.add("/repo/linked.txt", content);
    draft.add(`${site}/${name}`, { symlink: random.pick(["/repo/linked.txt", "/repo/gone"]) });
  }
  draft.add(`${site}/${name}`, content);
  if (random.chance(draft.minor >= 15 ? 0.4 : 0.03)) {
    const startName = random.usually(stem, 0.4, ["z", ".hidden", "A"]);
    const startLines = random.several(0, 3, () => startLine(draft));
    draft.add(`${site}/${startName}.start`, encode(random, startLines));
  }
}

function addCustomizer(draft, name) {
  const { random } = draft;
  const body = random.pick([
    `import sys; sys.path.insert(0, "${draft.root()}")`,
    `import ${draft.moduleName()}`,
    ...["", "", "raise RuntimeError('broken')", "import missing", "def (", "raise SystemExit(4)"],
    `raise ImportError("no", name="${name}")`,
  ]);
  const file = random.usually(`${name}.py`, 0.2, [`${name}/__init__.py`, `${name}/empty.py`]);
  draft.add(`${draft.root()}/${file}`, lines("print(__name__, __file__)", body));
}

export function addSiteFiles(draft) {
  const { random } = draft;
  for (const site of draft.sites) random.several(0, 3, () => addPthFile(draft, site));
  if (random.chance(0.3)) addPthFile(draft, random.pick(["/srv/extra", "/repo/src"]));
  if (random.chance(0.15)) addCustomizer(draft, "sitecustomize");
  if (random.chance(0.1)) addCustomizer(draft, "usercustomize");
  if (random.chance(0.3)) {
    draft.add("/repo/link", { symlink: random.pick(["src", "/srv/extra", "lib/"]) });
    draft.add("/repo/loop", { symlink: "loop" });
    draft.add("/repo/dangling", { symlink: "gone" });
    draft.folder("/repo/données");
  }
}
