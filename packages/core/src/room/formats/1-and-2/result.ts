import type { Game, Standing } from '../../../game.ts';
import { byScore, ranked } from '../../../ranking.ts';
import type { Awards, BareResult, Identity, Ranked, Result, Seat } from './stored.ts';

const POINTS_BY_PLACE = [10, 7, 5, 4, 3, 2];

export function identityOf({ id, name, look, figure, bot, team }: Identity): Identity {
  return { id, name, look, ...(figure && { figure }), bot, team };
}

export function completeResult(bare: BareResult & Partial<Omit<Result, 'placings'>>, kind?: Game['teams']): Result {
  const { night = 1, options = null, reason = 'finished', counted = true, facts = {} } = bare;
  const placings = bare.placings.map((one) => ({ ...one, points: counted ? (POINTS_BY_PLACE[one.rank - 1] ?? 1) : 0 }));
  const rows = new Map<number, Result['teams'][number]>();
  for (const { team, score, rank } of placings) {
    if (team === null) continue;
    const row = rows.get(team) ?? { score: 0, rank };
    rows.set(team, { team, score: row.score + score, rank: Math.min(row.rank, rank) });
  }
  const inOrder = [...rows.values()].sort((a, b) => a.team - b.team);
  const teams = ranked(inOrder, kind === 'allies' ? (a, b) => a.rank - b.rank : byScore);
  const rankOf = ({ team, rank }: Ranked): number => teams.find((row) => row.team === team)?.rank ?? rank;
  const winners = placings.filter((one) => counted && rankOf(one) === 1).map(({ id }) => id);
  return { ...bare, night, options, reason, counted, facts, placings, teams, winners };
}

/** Format 1 gave the win to the best player, whatever their team did. */
export function awardsOf({ night, placings, winners }: Result, isFormat1: boolean): Awards {
  const best = isFormat1 ? placings.filter(({ rank }) => rank === 1).map(({ id }) => id) : winners;
  const points = Object.fromEntries(placings.map(({ id, points }) => [id, points]));
  return { night, points, winners: placings.length === 1 || best.length < placings.length ? best : [] };
}

/** It gave no place to someone who had left, and those below moved up. */
export function asFormat1Ranked(standings: readonly Standing[], seats: Seat[]): Ranked[] {
  const rows = standings.flatMap(({ player, score, rank }) => {
    const seat = seats.find(({ id, status }) => id === player && status === 'seated');
    return seat ? [{ ...identityOf(seat), score, rank }] : [];
  });
  return ranked(rows, (a, b) => a.rank - b.rank);
}
