import type { PlayerId } from '../game.ts';
import type { RoomCommand } from './commands.ts';

/** Of snapshots and entries. Raise it with any change that could make a replay answer differently. */
export const FORMAT_VERSION = 1;

export type NodeId = string;

export type Entry =
  | { type: 'arrive'; node: NodeId; tokenHash: string; name: string }
  /** The seat's last socket on this node has closed. */
  | { type: 'depart'; node: NodeId; seat: PlayerId }
  | { type: 'spectators'; node: NodeId; count: number }
  | { type: 'node-gone'; node: NodeId }
  | { type: 'command'; seat: PlayerId; id: string; command: RoomCommand }
  | { type: 'move'; seat: PlayerId; id: string; deal: number; move: unknown }
  /** Only moves the clock, so that whatever is due happens. */
  | { type: 'tick' };

/** An entry as the log holds it. Nothing else is needed to apply it. */
export interface LoggedEntry {
  /** From 1, with no gaps. */
  serial: number;
  /** Milliseconds since 1970, never less than the entry before. */
  at: number;
  format: number;
  seed: string;
  entry: Entry;
}

export class NewerFormatError extends Error {
  constructor(format: number) {
    super(
      `The stored data is in format ${format}, and this version reads up to ${FORMAT_VERSION}. Upgrade to open it.`,
    );
  }
}

export function requireKnownFormat(format: number): void {
  if (format > FORMAT_VERSION) throw new NewerFormatError(format);
}
