import {
  type Ending,
  type Match,
  type Moment,
  type Ms,
  type Notice,
  type Played,
  type PlayerId,
  refuse,
  type Standing,
} from '../../game.ts';
import { byScore, ranked } from '../../ranking.ts';
import { FULL_HP, hitPointsOf, type Move, PIECES_PER_SIDE } from './board.ts';
import { chooseMove } from './bot.ts';
import { afterMove, legalMoves, previewMove } from './moves.ts';
import { judge, type Result, strongerPlayer } from './result.ts';
import type {
  ListedMove,
  PlayedMove,
  SavedMatch,
  Seat,
  SimplewarsCommand,
  SimplewarsOptions,
  SimplewarsReplay,
  SimplewarsTypes,
  SimplewarsView,
} from './types.ts';

type Notices = Notice<SimplewarsTypes>[];

const HISTORY_LENGTH = 40;
const SIDE_HP = PIECES_PER_SIDE * FULL_HP;
/** More than all the hits of a match, so the winner always has the higher score. */
const WIN_POINTS = SIDE_HP + 1;
/** With no turn clock, how long a player may be disconnected before the computer takes their turns. */
const ABSENCE_LIMIT_MS = 60_000;
/** How long each of those turns still waits for them. */
const ABSENT_TURN_MS = 5000;

export class SimplewarsMatch implements Match<SimplewarsTypes> {
  #state: SavedMatch;
  readonly #options: SimplewarsOptions;
  readonly #replays: SimplewarsReplay[] = [];

  constructor(state: SavedMatch, options: SimplewarsOptions) {
    this.#options = options;
    this.#state = state;
  }

  play(player: PlayerId, command: SimplewarsCommand, { now }: Moment): Played<SimplewarsTypes> {
    if (this.isOver()) return refuse('round-over');
    if (command.type === 'resign') {
      return { ok: true, notices: this.#finish({ winner: this.#opponentOf(player), reason: 'resigned' }) };
    }
    const moveNumber = this.#moveNumber();
    if (command.turn !== undefined && command.turn !== moveNumber) return refuse('stale-turn', { moveNumber });
    if (player !== this.#state.turn) return refuse('not-your-turn');
    return this.#move(command, { now, timedOut: false });
  }

  view(): SimplewarsView {
    const { seats, pieces, turn, lastMove, history, quietMoves, result } = this.#state;
    return {
      sides: seats.map(({ player, side }) => ({ player, side, hp: hitPointsOf(pieces, player) })),
      pieces,
      turn,
      moveNumber: this.#moveNumber(),
      moves: result ? [] : legalMoves(pieces, turn),
      lastMove,
      history,
      quietMoves,
      turnSeconds: this.#options.turnSeconds,
      deadline: this.deadline() ?? null,
      result,
    };
  }

  sameViewAs(): null {
    return null;
  }

  deadline(): Ms | undefined {
    const { turn, turnStartedAt } = this.#state;
    const { turnSeconds } = this.#options;
    if (this.isOver()) return undefined;
    if (turnSeconds > 0) return turnStartedAt + turnSeconds * 1000;
    const { absentSince } = this.#seatOf(turn);
    return absentSince === null ? undefined : Math.max(absentSince + ABSENCE_LIMIT_MS, turnStartedAt + ABSENT_TURN_MS);
  }

  expire({ now, random }: Moment): Notices {
    const deadline = this.deadline();
    if (deadline === undefined || now < deadline) return [];
    const played = this.#move(chooseMove(this.view(), 'easy', random), { now, timedOut: true });
    if (!played.ok) throw new Error(`The computer's move was refused: ${played.error}`);
    return played.notices;
  }

  /** A point for each hit, and `WIN_POINTS` for the win. */
  standings(): Standing[] {
    const { seats, pieces, result } = this.#state;
    const scores = seats.map(({ player }) => {
      const hits = SIDE_HP - hitPointsOf(pieces, this.#opponentOf(player));
      return { player, score: hits + (result?.winner === player ? WIN_POINTS : 0) };
    });
    return ranked(scores, byScore);
  }

  boardsDealt(): number {
    return 1;
  }

  isOver(): boolean {
    return this.#state.result !== null;
  }

  ending(): Ending {
    const { seats, pieces, result } = this.#state;
    const players = seats.map(({ player }) => {
      const hits = SIDE_HP - hitPointsOf(pieces, this.#opponentOf(player));
      return [player, { hits, hp: hitPointsOf(pieces, player) }];
    });
    return { ...(result && { reason: result.reason }), facts: { players: Object.fromEntries(players) } };
  }

  takeReplays(): SimplewarsReplay[] {
    return this.#replays.splice(0);
  }

  /** The centre does not count here: neither player knew that it was time to race for it. */
  end(): Notices {
    const { pieces, turn } = this.#state;
    return this.#finish({ winner: strongerPlayer(pieces, [turn, this.#opponentOf(turn)]), reason: 'host-ended' });
  }

  leave(player: PlayerId): Notices {
    return this.#finish({ winner: this.#opponentOf(player), reason: 'left' });
  }

  attend(player: PlayerId, present: boolean, { now }: Moment): Notices {
    const before = this.deadline();
    const attended = (seat: Seat): Seat =>
      seat.player === player ? { ...seat, absentSince: present ? null : (seat.absentSince ?? now) } : seat;
    const [one, two] = this.#state.seats;
    this.#state = { ...this.#state, seats: [attended(one), attended(two)] };
    const deadline = this.deadline();
    return deadline === before ? [] : [{ event: { type: 'deadline', deadline: deadline ?? null } }];
  }

  save(): SavedMatch {
    return this.#state;
  }

  #move({ from, to }: Move, { now, timedOut }: { now: Ms; timedOut: boolean }): Played<SimplewarsTypes> {
    const { pieces, turn: player, history, quietMoves, replay = { pieces, moves: [] } } = this.#state;
    const preview = previewMove(pieces, player, { from, to });
    if (!preview.ok) return preview;

    const { piece, path, hits } = preview;
    const felled = hits.filter(({ hp }) => hp === 0).length;
    const listed: ListedMove = { number: this.#moveNumber(), player, from, to, damage: hits.length, felled, timedOut };
    const move: PlayedMove = { ...listed, piece, path, hits };
    const next: SavedMatch = {
      ...this.#state,
      pieces: afterMove(pieces, player, move),
      turn: this.#opponentOf(player),
      turnStartedAt: now,
      quietMoves: hits.length > 0 ? 0 : quietMoves + 1,
      lastMove: move,
      history: [...history, listed].slice(-HISTORY_LENGTH),
      replay: { ...replay, moves: [...replay.moves, { ...move, at: now }] },
    };
    this.#state = next;
    const result = judge(next.pieces, [next.turn, player], next.quietMoves);
    return { ok: true, notices: [{ event: { type: 'moved', move } }, ...(result ? this.#finish(result) : [])] };
  }

  /** The first result stands. */
  #finish(result: Result): Notices {
    if (this.isOver()) return [];
    const { replay, ...state } = this.#state;
    this.#replays.push(replay ?? { pieces: state.pieces, moves: [] });
    this.#state = { ...state, result };
    return [{ event: { type: 'ended', result } }];
  }

  #moveNumber(): number {
    return (this.#state.lastMove?.number ?? 0) + 1;
  }

  #seatOf(player: PlayerId): Seat {
    const [one, two] = this.#state.seats;
    return one.player === player ? one : two;
  }

  #opponentOf(player: PlayerId): PlayerId {
    const [one, two] = this.#state.seats;
    return one.player === player ? two.player : one.player;
  }
}
