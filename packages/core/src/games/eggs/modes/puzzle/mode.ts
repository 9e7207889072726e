import * as v from 'valibot';
import { type Moment, type Ms, type Played, type PlayerId, refuse } from '../../../../game.ts';
import { Random } from '../../../../random.ts';
import { planThrow, restUntil } from '../../bot.ts';
import { afterNews, cluesOfMisses, recordWithClues, withClues, withNews } from '../../clues.ts';
import { fleetOf } from '../../fleet.ts';
import { AT_CELL, type Mode } from '../../mode.ts';
import { COUNTDOWN_MS, DEFAULT_OPTIONS, timingFrom } from '../../pace.ts';
import { offGround, Plaza, type SavedPlaza } from '../../plaza.ts';
import { plainHit } from '../../race.ts';
import { CLASSIC } from '../../rules.ts';
import { type SavedTablero, Tablero } from '../../tablero.ts';
import type { Clue, PlazaRecording, Throw, ThrowAnswer } from '../../types.ts';
import type { VehicleCard } from '../../vehicle.ts';
import { plazaView } from '../../view.ts';
import { MAX_SEED_LENGTH, tidySeed } from './seed.ts';
import { PUZZLE_EGGS, type PuzzleTypes, type PuzzleView } from './view.ts';

/** How long those who are done wait for someone who has lost their connection. */
const ABSENCE_GRACE_MS: Ms = 30_000;

interface SavedPuzzle extends SavedPlaza {
  vehicles: VehicleCard[];
  copies: Record<PlayerId, SavedTablero['eggs']>;
  /** Since when all who still have eggs have been away. */
  abandonedAt: Ms | null;
}

/** Everyone has their own copy of one plaza, and the same number of eggs. A hit gives its egg back. */
class Puzzle extends Plaza<PuzzleTypes, SavedPuzzle> {
  readonly #copies = new Map<PlayerId | null, Tablero>();

  override get cellsHeld(): number {
    return (this.players.length + 1) * super.cellsHeld;
  }

  play(player: PlayerId, move: Throw, { now }: Moment): Played<PuzzleTypes> {
    const { scoreboard } = this.round;
    const tablero = this.#copyOf(player);
    const { row, column } = move;
    const refusal = offGround(tablero.rules.ground, move) ?? this.refusalAt(now);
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
  view(viewer: PlayerId | null): PuzzleView {
    const { scoreboard } = this.round;
    const shown = viewer ?? (this.isOpen ? null : (scoreboard.standings()[0]?.player ?? null));
    const tablero = this.#copyOf(shown);
    return {
      ...this.outline(tablero.rules, shown === null ? [] : [shown]),
      ...plazaView(tablero, this.isOpen ? 'hidden' : 'uncovered'),
      fleet: fleetOf(tablero.carros),
      clues: withClues([], cluesOfMisses(tablero)),
      eggsLeft: viewer === null ? null : this.#eggsLeft(viewer),
    };
  }

  record(): PlazaRecording[] {
    return this.round.scoreboard
      .standings()
      .map(({ player }) => recordWithClues(this.#copyOf(player), [player], 'plaza'));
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
    const { rules, options } = this.round;
    const eggs = (player && copies[player]) || [];
    const copy = this.#copies.get(player) ?? Tablero.restore({ size: options.size, vehicles, eggs }, rules);
    this.#copies.set(player, copy);
    return copy;
  }
}

/** The plaza of a seed. It can never change: people share seeds, and compare their scores years later. */
export function seededPlaza(seed: string): Tablero {
  return Tablero.deal(new Random(`plaza ${seed}`), CLASSIC);
}

export const puzzle: Mode<PuzzleTypes> = {
  choices: { seed: v.pipe(v.string(), v.transform(tidySeed), v.maxLength(MAX_SEED_LENGTH)) },
  options: ({ roundSeconds = 0, flightMs = DEFAULT_OPTIONS.flightMs, seed }) => ({
    rounds: 1,
    roundSeconds,
    reloadMs: 0,
    flightMs,
    size: DEFAULT_OPTIONS.size,
    ...(seed && { seed }),
  }),
  moves: { throw: AT_CELL },
  patch: afterNews,
  hasHeats: false,
  deal(heat, { options: { seed, roundSeconds }, scoreboard, rules }, { now, random }): SavedPuzzle {
    for (const player of heat.players) scoreboard.setReserve(player, PUZZLE_EGGS);
    const { vehicles } = (seed ? seededPlaza(seed) : Tablero.deal(random, rules)).save();
    // With no clock there is no race to start together.
    const timing = timingFrom(roundSeconds === 0 ? now : now + COUNTDOWN_MS, roundSeconds);
    return { ...heat, timing, vehicles, copies: {}, abandonedAt: null };
  },
  restore: (saved: SavedPuzzle, round) => new Puzzle(saved, round.options.seed ? { ...round, rules: CLASSIC } : round),
  bot: (seat, view, level, moment) => (view.eggsLeft ? planThrow(seat, view, level, moment) : undefined),
  botRest: (_seat, view, { now }) => restUntil(now, view, now),
};
