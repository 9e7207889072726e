import type { PlayerId } from '@oscurilandia/core';
import type { Dismissal } from '@oscurilandia/protocol';

/** How someone came in. A room keeps its code from those who came by the watch key. */
export type Entrance = 'seat' | 'code' | 'watch-key';

/** All that a room knows of a connection. */
export interface Visitor {
  entrance: Entrance;
  readonly address: string;
  /** Null for a spectator. */
  tokenHash: string | null;
  /** Set once they are let in. */
  seat: PlayerId | null;
  /** Of the last update that they were sent. Each counts their own, since not all news is for everyone. */
  serial: number;
  /** The payload comes as JSON, so that what many are told is encoded once. */
  send(event: 'state' | 'update', json: string): void;
  /** With a reason, the seat is gone. Without one, the client comes back and is told how things stand. */
  disconnect(reason?: Dismissal): void;
}
