import { byScore, ranked } from '@oscurilandia/core';
import { type Identity, isWinFor, type MatchResult, type RankedPlayer } from '@oscurilandia/core/room';
import type { State } from '@oscurilandia/protocol';
import { isolated, listed } from '../../language/language.ts';

export type Total = RankedPlayer & { wins: number };

/** Tonight's totals, as the room keeps them for those with a seat. */
export function totalsOf({ players }: State): Total[] {
  return ranked(
    players.map((player) => ({ ...player, score: player.total })),
    byScore,
  );
}

/** Over these results, less the struck ones. Leavers keep their place, and those who are `seated` have one anyway. */
export function totalsOver(results: MatchResult[], discarded: number[], seated: Identity[] = []): Total[] {
  const totals = new Map(seated.map((player) => [player.id, { ...player, score: 0, wins: 0 }]));
  for (const result of results.filter(({ match }) => !discarded.includes(match))) {
    for (const placing of result.placings) {
      const { score = 0, wins = 0 } = totals.get(placing.id) ?? {};
      totals.set(placing.id, {
        ...(seated.find(({ id }) => id === placing.id) ?? { ...placing, team: null }),
        score: score + placing.points,
        wins: wins + Number(isWinFor(result, placing.id)),
      });
    }
  }
  return ranked([...totals.values()], byScore);
}

export function championsOf(totals: Total[]): Total[] {
  return totals.filter(({ rank, score }) => rank === 1 && score > 0);
}

export function namesOf(people: { name: string }[]): string {
  return listed(people.map(({ name }) => isolated(name)));
}
