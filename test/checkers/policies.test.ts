import { expect, test } from "vitest";
import { compare } from "../../src/engine/comparison/compare.ts";
import { POLICIES } from "../../src/scenario/scenario.ts";
import { machineOf } from "./scenarios.ts";

const site = (name) => `/repo/${name}/.venv/lib/python3.13/site-packages`;
const PATH_LINE = { [`${site("app")}/mylib.pth`]: "/repo/lib\n" };
const record = (editable) => ({
  [`${site("app")}/mylib-1.dist-info/direct_url.json`]: JSON.stringify({
    url: "file:///repo/lib",
    dir_info: { editable },
  }),
});

function monorepo(files, env = {}) {
  const shared = {
    "/repo/app/main.py": "import mylib\nimport polars\n",
    "/repo/app/pyrefly.toml": "",
    "/repo/lib/pyrefly.toml": "",
    "/repo/lib/mylib/__init__.py": "from . import frames\n",
    "/repo/lib/mylib/frames.py": "import polars\n",
    [`${site("app")}/polars/__init__.py`]: "",
    [`${site("lib")}/polars/__init__.py`]: "",
  };
  const venvs = ["/repo/app/.venv", "/repo/lib/.venv"];
  return machineOf({ ...shared, ...files }, { cwd: "/repo/app", venvs, env });
}

async function copiesOfPolars(machine, choices) {
  const { graph } = await compare(machine, { python: "own", ...choices });
  return graph.nodes.filter(({ name }) => name === "polars").map(({ file }) => file.split("/")[2]);
}

test.each([
  ["an editable install", { ...PATH_LINE, ...record(true) }, {}, [2, 1, 1, 1]],
  ["an install that is not editable", { ...PATH_LINE, ...record(false) }, {}, [2, 1, 2, 1]],
  ["a handmade .pth file", PATH_LINE, {}, [2, 1, 2, 1]],
  ["PYTHONPATH", record(true), { PYTHONPATH: "/repo/lib" }, [2, 1, 2, 1]],
  [
    "site-package-path",
    { "/repo/app/pyrefly.toml": 'site-package-path = ["../lib"]' },
    {},
    [2, 1, 2, 1],
  ],
  ["search-path", { "/repo/app/pyrefly.toml": 'search-path = ["../lib"]' }, {}, [2, 2, 2, 1]],
])("the copies of a package under each policy, with %s", async (_, files, env, counts) => {
  const machine = monorepo(files, env);
  const seen = [];
  for (const policy of POLICIES) seen.push((await copiesOfPolars(machine, { policy })).length);
  expect(seen).toEqual(counts);
});

test("a file that is opened directly keeps its own environment", async () => {
  const choices = { file: "/repo/lib/mylib/frames.py", policy: "importer" };
  expect(await copiesOfPolars(monorepo(PATH_LINE), choices)).toEqual(["lib"]);
});

test("the tools find their own interpreters where each project has one", async () => {
  expect((await compare(monorepo(PATH_LINE))).python).toBe("own");
  expect((await compare(machineOf({ "/repo/main.py": "" }))).python).toBe("command");
});
