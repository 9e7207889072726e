import { createHash } from 'node:crypto';
import { type Game, type GameTypes, type Ms, type PlayerId, Random } from '@oscurilandia/core';
import { type Answer, check } from '@oscurilandia/core/room';
import { excerpt, type Program } from './program.ts';

export type Move = GameTypes['command'];

/** How soon a program that answered `null` is asked again. */
export const WAIT_MS: Ms = 1000;
const MOST_REFUSALS = 20;

/** Whether a program in this seat is asked. The Easy bot knows whose turn it is in every game and mode. */
export function mayMove(game: Game, seat: PlayerId, view: unknown, now: Ms): boolean {
  return game.mayMove?.(seat, view) || game.bot?.(seat, view, 'easy', { now, random: new Random(0) }) !== undefined;
}

/** A program in one seat for one match, in the arena or in a room. Its methods throw a `Forfeit` when it fails. */
export class ProgramPlayer {
  readonly #program: Program;
  readonly #game: Game;
  readonly #seat: { you: PlayerId; match: number; seed: number };
  #answer: Answer | null = null;
  #refusals = 0;

  constructor(program: Program, game: Game, you: PlayerId, match: number, secret: string) {
    this.#program = program;
    this.#game = game;
    // Hashed, so that it says nothing of the board.
    const seed = createHash('sha256').update(`${secret} ${you}`).digest().readUInt32BE() >>> 1;
    this.#seat = { you, match, seed };
  }

  /** Null is a wish to wait. */
  async move(view: unknown, now: Ms): Promise<Move | null> {
    const line = JSON.stringify({ game: this.#game.id, ...this.#seat, now, answer: this.#answer, view });
    const printed = await this.#program.ask(line);
    const move = jsonOf(printed);
    if (move === undefined)
      throw await this.#program.forfeit('nonsense', `printed what is not JSON: ${excerpt(printed)}`);
    const checked = move === null ? undefined : check(this.#game.command, move, 'bad-command');
    if (checked && !checked.ok) {
      const cause = `printed ${excerpt(printed)}, which is no move of ${this.#game.id}: ${reasonOf(checked)}`;
      throw await this.#program.forfeit('nonsense', cause);
    }
    await this.#program.requireSilence();
    return checked?.value ?? null;
  }

  async hear(move: Move, answer: Answer): Promise<void> {
    this.#answer = answer;
    this.#refusals = answer.ok ? 0 : this.#refusals + 1;
    if (answer.ok || this.#refusals < MOST_REFUSALS) return;
    const last = excerpt(JSON.stringify(move));
    const cause = `had ${MOST_REFUSALS} moves in a row refused. The last was ${last}: ${reasonOf(answer)}`;
    throw await this.#program.forfeit('refused', cause);
  }
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function reasonOf({ error, detail }: { error: string; detail?: object }): string {
  if (!detail) return error;
  return 'reason' in detail ? `${detail.reason}` : `${error} ${JSON.stringify(detail)}`;
}
