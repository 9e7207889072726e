import type { PlayerId, Standing } from '../game.ts';
import type { RoomCommand } from './commands.ts';
import type { Witness } from './replay-check.ts';

/** Of the room's snapshots and entries. Each game's rules have a version of their own. */
export const FORMAT_VERSION = 2;

export type NodeId = string;

export type Entry =
  | { type: 'arrive'; node: NodeId; tokenHash: string; name: string }
  /** The seat's last socket on this node has closed. */
  | { type: 'depart'; node: NodeId; seat: PlayerId }
  | { type: 'spectators'; node: NodeId; count: number }
  | { type: 'node-gone'; node: NodeId }
  /** `by` is how the sender's token hash begins, so that a node with a wrong idea of their seat cannot act for another. */
  | { type: 'command'; seat: PlayerId; by?: string; id: string; command: RoomCommand }
  | { type: 'move'; seat: PlayerId; by?: string; id: string; deal: number; move: unknown }
  /** Only moves the clock, so that whatever is due happens. */
  | { type: 'tick' };

/** What an entry's writer adds to it, so that it can be replayed under a later release. */
export interface Stamp {
  /** On a command: the version of each game's rules, where that is not 1. */
  versions?: Record<string, number>;
  witness?: Witness;
  /** The writer cannot carry this match on, so every node ends it, on these standings. */
  stop?: { match: number; standings: readonly Standing[] };
}

/** An entry as the log holds it. Nothing else is needed to apply it. */
export interface LoggedEntry {
  /** From 1, with no gaps. */
  serial: number;
  /** Milliseconds since 1970, never less than the entry before. */
  at: number;
  format: number;
  seed: string;
  entry: Entry & Stamp;
}

export class NewerFormatError extends Error {
  constructor(format: number, known = FORMAT_VERSION, subject = 'The stored data is') {
    super(`${subject} in format ${format}, and this version reads up to ${known}. Upgrade to open it.`);
  }
}

export function requireKnownFormat(format: number): void {
  if (format > FORMAT_VERSION) throw new NewerFormatError(format);
}
