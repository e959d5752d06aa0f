/** A pattern of module names: `**` is any number of names, and `*` any part of one. */
export interface PatternRule {
  pattern: string;
  value: boolean;
}

/** Reads a pattern that `!` may negate. For most tools a lone `*` spans several names. */
export function patternRule(written: string, star: "*" | "**"): PatternRule {
  const names = written.replace(/^!/, "").split(".");
  const pattern = names.map((name) => (name === "*" ? star : name)).join(".");
  return { pattern, value: !written.startsWith("!") };
}

/** What the last rule that matches says. */
export function holdsFor(rules: PatternRule[], names: string[]): boolean {
  const matchesName = (pattern: string, name: string) =>
    matches([...pattern], [...name], "*", (left, right) => left === right);
  const rule = rules.findLast(({ pattern }) =>
    matches(pattern.split("."), names, "**", matchesName),
  );
  return rule?.value ?? false;
}

/** Only the latest wildcard is ever retried, so no pattern is slow. */
function matches(
  pattern: string[],
  items: string[],
  wildcard: string,
  same: (part: string, item: string) => boolean,
): boolean {
  let [part, item] = [0, 0];
  let retry: [part: number, item: number] | undefined;
  while (item < items.length) {
    const next = pattern[part];
    if (next === wildcard) {
      retry = [++part, item];
    } else if (next !== undefined && same(next, items[item] ?? "")) {
      [part, item] = [part + 1, item + 1];
    } else if (retry) {
      retry[1]++;
      [part, item] = retry;
    } else {
      return false;
    }
  }
  return pattern.slice(part).every((rest) => rest === wildcard);
}
