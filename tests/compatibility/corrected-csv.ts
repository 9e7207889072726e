import type { MatchResult } from '@oscurilandia/core/room';

/** The recordings' CSV is wrong to give places in a match that did not count, or was played together. */
export function correctedCsv(csv: string, results: Partial<MatchResult>[]): string {
  return csv.replace(/^((\d+),[^,]+,[^,]+,)\d+/gm, (placed, unplaced, number) => {
    const { counted = true, together } = results.find(({ match }) => match === Number(number)) ?? {};
    return counted && !together ? placed : unplaced;
  });
}
