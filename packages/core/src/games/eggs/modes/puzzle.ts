import { type Moment, type Ms, type Played, type PlayerId, refuse } from '../../../game.ts';
import { Random } from '../../../random.ts';
import { planThrow } from '../bot.ts';
import { fleetOf } from '../fleet.ts';
import type { Mode } from '../mode.ts';
import { COUNTDOWN_MS, DEFAULT_OPTIONS, PUZZLE_EGGS, timingFrom } from '../pace.ts';
import { noSuchMove, Plaza, type Round, type SavedPlaza } from '../plaza.ts';
import { type SavedTablero, Tablero } from '../tablero.ts';
import type { Clue, EggsTypes, Move, PlazaRecording, PlazaView, ThrowAnswer } from '../types.ts';
import type { VehicleCard } from '../vehicle.ts';
import { plazaView, withClues } from '../view.ts';
import { plainHit } from './classic.ts';
import { recordWithClues, withNews } from './clues.ts';

const SIZE = 15;
/** How long those who are done wait for someone who has lost their connection. */
const ABSENCE_GRACE_MS: Ms = 30_000;

interface SavedPuzzle extends SavedPlaza {
  vehicles: VehicleCard[];
  copies: Record<PlayerId, SavedTablero['eggs']>;
  /** Since when all who still have eggs have been away. */
  abandonedAt: Ms | null;
}

/** Everyone has their own copy of one plaza, and the same number of eggs. A hit gives its egg back. */
class Puzzle extends Plaza<SavedPuzzle> {
  readonly #copies = new Map<PlayerId | null, Tablero>();

  play(player: PlayerId, move: Move, { now }: Moment): Played<EggsTypes> {
    if (move.type !== 'throw') return noSuchMove(move);
    const { scoreboard } = this.round;
    const tablero = this.#copyOf(player);
    const { row, column } = move;
    const refusal = this.refusalAt(tablero, move, now);
    if (refusal) return refusal;
    if (this.#isDone(player)) return refuse('no-eggs');

    const huevo = tablero.firstEggAt(move) ? undefined : tablero.lanzarHuevo(move, player, now);
    const impacto = huevo && tablero.impactoOf(huevo);
    const hit = impacto && plainHit(huevo, impacto);
    const answer: ThrowAnswer = { points: hit?.points ?? 0 };
    if (huevo && !hit) answer.clue = tablero.clueAt(move);
    scoreboard.land(player, hit);
    if (!hit) scoreboard.setReserve(player, this.#eggsLeft(player) - 1);
    this.review(now);

    const clues: Clue[] = answer.clue === undefined ? [] : [[row, column, answer.clue]];
    const event = withNews([player, row, column, hit], { clues, eggsLeft: this.#eggsLeft(player) });
    return { ok: true, answer, notices: [{ event, to: player }] };
  }

  /** A finished copy stays covered while others play, and someone who watches sees the winner's only at the end. */
  view(viewer: PlayerId | null): PlazaView {
    const { scoreboard } = this.round;
    const shown = viewer ?? (this.isOpen ? null : (scoreboard.standings()[0]?.player ?? null));
    const tablero = this.#copyOf(shown);
    const plaza = shown === null ? [] : [shown];
    const misses = tablero.huevos.filter((huevo) => !tablero.impactoOf(huevo));
    return {
      ...this.timing,
      plaza,
      tallies: scoreboard.column(({ tally }) => tally, plaza),
      ...plazaView(tablero, this.isOpen ? 'hidden' : 'uncovered'),
      fleet: fleetOf(tablero.carros),
      clues: withClues(
        [],
        misses.map((huevo) => [huevo.row, huevo.column, tablero.clueAt(huevo)]),
      ),
      eggsLeft: viewer === null ? null : this.#eggsLeft(viewer),
    };
  }

  record(): PlazaRecording[] {
    return this.round.scoreboard.standings().map(({ player }) => recordWithClues(this.#copyOf(player), [player]));
  }

  override admit(player: PlayerId, moment: Moment): void {
    super.admit(player, moment);
    this.round.scoreboard.setReserve(player, PUZZLE_EGGS);
  }

  override review(now: Ms): void {
    const statuses = this.players
      .filter((player) => !this.#isDone(player))
      .map((player) => this.round.scoreboard.of(player).status);
    if (statuses.every((status) => status === 'left')) this.close(now);
    this.state.abandonedAt = statuses.includes('present') ? null : (this.state.abandonedAt ?? now);
  }

  override deadline(): Ms | undefined {
    const { abandonedAt } = this.state;
    if (abandonedAt === null) return super.deadline();
    return Math.min(abandonedAt + ABSENCE_GRACE_MS, super.deadline() ?? Number.POSITIVE_INFINITY);
  }

  override save(): SavedPuzzle {
    const copies = Object.fromEntries(this.players.map((player) => [player, this.#copyOf(player).save().eggs]));
    return { ...this.state, copies };
  }

  #eggsLeft(player: PlayerId): number {
    return this.round.scoreboard.of(player).reserve ?? 0;
  }

  #isDone(player: PlayerId): boolean {
    return (
      this.#eggsLeft(player) === 0 || this.round.scoreboard.of(player).tally.finished === this.state.vehicles.length
    );
  }

  #copyOf(player: PlayerId | null): Tablero {
    const { vehicles, copies } = this.state;
    const copy =
      this.#copies.get(player) ?? Tablero.restore({ size: SIZE, vehicles, eggs: (player && copies[player]) || [] });
    this.#copies.set(player, copy);
    return copy;
  }
}

/** The plaza of a seed. It can never change: people share seeds, and compare their scores years later. */
function seededPlaza(seed: string): Tablero {
  return Tablero.deal(new Random(`plaza ${seed}`), SIZE);
}

export const puzzle: Mode = {
  options: ({ roundSeconds = 0, flightMs = DEFAULT_OPTIONS.flightMs, seed }) => ({
    rounds: 1,
    roundSeconds,
    reloadMs: 0,
    flightMs,
    size: SIZE,
    ...(seed && { seed }),
  }),
  hasHeats: false,
  deal(heat, { options: { seed, roundSeconds }, scoreboard }: Round, { now, random }): SavedPuzzle {
    for (const player of heat.players) scoreboard.setReserve(player, PUZZLE_EGGS);
    const { vehicles } = (seed ? seededPlaza(seed) : Tablero.deal(random, SIZE)).save();
    // With no clock there is no race to start together.
    const timing = timingFrom(roundSeconds === 0 ? now : now + COUNTDOWN_MS, roundSeconds);
    return { ...heat, timing, vehicles, copies: {}, abandonedAt: null };
  },
  restore: (saved: SavedPuzzle, round) => new Puzzle(saved, round),
  bot: (seat, view, level, moment) => (view.eggsLeft ? planThrow(seat, view, level, moment) : undefined),
};
