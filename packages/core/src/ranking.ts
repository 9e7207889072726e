/** Sorts best first and numbers from 1. Those that `compare` cannot tell apart share a rank: 1, 1, 3. */
export function ranked<Row extends object>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { rank: number })[] {
  const result: (Row & { rank: number })[] = [];
  for (const row of [...rows].sort(compare)) {
    const above = result.at(-1);
    const rank = above && compare(above, row) === 0 ? above.rank : result.length + 1;
    result.push(Object.assign({}, row, { rank }));
  }
  return result;
}

export function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}
