import { type Ending, type Game, type GameTypes, type Match, type Played, refuse, type Standing } from '../game.ts';
import type { Effects } from './effects.ts';
import { NewerFormatError } from './entry.ts';
import { areSameStandings, MatchRunner, type SavedMatch } from './match-runner.ts';
import { rulesOf } from './rules.ts';

/** What an earlier attempt showed of an entry: that it makes a game throw, or that the rules have changed under it. */
export type Trouble = 'throws' | 'diverges';

/** Stands in for a match that its rules cannot carry on, so that the room still opens and the points still count. */
class StoppedMatch implements Match {
  readonly standings: () => readonly Standing[];
  readonly boardsDealt: () => number;
  #isOver = false;

  constructor(standings: () => readonly Standing[], boards: number) {
    this.standings = standings;
    this.boardsDealt = () => boards;
  }

  readonly play = (): Played<GameTypes> => refuse('round-over');
  readonly view = (): null => null;
  readonly save = (): null => null;
  readonly deadline = (): undefined => undefined;
  readonly expire = (): [] => [];
  readonly join = (): [] => [];
  readonly leave = (): [] => [];
  readonly isOver = (): boolean => this.#isOver;
  readonly ending = (): Ending => ({ reason: 'interrupted' });

  end(): [] {
    this.#isOver = true;
    return [];
  }
}

export function stop(runner: MatchRunner, standings: () => readonly Standing[]): void {
  runner.match = new StoppedMatch(standings, runner.match.boardsDealt());
}

export function isStopped(runner: MatchRunner | undefined): boolean {
  return runner?.match instanceof StoppedMatch;
}

/**
 * A match by the rules that it began with. If this release has them, and they cannot give it back as it was stored, it
 * is stopped. If it lacks them, or one of the match's options, this throws, and the room is left for another release.
 */
export function restoreOrStop(game: Game, saved: SavedMatch & { version: number }, effects: Effects): MatchRunner {
  try {
    const rules = rulesOf(game, saved.version);
    if (saved.state === null) throw new Error(`A match of ${game.id} was stored as it was being stopped`);
    const runner = MatchRunner.restore(rules, saved);
    if (areSameStandings(runner.standings, saved.standings)) return runner;
    throw new Error(`A stored match of ${game.id} comes back with other standings`);
  } catch (fault) {
    if (fault instanceof NewerFormatError) throw fault;
    effects.fault = fault;
    return new MatchRunner(game, new StoppedMatch(() => saved.standings, saved.boards), saved);
  }
}
