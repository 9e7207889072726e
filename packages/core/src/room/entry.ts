import type { PlayerId, Standing } from '../game.ts';
import type { RoomCommand } from './commands.ts';
import type { Checkpoint } from './replay-check.ts';
import type { Awards } from './vocabulary.ts';

/** Of the room's snapshots and entries. Each game's rules have a version of their own. */
export const FORMAT_VERSION = 3;

export type NodeId = string;

/** The server judges a name before it is logged, so that a better word list cannot change how a log replays. */
export interface TypedName {
  name: string;
  isRude?: boolean;
}

/** Someone asks for their seat, or for a new one. */
export interface JoinRequest extends TypedName {
  tokenHash: string;
  realName?: string | undefined;
  program?: true | undefined;
  /** A secret that takes over someone's seat. */
  claim?: string | undefined;
  /** The seat that they believe they have, so as to be told if it has moved and not be given another. */
  seat?: PlayerId | undefined;
}

/** What a command needs and the room cannot know, which the server finds out before it logs the command. */
interface Findings {
  /** Of the name in a `rename`. */
  isRude?: boolean;
  /** Of the match in a `discard`, from the archive. */
  awards?: Awards;
}

export type Entry =
  | ({ type: 'arrive'; node: NodeId } & JoinRequest)
  /** The seat's last socket on this node has closed. */
  | { type: 'depart'; node: NodeId; seat: PlayerId }
  | { type: 'spectators'; node: NodeId; count: number }
  | { type: 'node-gone'; node: NodeId }
  /** `by` is how the sender's token hash begins, so that a node with a wrong idea of their seat cannot act for another. */
  | ({ type: 'command'; seat: PlayerId; by?: string; id: string; command: RoomCommand } & Findings)
  | { type: 'move'; seat: PlayerId; by?: string; id: string; deal: number; move: unknown }
  /** Only moves the clock, so that whatever is due happens. */
  | { type: 'tick'; node?: NodeId };

/** For each game that they may be meant for: the names that its rules keep of some options, or null if they refuse them. */
export type OptionsRead = Record<string, string[] | null>;

/** What an entry's writer adds to it, so that it can be replayed under a later release. */
export interface WriterNotes {
  /** On a command: the version of each game's rules, where that is not 1. */
  versions?: Record<string, number>;
  /** On a command with options: what its writer made of them. A playlist has one for each item. */
  optionsRead?: OptionsRead[];
  witness?: Checkpoint;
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
  entry: Entry & WriterNotes;
}

export class NewerFormatError extends Error {
  constructor(format: number, known = FORMAT_VERSION, subject = 'The stored data is') {
    super(`${subject} in format ${format}, and this version reads up to ${known}. Upgrade to open it.`);
  }
}

export function requireKnownFormat(format: number): void {
  if (format > FORMAT_VERSION) throw new NewerFormatError(format);
}
