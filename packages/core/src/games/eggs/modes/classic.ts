import { type Accepted, type Moment, type Ms, type Played, type PlayerId, refuse } from '../../../game.ts';
import type { Cell } from '../../../grid/cell.ts';
import { planThrow } from '../bot.ts';
import { fleetOf } from '../fleet.ts';
import type { Huevo } from '../huevo.ts';
import type { Choices, Mode } from '../mode.ts';
import { COUNTDOWN_MS, DEFAULT_OPTIONS, LAST_HUNT_MS, RELOAD_SLACK_MS, timingFrom, waitAfter } from '../pace.ts';
import { type Heat, noSuchMove, Plaza, type Round, type SavedPlaza } from '../plaza.ts';
import { type Impacto, type SavedTablero, Tablero } from '../tablero.ts';
import type {
  EggsOptions,
  EggsReplay,
  EggsTypes,
  Hit,
  Landing,
  Marks,
  Move,
  PlazaRecording,
  PlazaView,
  Throw,
  ThrowAnswer,
} from '../types.ts';
import { plazaView } from '../view.ts';

/** What a plaza that is short of players has left, once it has paid out their share. */
const LAST_CALL_MS: Ms = 3000;

export interface SavedRace extends SavedPlaza {
  tablero: SavedTablero;
  /** The earliest that each player's next egg may land, before slack. */
  readyAt: Record<PlayerId, Ms>;
}

/** The race: everyone throws at one `Tablero` at the same time. */
export class Race<Saved extends SavedRace = SavedRace> extends Plaza<Saved> {
  protected readonly tablero: Tablero;
  #marks: Marks | undefined;

  constructor(saved: Saved, round: Round) {
    super(saved, round);
    this.tablero = Tablero.restore(saved.tablero);
  }

  play(player: PlayerId, move: Move, moment: Moment): Played<EggsTypes> {
    if (move.type !== 'throw') return noSuchMove(move);
    const refusal = this.refusalAt(this.tablero, move, moment.now);
    if (refusal) return refusal;
    const readyAt = this.state.readyAt[player] ?? 0;
    if (moment.now < readyAt - RELOAD_SLACK_MS) return refuse('reloading', { readyAt });
    return this.throwEgg(player, move, moment);
  }

  view(_viewer: PlayerId | null): PlazaView {
    this.#marks ??= plazaView(this.tablero, this.isOpen ? 'hidden' : 'uncovered');
    return Object.assign(this.outline(), this.#marks, { fleet: fleetOf(this.tablero.carros) });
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

  /** For a throw that is allowed. */
  protected throwEgg(player: PlayerId, { row, column }: Throw, { now }: Moment): Accepted<EggsTypes> {
    const { answer, landings } = this.landAll(player, [{ row, column }], now);
    return { ok: true, answer, notices: landings.map((event) => ({ event })) };
  }

  /** Lands one throw on the cell that it was aimed at, and on any others that it spreads to. */
  protected landAll(player: PlayerId, cells: [Cell, ...Cell[]], now: Ms): { answer: ThrowAnswer; landings: Landing[] } {
    const earlier = this.tablero.firstEggAt(cells[0]);
    const landings = cells.map((cell) => this.#land(player, cell, now));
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

  #land(player: PlayerId, cell: Cell, now: Ms): Landing {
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
    const whole = this.tablero.carros.reduce((sum, carro) => sum + carro.pointsFor(carro.cells.length), 0);
    return this.tablero.score * this.state.fullSize >= whole * this.players.length;
  }
}

/** A hit at the `Tablero`'s own price. */
export function plainHit({ points }: Huevo, { carro, isWreck }: Impacto): Hit {
  return isWreck ? { kind: carro.kind, points, wreck: carro.toJSON() } : { kind: carro.kind, points };
}

export function dealRace(heat: Heat, { options }: Round, { now, random }: Moment): SavedRace {
  const timing = timingFrom(now + COUNTDOWN_MS, options.roundSeconds);
  return { ...heat, timing, tablero: Tablero.deal(random, options.size).save(), readyAt: {} };
}

export function raceOptions(choices: Choices): Omit<EggsOptions, 'mode'> {
  return {
    rounds: choices.rounds ?? DEFAULT_OPTIONS.rounds,
    roundSeconds: choices.roundSeconds ?? DEFAULT_OPTIONS.roundSeconds,
    reloadMs: choices.reloadMs ?? DEFAULT_OPTIONS.reloadMs,
    flightMs: choices.flightMs ?? DEFAULT_OPTIONS.flightMs,
    size: choices.size ?? DEFAULT_OPTIONS.size,
  };
}

class Classic extends Race {
  override readonly hasSecrets = false;
}

export const classic: Mode = {
  options: raceOptions,
  hasHeats: false,
  deal: dealRace,
  restore: (saved: SavedRace, round) => new Classic(saved, round),
  bot: planThrow,
  replay({ round, opensAt, endedAt, plazas }): EggsReplay {
    const [{ size, vehicles, eggs }] = plazas as [SavedTablero & PlazaRecording];
    return { round, opensAt, endedAt, tablero: { size, vehicles, eggs } };
  },
};
