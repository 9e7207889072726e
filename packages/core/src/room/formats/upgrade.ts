import type { Game } from '../../game.ts';
import { fitAnswers, measureAnswers } from '../answer-memory.ts';
import { FORMAT_VERSION } from '../entry.ts';
import type { SavedRoom } from '../room.ts';
import { chosenUnder, gameOf, knownOptions, versionOf } from '../rules.ts';
import { asPerson } from '../totals.ts';
import type { MatchResult } from '../vocabulary.ts';
import { completeResult } from './1-and-2/result.ts';
import type { BareResult, Format2Room, Result } from './1-and-2/stored.ts';

/** The one place where a room of format 2 gets whatever today's has gained. The compiler names what is missing. */
export function upgradeRoom(room: Format2Room, catalog: readonly Game[]): SavedRoom {
  const { next, matches } = room;
  // Today's room takes a choice that it cannot read for a later release's. These are known to be earlier.
  const choices = Object.entries(next.choices).map(([id, stored]) => {
    const game = gameOf(catalog, id);
    return [id, { version: versionOf(game), chosen: knownOptions(game, chosenUnder(game, stored)) }];
  });
  const result = matches.state.result && upgradeResult(matches.state.result);
  const seats = room.seating.seats.map(({ total, wins, ...seat }) => ({
    ...seat,
    hasResult: true,
    answersSize: measureAnswers(seat),
  }));
  fitAnswers(seats);
  const scorers = room.seating.seats.filter(({ total, wins }) => total > 0 || wins > 0);
  const carried = Object.fromEntries(scorers.map(({ id, total, wins }) => [id, { score: total, wins }]));
  return {
    ...room,
    night: { ...room.night, sheets: [], people: scorers.map(asPerson), carried },
    format: FORMAT_VERSION,
    seating: { ...room.seating, seats, teacher: room.seating.host, hostBy: 'choice' },
    next: { game: next.game, choices: Object.fromEntries(choices) },
    matches: { ...matches, state: { ...matches.state, records: {}, amendments: 0, result } },
  };
}

/** The archive is never rewritten, so each of its results comes through here when it is read, today's too. */
export function upgradeResult(stored: BareResult | Result | MatchResult): MatchResult {
  return 'winners' in stored ? stored : completeResult(stored);
}
