// Python source: the tokenizer, the parser, the compiler, and whatever still runs.
import { orRefusal } from "../faults.mjs";
import { mutateBytes, mutateText } from "../mutate.mjs";
import { projectWith, textsIn } from "../samples.mjs";
import { runScenario } from "./running.mjs";

const PROGRAMS = ["test/python/programs", "test/runtime/stdlib/programs"]
  .flatMap((folder) => [...textsIn(folder, ".py").values()])
  .map((text) => text.split(/^(?=(?!else|elif|except|finally)[\w@])/m));
const [SHOW] = textsIn("test/runtime/stdlib", "show.py").values();

const WORDS = [
  ...(
    "and as assert async await break case class continue def del elif else except except* " +
    "finally for from global if import in is lambda lazy match nonlocal not or pass raise return " +
    "try type while with yield None True ... := -> ** // << += == 0x 1j 1_0 1. __class__ super()"
  )
    .split(" ")
    .map((word) => ` ${word} `),
  ...[
    'f"{',
    "f'{x!r:{",
    't"',
    'b"',
    'r"',
    "\\N{",
    "\\x",
    "\\U",
    "\\\n",
    "\n    ",
    "lambda: ",
    "+1",
  ],
  ...[
    "[0]",
    ".a",
    "()",
    " if 1 else 1",
    " for a in b",
    "# coding: latin-1\n",
    "# coding: utf-16\n",
  ],
];

export const source = {
  make(random) {
    const statements = random.pick(PROGRAMS);
    const start = random.between(0, statements.length - 1);
    const chosen = statements.slice(start, start + random.between(1, 3)).join("");
    const earlier = statements.slice(0, start);
    const definitions = earlier.filter((text) => /^(import|from|def|class|\w+ =) /.test(text));
    const text = definitions.join("") + mutateText(random, chosen, WORDS);
    const spoilt = () => ({ base64: mutateBytes(random, Buffer.from(text)).toString("base64") });
    const files = { "main.py": random.chance(0.05) ? spoilt() : text, "show.py": SHOW };
    return projectWith(random, files, "python main.py");
  },
  async feed(scenario, product) {
    await orRefusal(() => product.check(scenario, { checker: "ty", file: "main.py" }));
    return runScenario(scenario, product);
  },
};
