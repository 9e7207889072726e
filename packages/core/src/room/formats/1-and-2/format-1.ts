import * as v from 'valibot';
import type { Game, Standing } from '../../../game.ts';
import { byScore, ranked } from '../../../ranking.ts';
import { type MatchFacts, MatchRunner, type SavedMatch } from '../../match-runner.ts';
import { gameOf, rulesOf } from '../../rules.ts';
import type { Chosen, Format2Room } from './stored.ts';

export interface Format1Room extends Pick<Format2Room, 'clock' | 'spectators'> {
  seating: Omit<Format2Room['seating'], 'house'>;
  evening: {
    state: Omit<Format2Room['matches']['state'], 'replays' | 'leavers' | 'result'> & {
      game: string;
      options: Record<string, Chosen>;
    };
    contest: (Omit<MatchFacts, 'hasMoves'> & { replays: number; match: unknown }) | null;
  };
}

/** It stored no result for a finished match, so `Matches` works that out once the match is restored. */
export function fromFormat1(
  { evening, seating, clock, spectators }: Format1Room,
  catalog: readonly Game[],
): Format2Room {
  const { game: id, options, ...state } = evening.state;
  const { contest } = evening;
  const choices: Format2Room['next']['choices'] = {};
  for (const game of catalog.filter(({ id }) => options[id])) {
    // It stored every option. Those at their defaults were not choices.
    const defaults = v.parse(rulesOf(game, 1).options, {}) as Chosen;
    const chosen = Object.entries(options[game.id] ?? {}).filter(([name, value]) => value !== defaults[name]);
    choices[game.id] = { version: 1, chosen: Object.fromEntries(chosen) };
  }
  const match = contest && {
    ...contest,
    hasMoves: true,
    standings: [],
    boards: contest.replays + 1,
    state: contest.match,
  };
  return {
    clock,
    spectators,
    seating: { ...seating, house: { names: 'any', freezeNames: false, reactions: true, language: 'en' } },
    night: { number: 1, earlierMatches: 0, discarded: [], playlist: [], activeAt: clock.at, idleSince: null },
    next: { game: id, choices },
    matches: {
      state: { ...state, replays: contest?.replays ?? 0, leavers: [], result: null },
      current: match && { ...match, version: 1, standings: standingsOf(gameOf(catalog, id), match) },
      check: { serial: 0, checksum: 0 },
    },
  };
}

/** It stored none. If the rules cannot say, the nearest thing is each player's last score. */
function standingsOf(game: Game, match: SavedMatch): readonly Standing[] {
  try {
    return MatchRunner.restore(rulesOf(game, 1), JSON.parse(JSON.stringify(match))).standings;
  } catch {
    const scores = new Map(match.players.map(([player]) => [player, 0]));
    for (const [, player, score] of match.race) scores.set(player, score);
    const rows = [...scores].map(([player, score]) => ({ player, score }));
    return ranked(rows, byScore);
  }
}
