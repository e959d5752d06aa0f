import { importSource } from "./project.mjs";

export const SITE_PACKAGES = "/repo/.venv/lib/python3.13/site-packages";

const MODULES_IN_A_PACKAGE = 50;

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/**
 * A project with a venv. It has `files` installed files, `pthFiles` files of `pthLines` path lines
 * that each name a folder which exists, and a program that imports `imports` installed modules.
 */
export function project({ files = 0, pthFiles = 0, pthLines = 1, imports = 1 }) {
  const tree = {
    "/repo/.venv/pyvenv.cfg": "home = /opt/python/bin\ninclude-system-site-packages = false\n",
    "/repo/.venv/bin/python": { symlink: "/opt/python/bin/python3.13" },
  };
  const packageOf = (index) => `package${Math.floor(index / MODULES_IN_A_PACKAGE)}`;
  const moduleOf = (index) => `module${index % MODULES_IN_A_PACKAGE}`;
  for (const index of upTo(Math.max(files, imports))) {
    const folder = `${SITE_PACKAGES}/${packageOf(index)}`;
    tree[`${folder}/__init__.py`] = "";
    tree[`${folder}/${moduleOf(index)}.py`] = `NAME = "${moduleOf(index)}"\n`;
  }
  for (const file of upTo(pthFiles)) {
    const folders = upTo(pthLines).map((line) => `/repo/projects/project${file}/src${line}`);
    tree[`${SITE_PACKAGES}/project${file}.pth`] = `${folders.join("\n")}\n`;
    for (const folder of folders) tree[`${folder}/project${file}.py`] = "";
  }
  const lines = upTo(imports).map((index) => `import ${packageOf(index)}.${moduleOf(index)}\n`);
  tree["/repo/main.py"] = `${lines.join("")}print("done")\n`;
  const command = ".venv/bin/python main.py";
  return { version: 1, python: "3.13", platform: "linux", cwd: "/repo", command, files: tree };
}

/** A link's fragment, which opens with the program in the editor. */
export async function linkTo(scenario) {
  const { writeLink } = await importSource("src/scenario/link.ts");
  return writeLink(scenario, { file: "/repo/main.py" });
}
