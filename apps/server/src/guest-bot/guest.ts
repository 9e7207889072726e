import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, type Ms, type PlayerId, Random } from '@oscurilandia/core';
import { type Answer, type PlayerView, shownPlacings } from '@oscurilandia/core/room';
import type { BotLine } from '../bot-client/bot-line.ts';
import { printable } from '../programs/fault.ts';
import type { Program } from '../programs/program.ts';
import { type Move, mayMove, ProgramPlayer, WAIT_MS } from '../programs/program-player.ts';

/** A countdown or a reload ends with no news. */
const LOOK_AGAIN_MS: Ms = 100;
/** The same move will do in a moment. */
const TOO_EARLY = ['not-yet', 'reloading', 'paused', 'rate-limited', 'expired'];
/** The line or the clock is to blame, and not the program. */
const TOO_LATE = ['stale-deal', 'no-match', 'round-over', 'unanswered', 'unavailable'];

/** A program in a live room, through any number of matches. */
export class Guest {
  readonly #line: BotLine;
  readonly #program: Program;
  readonly #say: (text: string) => void;
  readonly #you: PlayerId;
  readonly #secret = randomUUID();
  readonly #random = new Random(this.#secret);
  #current: { match: number; player: ProgramPlayer } | undefined;
  #said = '';
  #heir: PlayerId | undefined;

  constructor(line: BotLine, program: Program, say: (text: string) => void) {
    this.#line = line;
    this.#program = program;
    this.#say = say;
    this.#you = line.state.you as PlayerId;
  }

  /** Ends only by throwing: a `Forfeit`, or the loss of the seat. */
  async play(): Promise<never> {
    this.#line.onChange(() => this.#notice());
    this.#notice();
    for (;;) {
      this.#line.requireSeat();
      await this.#program.requireRunning();
      const game = this.#gameToMoveIn();
      await (game ? this.#takeTurn(game) : this.#line.change(AbortSignal.timeout(LOOK_AGAIN_MS)));
    }
  }

  #gameToMoveIn(): Game | undefined {
    const { status, state, game } = this.#line;
    const isPlaying = state.phase === 'playing' && state.players.some(({ id, rank }) => id === this.#you && rank);
    if (status.is !== 'online' || !isPlaying || state.paused) return undefined;
    if (!game) throw new Error("This room's game is newer than this copy of oscurilandia.");
    return mayMove(game, this.#you, state.view, state.now) ? game : undefined;
  }

  async #takeTurn(game: Game): Promise<void> {
    const before = this.#line.state;
    await sleep(game.botRest?.(this.#you, before.view, { now: before.now, random: this.#random }) ?? 0);
    const { view, now, deal, matchesPlayed } = this.#line.state;
    if (deal !== before.deal || !this.#gameToMoveIn()) return;
    const match = matchesPlayed + 1;
    if (this.#current?.match !== match) {
      const player = new ProgramPlayer(this.#program, game, this.#you, match, `${this.#secret} ${match}`);
      this.#current = { match, player };
    }
    const { player } = this.#current;
    const move = await player.move(view, now);
    if (!move) return sleep(WAIT_MS);
    const answer = await this.#deliver(move, deal);
    await (!answer.ok && TOO_LATE.includes(answer.error) ? sleep(LOOK_AGAIN_MS) : player.hear(move, answer));
  }

  async #deliver(move: Move, deal: number): Promise<Answer> {
    const command = { ...move, deal };
    for (;;) {
      const answer = await this.#line.connection.send(command);
      this.#line.requireSeat();
      if (answer.ok || !TOO_EARLY.includes(answer.error)) return answer;
      await sleep(LOOK_AGAIN_MS);
    }
  }

  #notice(): void {
    const { status, state } = this.#line;
    const own = state.players.find(({ id }) => id === this.#you);
    if (!own || status.is === 'refused' || status.is === 'unsure') return;
    const situation = this.#situation(own);
    if (situation !== this.#said) this.#say(printable(situation));
    this.#said = situation;
    this.#passHostOn();
  }

  #situation({ name, rank, score }: PlayerView): string {
    const { status, state } = this.#line;
    if (status.is !== 'online') return 'The line dropped. Coming back…';
    if (state.phase === 'lobby' || !rank) return `${name} is seated, and waits for a match. Ctrl+C leaves.`;
    if (state.phase === 'playing') return `${name} is playing ${state.game}.`;
    const place = state.result && shownPlacings(state.result).find(({ id }) => id === this.#you)?.rank;
    return `${name} finished${place ? ` in place ${place},` : ''} with a score of ${score}.`;
  }

  /** A program starts no match, so as host it would hold everyone up. */
  #passHostOn(): void {
    const { host, players } = this.#line.state;
    const person = players.find(({ connected, bot, isProgram }) => connected && !bot && !isProgram);
    const heir = host === this.#you ? person?.id : undefined;
    const command = { type: 'makeHost', player: heir };
    if (heir && heir !== this.#heir) void this.#line.connection.send(command);
    this.#heir = heir;
  }
}
