import * as v from 'valibot';
import type { Game, GameTypes, Match, Ms, PlayerId, Setup, Standing } from '../game.ts';
import { refuse } from '../game.ts';
import { check } from './check.ts';
import type { MatchStep } from './effects.ts';
import { UnknownRulesError } from './rules.ts';
import type { Answer, ScoreChange } from './vocabulary.ts';

const MAX_RACE_POINTS = 5000;
/** A game keeps the score of everyone who was ever in a match, so a stream of newcomers has to end somewhere. */
const MAX_PLAYERS_EVER = 200;
const MAX_DEADLINES_AT_ONCE = 1000;

/** What is known of a match without its rules. */
export interface MatchFacts {
  options: unknown;
  /** Those who may move, and whether the match believes them connected. */
  players: [PlayerId, present: boolean][];
  /** Those who were in the match, and gave up their seats. */
  departed: PlayerId[];
  race: ScoreChange[];
  hasMoves: boolean;
}

export interface SavedMatch extends MatchFacts {
  standings: readonly Standing[];
  boards: number;
  /** The game's own. */
  state: unknown;
}

/**
 * Drives one match, in a room or without one. Call `settle` before and after anything else that takes a step.
 * It is part of every game's rules: a change to what it answers needs a new version of theirs.
 */
export class MatchRunner<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly options: T['options'];
  readonly race: ScoreChange[];
  match: Match<T>;
  readonly #players: Map<PlayerId, boolean>;
  readonly #departed: Set<PlayerId>;
  #hasMoves: boolean;
  #standings: readonly Standing[];
  #lastCompared: readonly Standing[] | undefined;

  constructor(game: Game<T>, match: Match<T>, facts: MatchFacts) {
    this.game = game;
    this.match = match;
    this.options = facts.options;
    this.race = facts.race;
    this.#players = new Map(facts.players);
    this.#departed = new Set(facts.departed);
    this.#hasMoves = facts.hasMoves;
    this.#standings = match.standings();
  }

  static start<T extends GameTypes>(game: Game<T>, setup: Setup<T>, step: MatchStep): MatchRunner<T> {
    const players = setup.players.map(({ id }): [PlayerId, boolean] => [id, true]);
    const facts = { options: setup.options, players, departed: [], race: [], hasMoves: false };
    return new MatchRunner(game, game.start(setup, step), facts);
  }

  /** An option that was added since the match began gets its default. */
  static restore<T extends GameTypes>(game: Game<T>, saved: SavedMatch): MatchRunner<T> {
    const { success, output: options } = v.safeParse(game.options, saved.options);
    if (!success || Object.keys(saved.options as object).some((name) => !(name in (options as object)))) {
      throw new UnknownRulesError(`a mode or an option of ${game.id}`);
    }
    return new MatchRunner(game, game.restore(saved.state, options), { ...saved, options });
  }

  /** As of the last `settle`, and the same array until they change. */
  get standings(): readonly Standing[] {
    return this.#standings;
  }

  /** Whether any move has been accepted. */
  get hasMoves(): boolean {
    return this.#hasMoves;
  }

  has(player: PlayerId): boolean {
    return this.#players.has(player);
  }

  /** Whoever neither plays nor teaches is told what spectators are. */
  viewerOf(seat: PlayerId | null): PlayerId | null {
    return seat !== null && (this.has(seat) || seat === this.match.teaching?.teacher) ? seat : null;
  }

  view(viewer: PlayerId | null): T['view'] {
    return this.match.view(this.viewerOf(viewer));
  }

  flightOf(move: T['command']): Ms {
    return this.game.flight?.(move, this.options) ?? 0;
  }

  deadline(): Ms | undefined {
    return this.match.deadline();
  }

  play(player: PlayerId, move: unknown, step: MatchStep): Answer {
    const command = check(this.game.command, move, 'bad-command');
    if (!command.ok) return command;
    if (!this.has(player)) return refuse('not-playing');
    const played = this.match.play(player, command.value, step);
    if (!played.ok) {
      const { notices = [], ...refused } = played;
      step.effects.notices.push(...notices);
      return refused;
    }
    this.#hasMoves = true;
    const { notices, redraw, answer } = played;
    step.effects.notices.push(...notices);
    if (redraw && redraw !== true) step.effects.viewChangedFor.push(...[redraw].flat());
    else if (redraw || !this.game.patch) step.effects.viewChanged = true;
    return { ok: true, ...answer };
  }

  /** Fires the deadlines that are due, and takes in what the match has done to its standings. */
  settle(step: MatchStep): void {
    for (let fired = 0; (this.deadline() ?? Number.POSITIVE_INFINITY) <= step.now; fired++) {
      if (fired === MAX_DEADLINES_AT_ONCE) throw new Error(`A deadline of ${this.game.id} never moves`);
      step.effects.redraw(this.match.expire(step));
    }
    const standings = this.match.standings();
    if (standings === this.#lastCompared) return;
    this.#lastCompared = standings;
    if (areSameStandings(standings, this.#standings)) return;
    const before = new Map(this.#standings.map(({ player, score }) => [player, score]));
    for (const { player, score } of standings) {
      const hasScored = (before.get(player) ?? 0) !== score;
      if (hasScored && this.race.length < MAX_RACE_POINTS) this.race.push([step.now, player, score]);
    }
    this.#standings = standings;
    step.effects.roomChanged = true;
  }

  /** Lets a latecomer in, if the game can and has a place. */
  welcome(player: PlayerId, team: number | null, step: MatchStep, isBot = false): void {
    if (this.has(player) || !this.match.join || !this.#hasPlaceFor(player)) return;
    this.#departed.delete(player);
    this.#players.set(player, true);
    step.effects.redraw(this.match.join(player, step, team, isBot));
  }

  attend(player: PlayerId, present: boolean, step: MatchStep): void {
    if (this.#players.get(player) !== !present) return;
    this.#players.set(player, present);
    const notices = this.match.attend?.(player, present, step);
    if (notices) step.effects.redraw(notices);
    else if (this.match.attend && present) step.effects.viewChangedFor.push(player);
  }

  release(player: PlayerId, step: MatchStep): void {
    if (!this.#players.delete(player)) return;
    this.#departed.add(player);
    step.effects.redraw(this.match.leave(player, step));
  }

  end(step: MatchStep): void {
    step.effects.redraw(this.match.end(step));
  }

  /** False if there is no wait to cut short. */
  skip(step: MatchStep): boolean {
    const hasSkipped = this.match.skip?.(step) ?? false;
    if (hasSkipped) step.effects.redraw([]);
    return hasSkipped;
  }

  save(): SavedMatch {
    return {
      options: this.options,
      players: [...this.#players],
      departed: [...this.#departed],
      race: this.race,
      hasMoves: this.#hasMoves,
      standings: this.#standings,
      boards: this.match.boardsDealt(),
      state: this.match.save(),
    };
  }

  #hasPlaceFor(player: PlayerId): boolean {
    const { size } = this.#players;
    return size < this.game.seats.max && (this.#departed.has(player) || size + this.#departed.size < MAX_PLAYERS_EVER);
  }
}

export function areSameStandings(these: readonly Standing[], those: readonly Standing[]): boolean {
  return (
    these.length === those.length &&
    these.every(({ player, score, rank, reserve }, row) => {
      const other = those[row];
      return other?.player === player && other.score === score && other.rank === rank && other.reserve === reserve;
    })
  );
}
