// Ways to spoil a text, some bytes or a parsed value.

const ODD_NAMES = ["__proto__", "constructor", "prototype", "toString", "hasOwnProperty"];

const ODD_TEXT = [
  ...ODD_NAMES,
  ..."\0\t\n\r\f\v \"'`\\/.,:;=#*?!$%&|~^+-_@<>()[]{}",
  ...["\r\n", "\ufeff", "\u00a0", "\u2028", "\u202e", "\x85", "\x1b[2J", "\ud800", "\udcff"],
  ...["é", "İ", "ß", "😀", "..", "../", "//", "**", "**/", "C:", "\\\\?\\", "$&", "${", "%s"],
  ...["0", "-1", "1e999", "4294967296", "9".repeat(30), "```", '"""', "<img src=x>"],
];

/** The large counts find recursion, spreads into arguments, and work that grows too fast. */
function repeatCount(random) {
  return random.usually(random.between(2, 5), 0.3, [40, 300, 5000, 150_000]);
}

const LONGEST_REPEAT = 1_000_000;

function repeat(random, piece) {
  return piece.repeat(Math.min(repeatCount(random), LONGEST_REPEAT / (piece.length || 1)));
}

const CUTS = [/(?<=\n)/, /(?<=\n)/, /\b|(?<=\W)/, /\b|(?<=\W)/, /(?<=[ \n])/];

function mutateOnce(random, text, words) {
  const pieces = text.split(random.pick(CUTS));
  const start = random.between(0, pieces.length - 1);
  const end = start + random.usually(1, 0.3, [0, 2, 3, 6]);
  const [before, chosen, after] = [[0, start], [start, end], [end]].map((range) =>
    pieces.slice(...range).join(""),
  );
  const word = () => random.pick(words.length > 0 && random.chance(0.6) ? words : ODD_TEXT);
  return random.pick([
    () => before + after,
    () => before + chosen,
    () => before + word() + after,
    () => before + word() + chosen + after,
    () => before + random.pick(pieces) + after,
    () => before + random.pick(pieces) + chosen + after,
    () => before + chosen.toUpperCase() + after,
    () => before + repeat(random, chosen) + after,
    () => before + repeat(random, word()) + chosen + after,
  ])();
}

/** `words` are pieces that mean something in this kind of text. */
export function mutateText(random, text, words = []) {
  let mutated = text;
  for (let left = random.between(1, 3); left > 0; left--) {
    mutated = mutateOnce(random, mutated, words);
  }
  return mutated;
}

export function mutateBytes(random, bytes) {
  const mutated = Buffer.from(bytes);
  for (let left = random.between(1, 4); left > 0; left--) {
    const at = random.between(0, mutated.length);
    const end = Math.min(at + random.pick([1, 1, 2, 4]), mutated.length);
    mutated.fill(random.pick([0, 1, 0x7f, 0xff, 0xff, random.between(0, 255)]), at, end);
  }
  return random.chance(0.1) ? mutated.subarray(0, random.between(0, mutated.length)) : mutated;
}

function oddValue(random) {
  const name = random.pick(ODD_NAMES);
  const text = random.pick(ODD_TEXT);
  const scalars = [null, true, false, 0, -1, 3.13, 2 ** 53, "", name, text];
  return random.pick([...scalars, [], {}, [[]], [{}], [1], [text], { [name]: { polluted: 1 } }]);
}

/** A copy of parsed JSON or TOML in which one place differs. */
export function mutateValue(random, value, words = []) {
  if (typeof value === "string" && random.chance(0.8)) return mutateText(random, value, words);
  if (typeof value !== "object" || value === null || random.chance(0.08)) return oddValue(random);
  const entries = Object.entries(value);
  const index = random.between(0, entries.length - 1);
  const [key, inner] = entries[index] ?? ["key", ""];
  const deeper = () => [[key, mutateValue(random, inner, words)]];
  const replace = random.usually(deeper, 0.25, [
    () => [],
    () => [[mutateText(random, key, words), inner]],
    () => [[key, [inner]]],
    () => [
      [key, inner],
      [random.pick([...ODD_NAMES, ...words]), random.pick([inner, oddValue(random)])],
    ],
  ]);
  const mutated = entries.toSpliced(index, 1, ...replace());
  return Array.isArray(value) ? mutated.map(([, item]) => item) : Object.fromEntries(mutated);
}
