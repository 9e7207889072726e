import * as v from 'valibot';
import type { Game, Standing } from '../game.ts';
import { byScore, ranked } from '../ranking.ts';
import type { SavedClock } from './match-clock.ts';
import type { MatchFacts, MatchRunner } from './match-runner.ts';
import type { MatchesState } from './matches.ts';
import type { Choices } from './next-match.ts';
import { firstNight } from './night.ts';
import { completeResult } from './result.ts';
import type { SavedRoom } from './room.ts';
import { rulesOf } from './rules.ts';
import { identityOf, type Seat } from './seat.ts';
import { emptySeating, type Seating } from './seating.ts';
import type { Entrant, MatchResult } from './vocabulary.ts';

export interface Format1Room extends Omit<SavedRoom, 'matches' | 'night' | 'next'> {
  evening: {
    state: Omit<MatchesState, 'replays' | 'leavers' | 'result'> & { game: string; options: Record<string, object> };
    contest: (Omit<MatchFacts, 'hasMoves'> & { replays: number; match: unknown }) | null;
  };
}

/** Format 1 stored neither the standings nor the result, so the room works those out once the match is restored. */
export function upgradeFormat1({ evening, ...rest }: Format1Room, catalog: readonly Game[]): SavedRoom {
  const { game: id, options, ...state } = evening.state;
  const { contest } = evening;
  const choices = catalog.flatMap((game) => {
    const stored = options[game.id];
    return stored ? [[game.id, choicesIn(stored, rulesOf(game, 1) ?? game)]] : [];
  });
  return {
    ...rest,
    seating: { ...emptySeating(), ...rest.seating },
    night: firstNight(rest.clock.at),
    next: { game: id, choices: Object.fromEntries(choices) },
    matches: {
      state: {
        ...state,
        replays: contest?.replays ?? 0,
        leavers: [],
        result: null,
      },
      current: contest && {
        ...contest,
        version: 1,
        hasMoves: true,
        standings: [],
        boards: contest.replays + 1,
        state: contest.match,
      },
      check: { serial: 0, checksum: 0 },
    },
  };
}

/** It stored every option. Those at their defaults were not choices. */
function choicesIn(options: object, rules: Game): Choices {
  const defaults = v.parse(rules.options, {}) as Record<string, unknown>;
  const chosen = Object.entries(options).filter(([name, value]) => value !== defaults[name]);
  return { version: 1, chosen: Object.fromEntries(chosen) };
}

/** The nearest thing to stored standings that it has: each player's last score. */
export function standingsFromRace({ players, race }: MatchFacts): Standing[] {
  const scores = new Map(players.map(([player]) => [player, 0]));
  for (const [, player, score] of race) scores.set(player, score);
  return ranked(
    [...scores].map(([player, score]) => ({ player, score })),
    byScore,
  );
}

/** It gave no place to someone who had left, and those below moved up. */
export function asFormat1Ranked(standings: readonly Standing[], seated: Seat[]): Entrant[] {
  const rows = standings.flatMap(({ player, score, rank }) =>
    seated.filter(({ id }) => id === player).map((seat) => ({ ...identityOf(seat), score, rank })),
  );
  return ranked(rows, (a, b) => a.rank - b.rank);
}

/** The podium of a match that was over when it was stored, as it was being shown. */
export function format1Result(
  runner: MatchRunner,
  state: MatchesState,
  { seated }: Seating,
  clock: SavedClock,
): MatchResult {
  const { game, options, match, standings } = runner;
  const played = { match: state.matchesPlayed, game: game.id, endedAt: clock.at, durationMs: clock.now };
  return completeResult({
    ...played,
    options,
    boards: match.boardsDealt(),
    placings: asFormat1Ranked(standings, seated),
  });
}
