import type { Ending, Match, Moment, Ms, Notice, Played, PlayerId, Standing } from '../../game.ts';
import { refuse } from '../../game.ts';
import { attended, turnEndsAt } from './clock.ts';
import { figureOf, type OutReason, type TacticsEvent } from './events.ts';
import { logged } from './log.ts';
import { carryOut } from './orders.ts';
import { recorded, type TacticsReplay } from './replay.ts';
import { sideOf, standingsOf } from './standings.ts';
import { tallied } from './tallies.ts';
import { nextTurn } from './turns.ts';
import {
  ENDLESS,
  type Tactician,
  type TacticsCommand,
  type TacticsOptions,
  type TacticsReason,
  type TacticsState,
  type TacticsTypes,
  type TacticsView,
} from './types.ts';

type Notices = Notice<TacticsTypes>[];

/** Whose turn it is, who is out and who has won. What units can do is in `orders.ts`. */
export class TacticsMatch implements Match<TacticsTypes> {
  /** Replaced, never altered, so whatever was handed out stays as it was. */
  #state: TacticsState;
  readonly #options: TacticsOptions;
  readonly #replays: TacticsReplay[] = [];

  constructor(state: TacticsState, options: TacticsOptions) {
    this.#options = options;
    const isToRecord = state.winners === null && !state.recording;
    this.#state = isToRecord ? { ...state, recording: { units: state.units, scenes: [] } } : state;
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
      notices: outcome.events.flatMap((event) => [this.#announce(event, now), ...this.#actOn(event, now)]),
    };
  }

  view(): TacticsView {
    const { seed, field, units, turn, log, winners } = this.#state;
    return {
      seed,
      field,
      units,
      tacticians: this.#tacticians(),
      round: turn.round,
      maxRounds: this.#options.maxRounds,
      order: turn.order.filter((player) => this.#isIn(player)),
      turn: this.isOver() ? null : turn.player,
      turnNumber: turn.number,
      turnEndsAt: this.deadline() ?? null,
      log,
      winners,
    };
  }

  sameViewAs(): null {
    return null;
  }

  deadline(): Ms | undefined {
    const { clock, turn } = this.#state;
    return this.isOver() ? undefined : turnEndsAt(clock, turn.player, this.#options.turnSeconds * 1000);
  }

  expire({ now }: Moment): Notices {
    return [this.#announce({ type: 'timeout', player: this.#state.turn.player }, now), ...this.#endTurn(now)];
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

  /** Every army has units from the start, so a score does not show that anything was done. */
  ending(): Ending {
    const { reason = 'host-ended', log, units, out, tallies } = this.#state;
    const hasBlows = log.some(({ type }) => type === 'strike') || units.some(({ hp, maxHp }) => hp < maxHp);
    return { reason, counts: hasBlows || out.length > 0, facts: { players: tallies } };
  }

  takeReplays(): TacticsReplay[] {
    return this.#replays.splice(0);
  }

  end(): Notices {
    return this.isOver() ? [] : this.#finish('host-ended');
  }

  leave(player: PlayerId, { now }: Moment): Notices {
    return !this.isOver() && this.#isIn(player) ? this.#putOut(player, 'left', now) : [];
  }

  attend(player: PlayerId, present: boolean, { now }: Moment): Notices {
    const before = this.deadline();
    this.#update({ clock: attended(this.#state.clock, player, present, now) });
    const after = this.deadline();
    return after === before ? [] : [this.#announce({ type: 'clock', turnEndsAt: after ?? null }, now)];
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
    const notice = this.#announce({ type: 'out', player, reason, units: disbanded.map(figureOf) }, now);
    const [survivor = player, ...others] = this.#playersIn();
    const allies = sideOf(this.#state, survivor);
    if (others.every((other) => allies.includes(other))) return [notice, ...this.#finish(reason)];
    return player === turn.player ? [notice, ...this.#endTurn(now)] : [notice];
  }

  #endTurn(now: Ms): Notices {
    const { seed, units, clock } = this.#state;
    const { maxRounds } = this.#options;
    const turn = nextTurn(seed, this.#playersIn(), this.#state.turn);
    if (maxRounds !== ENDLESS && turn.round > maxRounds) return this.#finish('round-limit');
    const rested = units.map((unit) => ({ ...unit, moved: false, acted: false }));
    this.#update({ turn, units: rested, clock: { ...clock, turnStartedAt: now } });
    return [this.#announce({ type: 'turn', player: turn.player, round: turn.round }, now)];
  }

  #finish(reason: TacticsReason): Notices {
    const { field, units, recording = { units, scenes: [] } } = this.#state;
    const winners = this.standings().flatMap(({ player, rank }) => (rank === 1 ? [player] : []));
    this.#replays.push({ field, tacticians: this.#tacticians(), ...recording });
    this.#update({ winners, reason, recording: undefined });
    return [{ event: { type: 'over', winners } }];
  }

  #tacticians(): Tactician[] {
    const { seats, teams, out } = this.#state;
    return seats.map((id) => ({
      id,
      ...(teams && { team: teams[id] as number }),
      out: out.find(({ player }) => player === id)?.reason ?? null,
    }));
  }

  #playersIn(): PlayerId[] {
    const { seats, out } = this.#state;
    return seats.filter((id) => !out.some(({ player }) => player === id));
  }

  #isIn(player: PlayerId): boolean {
    return this.#playersIn().includes(player);
  }

  #announce(event: TacticsEvent, now: Ms): Notice<TacticsTypes> {
    const { log, turn, tallies, recording } = this.#state;
    this.#update({ log: logged(log, event, turn.round), recording: recording && recorded(recording, event, now) });
    if (tallies) this.#update({ tallies: tallied(tallies, event) });
    return { event };
  }

  #update(changes: Partial<TacticsState>): void {
    this.#state = { ...this.#state, ...changes };
  }
}
