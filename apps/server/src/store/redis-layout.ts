import { crc32 } from 'node:zlib';
import { Command } from 'ioredis';

const PREFIX = 'oscurilandia:';
const SLOTS = 16_384;
/** Part of the stored format. It divides evenly among 2, 3, 4, 6, 8, 12, 16 or 24 primaries. */
const CLUSTER_PARTITIONS = 48;

/** The names that one partition uses. */
export interface Layout {
  /** The newest format that any node has written. */
  format: string;
  /** A hash from each code and each watch key to the code. */
  codes: string;
  /** A sorted set of codes, by a time at or before the room's last use. */
  rooms: string;
  /** A sorted set of nodes, by last heartbeat. */
  nodes: string;
  /** With a code, a hash of `watchKey`, `snapshot` and its `serial`, and the last entry's serial (`head`) and `at`. */
  room: string;
  /** With a code, a stream whose ids are the entries' serials. */
  log: string;
  /** With a code, a hash from `kind/key` to the record. */
  records: string;
  /** With a code, the room's channel. */
  channel: string;
  /** In a cluster, the slot that all of these are in. */
  slot: number | undefined;
}

/** A single primary is one partition. Channels are shared by all of its databases. */
export function singleLayout(database: number): Layout {
  return layoutUnder(PREFIX, `${PREFIX}${database}:`, undefined);
}

/** Cuts the slots into equal bands, and tags each partition with the lowest number that hashes into its band. */
export function clusterLayouts(): Layout[] {
  const byBand = new Map<number, Layout>();
  for (let tag = 0; byBand.size < CLUSTER_PARTITIONS; tag++) {
    const prefix = `${PREFIX}{${tag}}:`;
    const slot = new Command('get', [prefix]).getSlot() as number;
    const band = Math.floor((slot * CLUSTER_PARTITIONS) / SLOTS);
    if (!byBand.has(band)) byBand.set(band, layoutUnder(prefix, prefix, slot));
  }
  return [...byBand.values()];
}

/** Which of the partitions keeps a room. Part of the stored format. */
export function homeOf<Partition>(code: string, partitions: readonly Partition[]): Partition {
  return partitions[crc32(code) % partitions.length] as Partition;
}

function layoutUnder(prefix: string, channel: string, slot: number | undefined): Layout {
  return {
    format: `${prefix}format`,
    codes: `${prefix}codes`,
    rooms: `${prefix}rooms`,
    nodes: `${prefix}nodes`,
    room: `${prefix}room:`,
    log: `${prefix}log:`,
    records: `${prefix}records:`,
    channel,
    slot,
  };
}
