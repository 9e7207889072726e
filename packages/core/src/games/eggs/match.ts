import { type Match, type Moment, type Ms, type Played, type PlayerId, refuse, type Standing } from '../../game.ts';
import { isInside } from '../../grid/cell.ts';
import { byScore, ranked } from '../../ranking.ts';
import { COUNTDOWN_MS, INTERMISSION_MS, LAST_HUNT_MS, RELOAD_SLACK_MS, waitAfter } from './pace.ts';
import { Tablero } from './tablero.ts';
import type {
  EggsOptions,
  EggsReplay,
  EggsTypes,
  EggsView,
  Landing,
  SavedEggs,
  Throw,
  ThrowAnswer,
  Thrower,
  Timing,
} from './types.ts';
import { EMPTY_TALLY, hitOf, plazaView, tallyAfter } from './view.ts';

/** The race: rounds in which everyone throws at one `Tablero` at the same time. */
export class EggsMatch implements Match<EggsTypes> {
  readonly #options: EggsOptions;
  readonly #throwers: Map<PlayerId, Thrower>;
  #round: number;
  #tablero: Tablero;
  #timing: Timing;
  #isOver: boolean;
  #standings: Standing[] | undefined;
  #replays: EggsReplay[] = [];

  constructor(saved: SavedEggs) {
    this.#options = saved.options;
    this.#throwers = new Map(saved.throwers);
    this.#round = saved.round;
    this.#tablero = Tablero.restore(saved.tablero);
    this.#timing = saved.timing;
    this.#isOver = saved.isOver;
  }

  static start(players: PlayerId[], options: EggsOptions, { now, random }: Moment): EggsMatch {
    return new EggsMatch({
      options,
      round: 1,
      timing: timingFrom(now, options),
      isOver: false,
      tablero: Tablero.deal(random, options.size).save(),
      throwers: players.map((player) => [player, NEWCOMER]),
    });
  }

  play(player: PlayerId, { row, column }: Throw, { now }: Moment): Played<EggsTypes> {
    const cell = { row, column };
    const thrower = this.#throwers.get(player) ?? NEWCOMER;
    if (!isInside(this.#tablero, cell)) return refuse('bad-command', { reason: 'That cell is off the board' });
    if (this.#timing.endedAt !== null) return refuse('round-over');
    if (now < this.#timing.opensAt) return refuse('not-yet');
    if (now < thrower.readyAt - RELOAD_SLACK_MS) return refuse('reloading', { readyAt: thrower.readyAt });

    // A repeat on a cell is only counted, so endless eggs do not make an endless list.
    const earlier = this.#tablero.firstEggAt(cell);
    const hit = earlier ? undefined : hitOf(this.#tablero, this.#tablero.lanzarHuevo(cell, player, now));
    const answer: ThrowAnswer = { points: hit?.points ?? 0 };
    if (earlier && earlier.thrower !== player) answer.beatenBy = earlier.thrower;
    this.#throwers.set(player, {
      score: thrower.score + answer.points,
      readyAt: now + waitAfter(hit !== undefined, this.#options),
      tally: tallyAfter(thrower.tally, hit),
    });
    if (hit) this.#standings = undefined;
    if (hit?.wreck && this.#hasten(now)) hit.timing = this.#timing;

    const event: Landing = hit ? [player, row, column, hit] : [player, row, column];
    return { ok: true, answer, notices: [{ event }] };
  }

  view(): EggsView {
    const { opensAt, endsAt, endedAt } = this.#timing;
    return {
      options: this.#options,
      round: this.#round,
      opensAt,
      endsAt,
      endedAt,
      ...plazaView(this.#tablero, endedAt === null ? 'hidden' : 'uncovered'),
      tallies: Object.fromEntries([...this.#throwers].map(([player, { tally }]) => [player, tally])),
    };
  }

  deadline(): Ms | undefined {
    const { endsAt, endedAt } = this.#timing;
    if (this.#isOver) return undefined;
    return endedAt === null ? (endsAt ?? undefined) : endedAt + INTERMISSION_MS;
  }

  expire(moment: Moment): [] {
    if (this.#timing.endedAt === null) this.#endRound(moment.now);
    else this.#dealNextRound(moment);
    return [];
  }

  skip(moment: Moment): boolean {
    if (this.#timing.endedAt === null || this.#isOver) return false;
    this.#dealNextRound(moment);
    return true;
  }

  end({ now }: Moment): [] {
    if (this.#timing.endedAt === null) this.#endRound(now);
    this.#isOver = true;
    return [];
  }

  join(player: PlayerId): [] {
    if (!this.#throwers.has(player)) this.#throwers.set(player, NEWCOMER);
    this.#standings = undefined;
    return [];
  }

  /** Their points stay, in case they come back. */
  leave(): [] {
    return [];
  }

  standings(): readonly Standing[] {
    this.#standings ??= ranked(
      [...this.#throwers].map(([player, { score }]) => ({ player, score })),
      byScore,
    );
    return this.#standings;
  }

  boardsDealt(): number {
    return this.#round;
  }

  isOver(): boolean {
    return this.#isOver;
  }

  takeReplays(): EggsReplay[] {
    return this.#replays.splice(0);
  }

  save(): SavedEggs {
    return {
      options: this.#options,
      round: this.#round,
      timing: this.#timing,
      isOver: this.#isOver,
      tablero: this.#tablero.save(),
      throwers: [...this.#throwers],
    };
  }

  /** After a vehicle falls: ends the round or cuts its clock, if that is due, and says whether it did. */
  #hasten(now: Ms): boolean {
    const survivors = this.#tablero.survivors();
    if (survivors.length === 0) {
      this.#endRound(now);
      return true;
    }
    const { endsAt } = this.#timing;
    if (endsAt === null || endsAt <= now + LAST_HUNT_MS || survivors.some(({ kind }) => kind !== 'T')) return false;
    this.#timing = { ...this.#timing, endsAt: now + LAST_HUNT_MS };
    return true;
  }

  #endRound(now: Ms): void {
    this.#timing = { ...this.#timing, endedAt: now };
    this.#isOver = this.#round === this.#options.rounds;
    const { opensAt } = this.#timing;
    this.#replays.push({ round: this.#round, opensAt, endedAt: now, tablero: this.#tablero.save() });
  }

  #dealNextRound({ now, random }: Moment): void {
    this.#round++;
    this.#tablero = Tablero.deal(random, this.#options.size);
    this.#timing = timingFrom(now, this.#options);
    for (const [player, thrower] of this.#throwers) this.#throwers.set(player, { ...thrower, readyAt: 0 });
  }
}

const NEWCOMER: Thrower = { score: 0, readyAt: 0, tally: EMPTY_TALLY };

function timingFrom(now: Ms, { roundSeconds }: EggsOptions): Timing {
  const opensAt = now + COUNTDOWN_MS;
  return { opensAt, endsAt: roundSeconds === 0 ? null : opensAt + roundSeconds * 1000, endedAt: null };
}
