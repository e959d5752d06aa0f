// Pasted trees and shell sessions.
import { mutateText } from "../mutate.mjs";
import { anyScenario } from "../samples.mjs";
import { preview } from "./running.mjs";

const PROMPTS = ["$ ", "(.venv) me@box:~/proj$ ", "[me@box proj]# ", "PS C:\\proj> ", ""];
const STYLES = [
  { trunk: "│   ", branch: "├── " },
  { trunk: "|   ", branch: "+---" },
  { trunk: "  ", branch: "- " },
  { trunk: "\t", branch: "" },
];
const WORDS = [
  ...PROMPTS,
  ...STYLES.flatMap(Object.values),
  ...[" -> ", " # import a", " (a)", "[12] ", "> ", "cd ", "cat ", "<<END\n", ".venv/", "a.pth"],
];

function drawing(random, paths) {
  const { trunk, branch } = random.pick(STYLES);
  const drawn = new Map();
  for (const names of paths.map((path) => path.split("/"))) {
    for (const [depth, name] of names.entries()) {
      drawn.set(names.slice(0, depth + 1).join("/"), trunk.repeat(depth) + branch + name);
    }
  }
  return [random.pick([".", "proj/", "C:.", "/home/me/proj"]), ...drawn.values()].join("\n");
}

function listing(random, paths) {
  const start = random.pick(["", "./", "/home/me/proj/"]);
  return random.chance(0.7) ? drawing(random, paths) : paths.map((path) => start + path).join("\n");
}

function session(random, { files, setup = [], command }, paths) {
  const texts = Object.entries(files).filter(([, entry]) => typeof entry === "string");
  const exchanges = [
    "pwd\n/home/me/proj",
    `tree\n${listing(random, paths)}`,
    "ls src\na.py  'b c'",
    ...texts.slice(0, 3).map(([path, text]) => `cat ${path}\n${text}`),
    "python --version\nPython 3.8.1",
    ...setup,
    command,
  ];
  const prompt = random.pick(PROMPTS);
  const kept = exchanges.filter(() => random.chance(0.8));
  return kept.map((exchange) => prompt + exchange).join("\n");
}

export const paste = {
  make(random, product) {
    const scenario = anyScenario(random, product);
    const paths = Object.keys(scenario.files).map((path) => path.replace(/^(C:)?\/(repo\/)?/, ""));
    paths.sort();
    const text = random.chance(0.5) ? listing(random, paths) : session(random, scenario, paths);
    return mutateText(random, text, WORDS);
  },
  feed: (text, product) => preview((dialogue) => product.readText(text, dialogue), product),
};
