import type { Match, Moment, Ms, Notice, Played, PlayerId, Standing } from '../../game.ts';
import { refuse } from '../../game.ts';
import { attended, turnEndsAt } from './clock.ts';
import { figureOf, type OutReason, type TacticsEvent } from './events.ts';
import { logged } from './log.ts';
import { carryOut } from './orders.ts';
import { standingsOf } from './standings.ts';
import { nextTurn } from './turns.ts';
import { ENDLESS, type TacticsCommand, type TacticsState, type TacticsTypes, type TacticsView } from './types.ts';

type Notices = Notice<TacticsTypes>[];

/** Whose turn it is, who is out and who has won. What units can do is in `orders.ts`. */
export class TacticsMatch implements Match<TacticsTypes> {
  /** Replaced, never altered, so whatever was handed out stays as it was. */
  #state: TacticsState;

  constructor(state: TacticsState) {
    this.#state = state;
  }

  play(player: PlayerId, command: TacticsCommand, { now }: Moment): Played<TacticsTypes> {
    const { turn } = this.#state;
    if (this.isOver()) return refuse('round-over');
    if (command.type !== 'resign' && player !== turn.player) return refuse('not-your-turn');
    if (!this.#isIn(player)) return refuse('already-out');
    if ((command.turn ?? turn.number) !== turn.number) return refuse('stale-turn');
    if (command.type === 'resign') return { ok: true, notices: this.#putOut(player, 'resigned', now) };
    if (command.type === 'endTurn') return { ok: true, notices: this.#endTurn(now) };

    const outcome = carryOut(this.#state, player, command);
    if (!outcome.ok) return outcome;
    this.#update({ units: outcome.units });
    return {
      ok: true,
      notices: outcome.events.flatMap((event) => [this.#announce(event), ...this.#actOn(event, now)]),
    };
  }

  view(): TacticsView {
    const { seed, field, units, seats, out, maxRounds, turn, log, winners } = this.#state;
    return {
      seed,
      field,
      units,
      tacticians: seats.map((id) => ({ id, out: out.find(({ player }) => player === id)?.reason ?? null })),
      round: turn.round,
      maxRounds,
      order: turn.order.filter((player) => this.#isIn(player)),
      turn: this.isOver() ? null : turn.player,
      turnNumber: turn.number,
      turnEndsAt: this.deadline() ?? null,
      log,
      winners,
    };
  }

  deadline(): Ms | undefined {
    return this.isOver() ? undefined : turnEndsAt(this.#state.clock, this.#state.turn.player);
  }

  expire({ now }: Moment): Notices {
    return [this.#announce({ type: 'timeout', player: this.#state.turn.player }), ...this.#endTurn(now)];
  }

  standings(): Standing[] {
    return standingsOf(this.#state);
  }

  boardsDealt(): number {
    return 1;
  }

  isOver(): boolean {
    return this.#state.winners !== null;
  }

  end(): Notices {
    if (this.isOver()) return [];
    const winners = this.standings().flatMap(({ player, rank }) => (rank === 1 ? [player] : []));
    this.#update({ winners });
    return [this.#announce({ type: 'over', winners })];
  }

  leave(player: PlayerId, { now }: Moment): Notices {
    return !this.isOver() && this.#isIn(player) ? this.#putOut(player, 'left', now) : [];
  }

  attend(player: PlayerId, present: boolean, { now }: Moment): Notices {
    const before = this.deadline();
    this.#update({ clock: attended(this.#state.clock, player, present, now) });
    const after = this.deadline();
    return after === before ? [] : [this.#announce({ type: 'clock', turnEndsAt: after ?? null })];
  }

  save(): TacticsState {
    return this.#state;
  }

  #actOn(event: TacticsEvent, now: Ms): Notices {
    const heroFell = event.type === 'fall' && event.unit.kind === 'hero';
    return heroFell ? this.#putOut(event.unit.owner, 'hero-fell', now) : [];
  }

  #putOut(player: PlayerId, reason: OutReason, now: Ms): Notices {
    const { units, out, turn } = this.#state;
    const disbanded = units.filter(({ owner }) => owner === player);
    this.#update({ units: units.filter(({ owner }) => owner !== player), out: [...out, { player, reason }] });
    const notice = this.#announce({ type: 'out', player, reason, units: disbanded.map(figureOf) });
    if (this.#playersIn().length === 1) return [notice, ...this.end()];
    return player === turn.player ? [notice, ...this.#endTurn(now)] : [notice];
  }

  #endTurn(now: Ms): Notices {
    const { seed, maxRounds, units, clock } = this.#state;
    const turn = nextTurn(seed, this.#playersIn(), this.#state.turn);
    if (maxRounds !== ENDLESS && turn.round > maxRounds) return this.end();
    const rested = units.map((unit) => ({ ...unit, moved: false, acted: false }));
    this.#update({ turn, units: rested, clock: { ...clock, turnStartedAt: now } });
    return [this.#announce({ type: 'turn', player: turn.player, round: turn.round })];
  }

  #playersIn(): PlayerId[] {
    const { seats, out } = this.#state;
    return seats.filter((id) => !out.some(({ player }) => player === id));
  }

  #isIn(player: PlayerId): boolean {
    return this.#playersIn().includes(player);
  }

  #announce(event: TacticsEvent): Notice<TacticsTypes> {
    this.#update({ log: logged(this.#state.log, event, this.#state.turn.round) });
    return { event };
  }

  #update(changes: Partial<TacticsState>): void {
    this.#state = { ...this.#state, ...changes };
  }
}
