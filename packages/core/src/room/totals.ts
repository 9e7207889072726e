import type { PlayerId } from '../game.ts';
import { byScore, ranked } from '../ranking.ts';
import { isWinFor, personOf, type Scoresheet } from './result.ts';
import { identityOf } from './seat.ts';
import type { Identity, MatchResult, RoomView, Tally, Total } from './vocabulary.ts';

export const NOTHING: Tally = { score: 0, wins: 0 };

export interface NightTotals {
  number: number;
  results: MatchResult[];
  totals: Total[];
}

/** The one place where points and wins are added up: by the room for tonight, and from the archive for any night. */
export function addUp(sheets: readonly Scoresheet[], start: Record<PlayerId, Tally> = {}): Record<PlayerId, Tally> {
  const tallies = { ...start };
  for (const sheet of sheets) {
    for (const placing of sheet.placings) {
      const { score, wins } = tallies[personOf(placing)] ?? NOTHING;
      tallies[personOf(placing)] = { score: score + placing.points, wins: wins + Number(isWinFor(sheet, placing.id)) };
    }
  }
  return tallies;
}

/** Everyone who has a seat, and whoever left points behind. */
export function tonightOf({ players, absent }: Pick<RoomView, 'players' | 'absent'>): Total[] {
  const seated = players.map((player) => ({ ...asPerson(player), score: player.total, wins: player.wins }));
  return ranked([...seated, ...absent], byScore);
}

/** Everyone who has points from these results. They look as they last did, or as they do now if they have a seat. */
function totalsOver(results: MatchResult[], room: Pick<RoomView, 'discarded' | 'players'>): Total[] {
  const tallies = addUp(results.filter(({ match }) => !room.discarded.includes(match)));
  const people = peopleIn([...results, { placings: room.players }]);
  const rows = people.map((person) => ({ ...person, ...(tallies[person.id] ?? NOTHING) }));
  return ranked(
    rows.filter(({ score }) => score > 0),
    byScore,
  );
}

/** The nights that are over, latest first, and the totals of all nights, tonight too. */
export function seasonOf(
  results: MatchResult[],
  room: Pick<RoomView, 'discarded' | 'players' | 'night'>,
): { past: NightTotals[]; totals: (Total & { nightsWon: number })[] } {
  const numbers = [...new Set(results.map(({ night }) => night))].filter((number) => number < room.night);
  const past = numbers.reverse().map((number) => {
    const own = results.filter(({ night }) => night === number);
    return { number, results: own, totals: totalsOver(own, room) };
  });
  const champions = past.flatMap(({ totals }) => championsOf(totals));
  const nightsWon = (player: PlayerId): number => champions.filter(({ id }) => id === player).length;
  return { past, totals: totalsOver(results, room).map((total) => ({ ...total, nightsWon: nightsWon(total.id) })) };
}

export function championsOf(totals: Total[]): Total[] {
  return totals.filter(({ rank, score }) => rank === 1 && score > 0);
}

/** Each once, as they last appear. */
export function peopleIn(results: { placings: Identity[] }[]): Identity[] {
  const everyone = results.flatMap(({ placings }) => placings.map(asPerson));
  return [...new Map(everyone.map((person) => [person.id, person])).values()];
}

/** Teams last for a match, and mean nothing in the totals. */
export function asPerson(row: Identity & { sameAs?: PlayerId }): Identity {
  return { ...identityOf(row), id: personOf(row), team: null };
}
