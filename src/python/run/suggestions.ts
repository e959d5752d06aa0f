const MOVE_COST = 2;
const CASE_COST = 1;
const LONGEST_NAME = 40;
const MOST_CANDIDATES = 750;

function substitutionCost(left: string, right: string): number {
  if (left === right) return 0;
  return left.toLowerCase() === right.toLowerCase() ? CASE_COST : MOVE_COST;
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column * MOVE_COST);
  for (const [line, character] of [...from].entries()) {
    const above = row;
    row = [(line + 1) * MOVE_COST];
    for (let column = 0; column < to.length; column++) {
      const replace = (above[column] ?? 0) + substitutionCost(character, to.charAt(column));
      const insert = Math.min(row[column] ?? 0, above[column + 1] ?? 0) + MOVE_COST;
      row.push(Math.min(replace, insert));
    }
  }
  return row[to.length] ?? 0;
}

/** The name that CPython would offer with "Did you mean": at most a third of it differs. */
export function closestName(wrong: string, candidates: readonly string[]): string | undefined {
  if (candidates.length > MOST_CANDIDATES || wrong.length > LONGEST_NAME) return undefined;
  let best: string | undefined;
  let bestDistance = Infinity;
  for (const candidate of candidates) {
    if (candidate === wrong || candidate.length > 2 * LONGEST_NAME) continue;
    const allowed = Math.floor(((wrong.length + candidate.length + 3) * MOVE_COST) / 6);
    if (Math.abs(wrong.length - candidate.length) * MOVE_COST > allowed) continue;
    const distance = editDistance(wrong, candidate);
    if (distance <= allowed && distance < bestDistance)
      [best, bestDistance] = [candidate, distance];
  }
  return best;
}
