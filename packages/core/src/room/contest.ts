import type { Game, Match, PlayerId, Standing } from '../game.ts';
import { refuse } from '../game.ts';
import { check } from './check.ts';
import type { Step } from './effects.ts';
import type { Answer, ArchiveRecord, ScoreChange } from './vocabulary.ts';

const MAX_RACE_POINTS = 5000;
/** A game may keep the score of everyone who was ever in a match, so a stream of newcomers has to end somewhere. */
const MAX_ENTRANTS = 200;
const MAX_DEADLINES_AT_ONCE = 1000;

export interface SavedContest {
  options: unknown;
  /** Those who may move, and whether the match believes them connected. */
  players: [PlayerId, present: boolean][];
  /** Those who were in the match, and gave up their seats. */
  departed: PlayerId[];
  race: ScoreChange[];
  replays: number;
  match: unknown;
}

/** A match as a room holds it: who is in it, and how its scores have moved. */
export class Contest {
  readonly game: Game;
  readonly match: Match;
  readonly options: unknown;
  readonly race: ScoreChange[];
  readonly #players: Map<PlayerId, boolean>;
  readonly #departed: Set<PlayerId>;
  #standings: readonly Standing[];
  #replays: number;

  constructor(game: Game, match: Match, saved: Omit<SavedContest, 'match'>) {
    this.game = game;
    this.match = match;
    this.options = saved.options;
    this.race = saved.race;
    this.#players = new Map(saved.players);
    this.#departed = new Set(saved.departed);
    this.#standings = match.standings();
    this.#replays = saved.replays;
  }

  /** As of the last `review`, so they outlive a match that has broken. */
  get standings(): readonly Standing[] {
    return this.#standings;
  }

  has(player: PlayerId): boolean {
    return this.#players.has(player);
  }

  play(player: PlayerId, move: unknown, step: Step): Answer {
    const command = check(this.game.command, move, 'bad-command');
    if (!command.ok) return command;
    if (!this.has(player)) return refuse('not-playing');
    const played = this.match.play(player, command.value, step);
    if (!played.ok) return played;
    step.effects.notices.push(...played.notices);
    const { redraw } = played;
    if (redraw && redraw !== true) step.effects.viewChangedFor.push(...[redraw].flat());
    else if (redraw || !this.game.patch) step.effects.viewChanged = true;
    return { ok: true, ...played.answer };
  }

  fireDeadlines(step: Step): void {
    for (let fired = 0; (this.match.deadline() ?? Number.POSITIVE_INFINITY) <= step.now; fired++) {
      if (fired === MAX_DEADLINES_AT_ONCE) throw new Error(`A deadline of ${this.game.id} never moves`);
      step.effects.redraw(this.match.expire(step));
    }
  }

  /** Tells the match of a player who is here, letting in a latecomer if the game can. */
  welcome(player: PlayerId, mayJoin: boolean, step: Step): void {
    if (!this.has(player) && mayJoin && this.match.join && this.#hasPlaceFor(player)) {
      this.#departed.delete(player);
      this.#players.set(player, true);
      step.effects.redraw(this.match.join(player, step, null));
    }
    this.attend(player, true, step);
  }

  attend(player: PlayerId, present: boolean, step: Step): void {
    if (this.#players.get(player) !== !present) return;
    this.#players.set(player, present);
    if (this.match.attend) step.effects.redraw(this.match.attend(player, present, step));
  }

  release(player: PlayerId, step: Step): void {
    if (!this.#players.delete(player)) return;
    this.#departed.add(player);
    step.effects.redraw(this.match.leave(player, step));
  }

  takeReplays(matchNumber: number): ArchiveRecord[] {
    const replays = this.match.takeReplays?.() ?? [];
    return replays.map((body) => ({ kind: 'replay', key: `${matchNumber}/${++this.#replays}`, body }));
  }

  /** Takes in whatever the match has just done to its standings. */
  review({ now, effects }: Step): void {
    const standings = this.match.standings();
    if (standings === this.#standings) return;
    const before = new Map(this.#standings.map((standing) => [standing.player, standing]));
    for (const { player, score, rank } of standings) {
      const old = before.get(player);
      if (old?.score !== score || old.rank !== rank) effects.roomChanged = true;
      if ((old?.score ?? 0) !== score && this.race.length < MAX_RACE_POINTS) this.race.push([now, player, score]);
    }
    this.#standings = standings;
  }

  save(): SavedContest {
    return {
      options: this.options,
      players: [...this.#players],
      departed: [...this.#departed],
      race: this.race,
      replays: this.#replays,
      match: this.match.save(),
    };
  }

  #hasPlaceFor(player: PlayerId): boolean {
    const { size } = this.#players;
    return size < this.game.seats.max && (this.#departed.has(player) || size + this.#departed.size < MAX_ENTRANTS);
  }
}
