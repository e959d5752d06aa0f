// test/checkers/recorded maps each case's name to a scenario and to what each checker did with it.
// An answer is a file, "namespace" or "none", and then the code that the tool reported, if any.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import YAML from "yaml";

export const CHECKERS = ["ty", "pyright", "mypy", "pyrefly"];

const FOLDER = new URL("../../test/checkers/recorded/", import.meta.url);

export function groupNames() {
  return readdirSync(FOLDER).map((file) => file.replace(/\.yaml$/, ""));
}

export function readCases(group) {
  return YAML.parse(readFileSync(new URL(`${group}.yaml`, FOLDER), "utf8"));
}

export function writeCases(group, cases) {
  const document = new YAML.Document(cases, { aliasDuplicateObjects: false });
  for (const { key } of document.contents.items.slice(1)) key.spaceBefore = true;
  YAML.visit(document, {
    Pair(_key, { key, value }, parents) {
      const isEntry = String(parents.at(-2)?.key) === "files";
      if (YAML.isMap(value) && (isEntry || String(key) === "check")) value.flow = true;
    },
  });
  const options = { lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity };
  writeFileSync(new URL(`${group}.yaml`, FOLDER), document.toString(options));
}

/** `venvs` stands for the files of ordinary venvs, under the case's own. */
export function scenarioOf({ python = "3.13", cwd = "/repo", env, venvs = [], files }) {
  const venvFiles = venvs.flatMap((prefix) => [
    [
      `${prefix}/pyvenv.cfg`,
      `home = /opt/python/bin\ninclude-system-site-packages = false\nversion = ${python}.0\n`,
    ],
    [`${prefix}/bin/python`, { symlink: `/opt/python/bin/python${python}` }],
    [`${prefix}/lib/python${python}/site-packages`, { dir: true }],
  ]);
  const all = { ...Object.fromEntries(venvFiles), ...files };
  return { version: 1, python, platform: "linux", cwd, env, files: all, command: "python" };
}

/** One checker's answers, as [importer, module, answer]. A lone answer holds for all four. */
export function answersOf({ imports = {} }, checker) {
  return Object.entries(imports).flatMap(([importer, modules]) =>
    Object.entries(modules).flatMap(([module, answers]) => {
      const answer = typeof answers === "string" ? answers : answers[checker];
      return answer ? [[importer, module, answer]] : [];
    }),
  );
}

/** The inverse of `answersOf`, from each checker's list. */
export function tabulate(lists) {
  const imports = {};
  for (const [checker, answers] of Object.entries(lists)) {
    for (const [importer, module, answer] of answers) {
      ((imports[importer] ??= {})[module] ??= {})[checker] = answer;
    }
  }
  for (const modules of Object.values(imports)) {
    for (const [module, answers] of Object.entries(modules)) {
      if (CHECKERS.every((name) => answers[name] === answers.ty)) modules[module] = answers.ty;
    }
  }
  return imports;
}

/** A recording cannot always tell namespaces and files outside the scenario apart: see "outside". */
export function isCompatible(recorded, exact) {
  const outside = /^(vendored:|namespace|\/opt\/python\/lib\/(?!.*site-packages))\S*/;
  return recorded === exact || recorded === exact.replace(outside, "outside");
}
