import type { ArchiveRecord, NodeId } from '@oscurilandia/core/room';

export interface RoomKeys {
  code: string;
  watchKey: string;
}

export interface StoredEntry {
  /** From 1, with no gaps. */
  serial: number;
  /** Never less than the entry before. */
  at: number;
  body: string;
}

export interface Snapshot {
  /** The last entry that it includes. */
  serial: number;
  body: string;
}

export interface StoredRoom {
  watchKey: string;
  snapshot: Snapshot;
  /** Those after the snapshot. */
  entries: StoredEntry[];
}

export type RecordKind = ArchiveRecord['kind'];

export interface StoredRecord {
  kind: RecordKind;
  key: string;
  body: string;
}

export interface Follower {
  /** Entries that are safely stored, in order, whichever node appended them. */
  receive(entries: StoredEntry[]): void;
  /** Entries may have been missed: load the room again. */
  lose(): void;
}

/** What is stored of a room cannot be read, and trying again will not help. */
export class DamagedRoomError extends Error {
  constructor(cause: unknown) {
    super('What is stored of it is damaged.', { cause });
  }
}

export type Unfollow = () => void;
export type Creation = 'created' | 'taken' | 'full';

/** Rooms that are kept together. A partition can be out of reach while the others are not, and has its own time. */
export interface Partition {
  /** The time that an entry would get now. */
  now(): number;
  /** Writes that this node is alive, which also shows that the partition can be written, and says which nodes are. */
  heartbeat(node: NodeId): Promise<NodeId[]>;
}

/** Where rooms are kept. It orders and stores text, and knows no rules. A method rejects if it may have failed. */
export interface RoomStore {
  readonly partitions: readonly Partition[];
  partitionOf(code: string): Partition;
  /** A watch key is too long to be drawn twice, so it is checked only against the partition's own. */
  create(keys: RoomKeys, snapshot: string, maxRooms: number): Promise<Creation>;
  /** The code of the room that has this code or watch key. */
  find(key: string): Promise<string | undefined>;
  load(code: string): Promise<StoredRoom | undefined>;
  /** A rejection does not prove that the entry was lost. One that was stored reaches followers all the same. */
  append(code: string, body: string): Promise<void>;
  /** Follow first and load second, so that nothing falls between the two. A room has one follower on each node. */
  follow(code: string, follower: Follower): Promise<Unfollow>;
  /** Archives the records and, unless a later snapshot is there, puts this one in place of the log up to it. */
  compact(code: string, snapshot: Snapshot, records: StoredRecord[]): Promise<void>;
  record(code: string, kind: RecordKind, key: string): Promise<string | undefined>;
  /** Deletes the rooms whose last entry is older than this, and says how many. */
  sweep(usedBefore: number): Promise<number>;
  close(): Promise<void>;
}
