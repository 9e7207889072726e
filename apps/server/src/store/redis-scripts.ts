import type { Creation } from './store.ts';

const PREFIX = 'oscurilandia:';

export const KEYS = {
  /** The newest format that any node has written. */
  format: `${PREFIX}format`,
  /** A hash from each code and each watch key to the code. */
  codes: `${PREFIX}codes`,
  /** A sorted set of codes, by a time at or before the room's last use. */
  rooms: `${PREFIX}rooms`,
  /** A sorted set of nodes, by last heartbeat. */
  nodes: `${PREFIX}nodes`,
  /** With a code, a hash of `watchKey`, `snapshot` and its `serial`, and the last entry's serial (`head`) and `at`. */
  room: `${PREFIX}room:`,
  /** With a code, a stream whose ids are the entries' serials. */
  log: `${PREFIX}log:`,
  /** With a code, a hash from `kind/key` to the record. */
  records: `${PREFIX}records:`,
};

/** Channels are shared by all of a server's databases. */
export function channelPrefix(database: number): string {
  return `${PREFIX}${database}:`;
}

/** What a room's channel carries: entries that were just stored, or null when the room has been deleted. */
export type Announcement = [firstSerial: number, at: number, bodies: string[]] | null;

type StreamEntry = [id: string, fields: ['at', at: string, 'body', body: string]];

/** The scripts below, as ioredis offers them. */
export interface Scripts {
  claimFormat(format: number): Promise<[format: number, now: number]>;
  createRoom(code: string, watchKey: string, snapshot: string, maxRooms: number): Promise<Creation>;
  loadRoom(code: string): Promise<[watchKey: string, serial: string, snapshot: string, log: StreamEntry[]] | null>;
  /** For each room: its code, a count, and that many bodies. */
  appendEntries(channelPrefix: string, rooms: string[]): Promise<null>;
  /** For each record: its field and its body. */
  compactRoom(code: string, serial: number, snapshot: string, records: string[]): Promise<null>;
  beat(node: string, leaseMs: number): Promise<[now: number, living: string[]]>;
  sweepRooms(channelPrefix: string, usedBefore: number, limit: number): Promise<[examined: number, deleted: number]>;
}

const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

// A script does not roll back, but Redis refuses one for lack of memory or disk only at its first write.
const SOURCES: Record<keyof Scripts, string> = {
  // A node must be able to start on a full store, since only a node deletes expired rooms.
  claimFormat: `#!lua flags=allow-oom${NOW}
    local format = math.max(tonumber(redis.call('GET', '${KEYS.format}') or 0), tonumber(ARGV[1]))
    redis.call('SET', '${KEYS.format}', format)
    return {format, now}`,

  createRoom: `${NOW}
    local code, watchKey, snapshot, maxRooms = unpack(ARGV)
    if redis.call('ZCARD', '${KEYS.rooms}') >= tonumber(maxRooms) then return 'full' end
    local taken = redis.call('HMGET', '${KEYS.codes}', code, watchKey)
    if taken[1] or taken[2] then return 'taken' end
    redis.call('HSET', '${KEYS.room}' .. code,
      'watchKey', watchKey, 'snapshot', snapshot, 'serial', 0, 'head', 0, 'at', now)
    redis.call('HSET', '${KEYS.codes}', code, code, watchKey, code)
    redis.call('ZADD', '${KEYS.rooms}', now, code)
    return 'created'`,

  loadRoom: `
    local room = redis.call('HMGET', '${KEYS.room}' .. ARGV[1], 'watchKey', 'serial', 'snapshot')
    if not room[1] then return end
    room[4] = redis.call('XRANGE', '${KEYS.log}' .. ARGV[1], '-', '+')
    return room`,

  // XADD would accept a gap and bring a deleted stream back, so the room's hash says what comes next.
  appendEntries: `${NOW}
    local cursor = 2
    while cursor <= #ARGV do
      local code, count = ARGV[cursor], tonumber(ARGV[cursor + 1])
      local last = redis.call('HMGET', '${KEYS.room}' .. code, 'head', 'at')
      if last[1] then
        local head, at, bodies = tonumber(last[1]), math.max(tonumber(last[2]), now), {}
        for index = 1, count do
          bodies[index] = ARGV[cursor + 1 + index]
          redis.call('XADD', '${KEYS.log}' .. code, (head + index) .. '-0', 'at', at, 'body', bodies[index])
        end
        redis.call('HSET', '${KEYS.room}' .. code, 'head', head + count, 'at', at)
        redis.call('PUBLISH', ARGV[1] .. code, cjson.encode({head + 1, at, bodies}))
      end
      cursor = cursor + 2 + count
    end`,

  compactRoom: `
    local code, serial = ARGV[1], tonumber(ARGV[2])
    local room = redis.call('HMGET', '${KEYS.room}' .. code, 'serial', 'head')
    if not room[1] then return end
    for index = 4, #ARGV, 2 do redis.call('HSETNX', '${KEYS.records}' .. code, ARGV[index], ARGV[index + 1]) end
    if serial <= tonumber(room[1]) or serial > tonumber(room[2]) then return end
    redis.call('HSET', '${KEYS.room}' .. code, 'serial', serial, 'snapshot', ARGV[3])
    redis.call('XTRIM', '${KEYS.log}' .. code, 'MINID', serial + 1)`,

  beat: `${NOW}
    redis.call('ZADD', '${KEYS.nodes}', now, ARGV[1])
    redis.call('ZREMRANGEBYSCORE', '${KEYS.nodes}', '-inf', now - ARGV[2])
    return {now, redis.call('ZRANGE', '${KEYS.nodes}', 0, -1)}`,

  // Appending leaves the sorted set alone, to stay cheap. A room that turns out to be in use gets its true time here.
  sweepRooms: `
    local codes = redis.call('ZRANGE', '${KEYS.rooms}', '-inf', '(' .. ARGV[2], 'BYSCORE', 'LIMIT', 0, ARGV[3])
    local deleted = 0
    for _, code in ipairs(codes) do
      local room = redis.call('HMGET', '${KEYS.room}' .. code, 'at', 'watchKey')
      redis.call('ZREM', '${KEYS.rooms}', code)
      if tonumber(room[1] or 0) >= tonumber(ARGV[2]) then
        redis.call('ZADD', '${KEYS.rooms}', room[1], code)
      else
        redis.call('UNLINK', '${KEYS.room}' .. code, '${KEYS.log}' .. code, '${KEYS.records}' .. code)
        redis.call('HDEL', '${KEYS.codes}', code, room[2] or code)
        redis.call('PUBLISH', ARGV[1] .. code, 'null')
        deleted = deleted + 1
      end
    end
    return {#codes, deleted}`,
};

export const SCRIPTS = Object.fromEntries(
  Object.entries(SOURCES).map(([name, lua]) => [name, { lua, numberOfKeys: 0 }]),
);
