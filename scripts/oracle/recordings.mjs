// A group's file maps each case's name to a scenario and to what each Python version did with it.
// `<X.Y>` and `<XY>` stand for the version, and versions that agree share one result.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import YAML from "yaml";

const FOLDER = new URL("../../test/conformance/recorded/", import.meta.url);
const LONGEST_INLINE = 90;

export function groupNames() {
  return readdirSync(FOLDER).map((file) => file.replace(/\.yaml$/, ""));
}

function fillIn(value, python) {
  const json = JSON.stringify(value).replaceAll("<X.Y>", python);
  return JSON.parse(json.replaceAll("<XY>", python.replace(".", "")));
}

function toTemplate(value, python) {
  const compact = new RegExp(`(?<=python|cpython-|cp)${python.replace(".", "")}`, "gi");
  return JSON.parse(JSON.stringify(value).replaceAll(python, "<X.Y>").replace(compact, "<XY>"));
}

/** One row for each case and version. A result that lists only `versions` has no `expected`. */
export function readGroup(group) {
  const cases = YAML.parse(readFileSync(new URL(`${group}.yaml`, FOLDER), "utf8"));
  return Object.entries(cases).flatMap(([name, { results, ...template }]) =>
    results.flatMap(({ versions, ...expected }) =>
      versions.map((python) => ({
        name,
        scenario: { version: 1, python, platform: "linux", ...fillIn(template, python) },
        expected: "exitCode" in expected ? fillIn(expected, python) : undefined,
      })),
    ),
  );
}

export function writeGroup(group, rows) {
  const cases = new Map();
  for (const { name, scenario, expected } of rows) {
    const { python, platform, cwd, env, files, setup, command } = scenario;
    const machine = { platform: platform === "linux" ? undefined : platform, cwd, env };
    const template = toTemplate({ ...machine, files, setup, command }, python);
    if (!cases.has(name)) cases.set(name, { ...template, results: [] });

    const { results } = cases.get(name);
    const agrees = ({ versions, ...result }) =>
      versions.length > 0 && isDeepStrictEqual(fillIn(result, python), expected);
    const shared = results.find(agrees);
    if (shared) shared.versions.push(python);
    else results.push({ versions: [python], ...toTemplate(expected, python) });
  }
  writeFileSync(new URL(`${group}.yaml`, FOLDER), format(cases));
}

function format(cases) {
  const document = new YAML.Document(cases, { aliasDuplicateObjects: false });
  for (const { key } of document.contents.items.slice(1)) key.spaceBefore = true;
  YAML.visit(document, {
    Collection(_key, node) {
      const json = JSON.stringify(node);
      const isLeaf = YAML.isSeq(node) || !json.slice(1).includes("{");
      node.flow = isLeaf && json.length <= LONGEST_INLINE && !json.includes("\\n");
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity });
}
