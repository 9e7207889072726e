import type { PlayerId } from '@oscurilandia/core';
import type { Dismissal, State, Update } from '@oscurilandia/protocol';

/** How someone came in. A room tells each kind at its own pace, and keeps its code from those who came by the key. */
export type Entrance = 'seat' | 'code' | 'watch-key';

/** One client, or all that share a channel. */
export interface Listener {
  state(state: State): void;
  update(update: Update): void;
}

/** All that a room knows of a connection. */
export interface Visitor extends Listener {
  entrance: Entrance;
  /** Null for a spectator. */
  tokenHash: string | null;
  /** Set once they are let in. */
  seat: PlayerId | null;
  subscribe(channel: string): void;
  /** With a reason, the seat is gone. Without one, the client comes back and is told how things stand. */
  disconnect(reason?: Dismissal): void;
}

/** Reaches every visitor on a channel with a message that is encoded once. */
export type Broadcaster = (channel: string) => Listener;
