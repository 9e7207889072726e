import type { Game, PlayerId } from '../game.ts';
import { byScore, ranked } from '../ranking.ts';
import type { MatchRunner } from './match-runner.ts';
import {
  type Awards,
  type MatchResult,
  type Placing,
  POINTS_BY_PLACE,
  POINTS_TOGETHER,
  type RankedPlayer,
  type TeamPlacing,
} from './vocabulary.ts';

type BareResult = Pick<MatchResult, 'match' | 'game' | 'endedAt' | 'durationMs' | 'boards'> & {
  placings: RankedPlayer[];
};
/** As much of a result as the totals need. */
export type Scoresheet = Pick<MatchResult, 'match' | 'winners' | 'together'> & {
  placings: Pick<Placing, 'id' | 'points' | 'sameAs'>[];
};
type Circumstances = Partial<
  Pick<MatchResult, 'night' | 'options' | 'reason' | 'counted' | 'facts' | 'together' | 'record'>
>;

/** Of a match that is over. One in which nothing happened does not count. */
export function resultOf(
  { game, match, options, standings, hasMoves, race }: MatchRunner,
  when: Pick<MatchResult, 'match' | 'night' | 'endedAt' | 'durationMs'>,
  ranking: RankedPlayer[],
  hasHostEnded: boolean,
  records: Readonly<Record<string, number>>,
): MatchResult {
  const { reason = hasHostEnded ? 'host-ended' : 'finished', counts, facts, together, record } = match.ending?.() ?? {};
  // A match that was stopped as it was dealt replays no move, so only its stored scores show that it was played.
  const wasPlayed = hasMoves || (reason === 'interrupted' && race.length > 0);
  const wasIdle = !wasPlayed && (hasHostEnded || standings.every(({ rank }) => rank === 1));
  const counted = !wasIdle && (counts ?? standings.some(({ score }) => score !== 0));
  const rows = onePerPerson(ranking);
  const placings = rows.length < ranking.length ? ranked(rows, (a, b) => a.rank - b.rank) : rows;
  const played = { ...when, game: game.id, boards: match.boardsDealt() };
  const extras = {
    ...(together && { together }),
    ...(counted && record && { record: { ...record, previous: records[record.key] ?? null } }),
  };
  return completeResult({ ...played, placings, options, reason, counted, facts, ...extras }, game.teams);
}

/** Works out points, teams and winners. A result that has them is left as it is. */
export function completeResult(bare: MatchResult | (BareResult & Circumstances), kind?: Game['teams']): MatchResult {
  if ('winners' in bare) return bare;
  const { night = 1, options = null, reason = 'finished', counted = true, facts = {}, together } = bare;
  const teams = together ? [] : rankTeams(bare.placings, kind);
  const rankOf = ({ team, rank }: RankedPlayer): number => teams.find((row) => row.team === team)?.rank ?? rank;
  const pointsOf = (one: RankedPlayer): number =>
    together ? POINTS_TOGETHER[together] : (POINTS_BY_PLACE[rankOf(one) - 1] ?? 1);
  const hasWon = (one: RankedPlayer): boolean => (together ? together === 'won' : rankOf(one) === 1);
  const placings = bare.placings.map((one) => ({ ...one, points: counted ? pointsOf(one) : 0 }));
  const winners = placings.filter((one) => counted && hasWon(one)).map(({ id }) => id);
  return { ...bare, night, options, reason, counted, facts, placings, teams, winners };
}

/** A team's score is the sum of its players'. It ranks by that, unless the game itself ranks allies together. */
export function rankTeams(
  players: readonly { team: number | null; score: number; rank?: number | null }[],
  kind?: Game['teams'],
): TeamPlacing[] {
  const rows = new Map<number, TeamPlacing>();
  for (const { team, score, rank } of players) {
    if (team === null) continue;
    const row = rows.get(team) ?? { team, score: 0, rank: Number.MAX_SAFE_INTEGER };
    rows.set(team, { team, score: row.score + score, rank: Math.min(row.rank, rank ?? row.rank) });
  }
  const inOrder = [...rows.values()].sort((a, b) => a.team - b.team);
  return ranked(inOrder, kind === 'allies' ? (a, b) => a.rank - b.rank : byScore);
}

/** A draw between everyone is nobody's win. */
export function isWinFor({ winners, placings, together }: Scoresheet, player: string): boolean {
  return winners.includes(player) && (together === 'won' || placings.length === 1 || winners.length < placings.length);
}

/** The placings as they are shown: a match that did not count, or was played together, gives nobody a place. */
export function shownPlacings(result: MatchResult): (Omit<Placing, 'rank'> & { rank: number | null })[] {
  const hasPlaces = result.counted && !result.together;
  return result.placings.map((placing) => ({ ...placing, rank: hasPlaces ? placing.rank : null }));
}

export function personOf({ id, sameAs }: Pick<Placing, 'id' | 'sameAs'>): PlayerId {
  return sameAs ?? id;
}

/** Someone who played from two seats keeps the better place. */
export function onePerPerson<Row extends Pick<Placing, 'id' | 'sameAs'> & { points?: number }>(rows: Row[]): Row[] {
  const best = new Map<PlayerId, Row>();
  for (const row of rows) {
    const other = best.get(personOf(row));
    if (!other || (row.points ?? 0) > (other.points ?? 0)) best.set(personOf(row), row);
  }
  return rows.filter((row) => best.get(personOf(row)) === row);
}

export function awardsOf(result: MatchResult): Awards {
  const points = Object.fromEntries(result.placings.map(({ id, points }) => [id, points]));
  return { night: result.night, points, winners: result.winners.filter((id) => isWinFor(result, id)) };
}
