import { type Moment, type Ms, type PlayerId, type Refused, refuse } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import { fleetOf } from './fleet.ts';
import type { Huevo } from './huevo.ts';
import { COUNTDOWN_MS, DEFAULT_OPTIONS, LAST_HUNT_MS, RELOAD_SLACK_MS, timingFrom, waitAfter } from './pace.ts';
import { type Heat, offGround, Plaza, type Round, type SavedPlaza } from './plaza.ts';
import { type Impacto, type SavedTablero, Tablero } from './tablero.ts';
import type { Hit, Landing, Marks, ModeTypes, Options, PlazaRecording, PlazaView, ThrowAnswer } from './types.ts';
import { plazaView } from './view.ts';

/** What a plaza that is short of players has left, once it has paid out their share. */
const LAST_CALL_MS: Ms = 3000;

export interface SavedRace extends SavedPlaza {
  tablero: SavedTablero;
  /** The earliest that each player's next egg may land, before slack. */
  readyAt: Record<PlayerId, Ms>;
}

/** One throw, on the cell that it was aimed at and on any others that it spread to. */
export interface Landed {
  answer: ThrowAnswer;
  landings: Landing[];
}

/** A plaza on which everyone throws at one `Tablero` at the same time. */
export abstract class Race<T extends ModeTypes, Saved extends SavedRace = SavedRace> extends Plaza<T, Saved> {
  protected readonly tablero: Tablero;
  #marks: Marks | undefined;

  constructor(saved: Saved, round: Round<T>) {
    super(saved, round);
    this.tablero = Tablero.restore(saved.tablero, round.rules);
  }

  record(): PlazaRecording[] {
    return [{ players: this.players, ...this.tablero.save() }];
  }

  override hurry(endsAt: Ms): void {
    if (endsAt < (this.timing.endsAt ?? Number.POSITIVE_INFINITY)) this.state.timing = { ...this.timing, endsAt };
  }

  override close(now: Ms): void {
    super.close(now);
    this.#marks = undefined;
  }

  override save(): Saved {
    return { ...this.state, tablero: this.tablero.save() };
  }

  protected publicView(): PlazaView {
    this.#marks ??= plazaView(this.tablero, this.isOpen ? 'hidden' : 'uncovered');
    return Object.assign(this.outline(), this.#marks, { fleet: fleetOf(this.tablero.carros) });
  }

  protected readyAtOf(viewer: PlayerId | null): Ms {
    return (viewer !== null && this.state.readyAt[viewer]) || 0;
  }

  /** Why this egg cannot land, if it cannot. */
  protected refusalOf(player: PlayerId, cell: Cell, now: Ms): Refused<string> | undefined {
    const readyAt = this.readyAtOf(player);
    const reloading = now < readyAt - RELOAD_SLACK_MS ? refuse('reloading', { readyAt }) : undefined;
    return offGround(this.tablero.rules.ground, cell) ?? this.refusalAt(now) ?? reloading;
  }

  /** For a throw that is allowed. */
  protected land(player: PlayerId, cells: [Cell, ...Cell[]], now: Ms): Landed {
    const earlier = this.tablero.firstEggAt(cells[0]);
    const landings = cells.map((cell) => this.#landOn(player, cell, now));
    const answer: ThrowAnswer = { points: landings.reduce((sum, [, , , hit]) => sum + (hit?.points ?? 0), 0) };
    if (earlier && earlier.thrower !== player) answer.beatenBy = earlier.thrower;
    this.state.readyAt[player] = now + waitAfter(answer.points > 0, this.round.options);
    const lastWreck = landings.filter(([, , , hit]) => hit?.wreck).at(-1)?.[3];
    if (lastWreck && this.#hasten(now)) lastWreck.timing = this.timing;
    return { answer, landings };
  }

  /** What an egg scores, if anything. Without a `huevo`, the cell had one already. */
  protected judge(player: PlayerId, huevo: Huevo | undefined, _cell: Cell, _now: Ms): Hit | undefined {
    const impacto = huevo && this.tablero.impactoOf(huevo);
    if (!impacto) return undefined;
    if (impacto.isWreck && impacto.finder.thrower !== player) {
      this.round.scoreboard.note(player, 'steals');
      this.round.scoreboard.note(impacto.finder.thrower, 'robbed');
    }
    return this.price(huevo, impacto);
  }

  protected price(huevo: Huevo, impacto: Impacto): Hit {
    return plainHit(huevo, impacto);
  }

  #landOn(player: PlayerId, cell: Cell, now: Ms): Landing {
    // A repeat on a cell is only counted, so endless eggs do not make an endless list.
    const huevo = this.tablero.firstEggAt(cell) ? undefined : this.tablero.lanzarHuevo(cell, player, now);
    const hit = this.judge(player, huevo, cell, now);
    this.round.scoreboard.land(player, hit);
    if (huevo) this.#marks = undefined;
    return hit ? [player, cell.row, cell.column, hit] : [player, cell.row, cell.column];
  }

  /** After a vehicle falls: closes the plaza or cuts its clock, if that is due, and says whether it did. */
  #hasten(now: Ms): boolean {
    const before = this.timing;
    const survivors = this.tablero.survivors();
    if (survivors.length === 0) this.close(now);
    else if (this.#hasPaidItsShare()) this.hurry(now + LAST_CALL_MS);
    else if (before.endsAt !== null && survivors.every(({ kind }) => kind === 'T')) this.hurry(now + LAST_HUNT_MS);
    return this.timing !== before;
  }

  /** Five players would each take more from a whole fleet than six do, so their plaza pays out only five sixths. */
  #hasPaidItsShare(): boolean {
    return this.tablero.score * this.state.fullSize >= this.tablero.worth * this.players.length;
  }
}

/** A hit at the `Tablero`'s own price. */
export function plainHit({ points }: Huevo, { carro, isWreck }: Impacto): Hit {
  return isWreck ? { kind: carro.kind, points, wreck: carro.toJSON() } : { kind: carro.kind, points };
}

export function dealRace(heat: Heat, { options, rules }: Round, { now, random }: Moment): SavedRace {
  const timing = timingFrom(now + COUNTDOWN_MS, options.roundSeconds);
  return { ...heat, timing, tablero: Tablero.deal(random, rules).save(), readyAt: {} };
}

export function raceOptions(choices: Partial<Options>): Omit<Options, 'mode'> {
  return {
    rounds: choices.rounds ?? DEFAULT_OPTIONS.rounds,
    roundSeconds: choices.roundSeconds ?? DEFAULT_OPTIONS.roundSeconds,
    reloadMs: choices.reloadMs ?? DEFAULT_OPTIONS.reloadMs,
    flightMs: choices.flightMs ?? DEFAULT_OPTIONS.flightMs,
    size: choices.size ?? DEFAULT_OPTIONS.size,
  };
}
