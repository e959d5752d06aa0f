/**
 * Gives each row in sight a slot. A row that stays keeps its own, and one that comes into sight
 * takes over a slot that was left: filling a row in costs far less than building it.
 */
export function assignSlots(
  indexes: readonly number[],
  earlier: ReadonlyMap<number, number>,
): Map<number, number> {
  const wanted = new Set(indexes);
  const left = [...earlier].filter(([index]) => !wanted.has(index)).map(([, slot]) => slot);
  let highest = Math.max(-1, ...earlier.values());
  return new Map(indexes.map((index) => [index, earlier.get(index) ?? left.shift() ?? ++highest]));
}
