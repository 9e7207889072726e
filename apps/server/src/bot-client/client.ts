// Published as the types of `oscurilandia/client`, and promised for ever: add to it, and never take away.
import type { Games } from './games.ts';

/** Takes a seat, marked as a bot. Rejects with an error whose `code` is the room's refusal, or `unreachable`. */
export declare function join(link: string, options: { name: string; token?: string }): Promise<Seat>;

/** It comes back by itself after a dropped line. Once it is closed or taken away, its methods reject. */
export interface Seat {
  /** Always the latest. */
  readonly state: State;
  /** The first state that passes the test, which may be the present one. The test runs again at each change. */
  until(test: (state: State) => unknown): Promise<State>;
  /** A move on the present board. By the time it is answered, `state` shows its effect. */
  play(move: Move): Promise<Answer>;
  /** A command to the room, such as `{ type: 'start' }` or `{ type: 'leave' }`. */
  send(command: { type: string; [field: string]: unknown }): Promise<Answer>;
  /** Hangs up. The same `token`, a UUID, gets the seat back. */
  close(): void;
}

export type View<Game extends keyof Games> = Games[Game]['view'];
export type Move<Game extends keyof Games = keyof Games> = Games[Game]['move'];

/** Test `game`, and `view` has that game's type. It is null in the lobby. */
export type State = { [Game in keyof Games]: Room & { game: Game; view: View<Game> | null } }[keyof Games];

export type Answer =
  | { ok: true; points?: number; clue?: number; output?: unknown[]; [field: string]: unknown }
  | { ok: false; error: string; detail?: Record<string, unknown> };

interface Room {
  you: string;
  host: string | null;
  phase: 'lobby' | 'playing' | 'finished';
  paused: boolean;
  /** Rises with every new board. */
  deal: number;
  /** Match time in ms, like every time in a view. */
  now: number;
  /** `rank` is null for someone who is not in this match. */
  players: { id: string; name: string; connected: boolean; team: number | null; score: number; rank: number | null }[];
  result: { winners: string[]; reason: string } | null;
}
