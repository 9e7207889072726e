import { type Ending, type Game, type GameTypes, type Match, type Played, refuse, type Standing } from '../game.ts';
import type { Effects } from './effects.ts';
import { standingsFromRace } from './format-1.ts';
import { areSameStandings, MatchRunner, type SavedMatch } from './match-runner.ts';
import { rulesOf } from './rules.ts';

/** Stands in for a match that its rules cannot carry on, so that the room still opens and the points still count. */
export class StoppedMatch implements Match {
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

/** A match by the rules that it began with. If they cannot give it back as it was stored, it is stopped. */
export function restoreOrStop(game: Game, saved: SavedMatch & { version: number }, effects: Effects): MatchRunner {
  const rules = rulesOf(game, saved.version);
  try {
    if (!rules) throw new Error(`Version ${saved.version} of the rules of ${game.id} is gone`);
    if (saved.state === null) throw new Error(`A match of ${game.id} was stored as it was being stopped`);
    const runner = MatchRunner.restore(rules, saved);
    if (saved.standings.length === 0 || areSameStandings(runner.standings, saved.standings)) return runner;
    throw new Error(`A stored match of ${game.id} comes back with other standings`);
  } catch (fault) {
    effects.fault = fault;
    const standings = saved.standings.length > 0 ? saved.standings : standingsFromRace(saved);
    return new MatchRunner(game, new StoppedMatch(() => standings, saved.boards), saved);
  }
}
