import type { Creation } from './store.ts';

/** What a room's channel carries: entries that were just stored, or null when the room has been deleted. */
export type Announcement = [firstSerial: number, at: number, bodies: string[]] | null;

type StreamEntry = [id: string, fields: ['at', at: string, 'body', body: string]];
type Script<Keys, Values, Result> = (keyCount: number, keys: Keys, values: Values) => Promise<Result>;
/** How to announce: PUBLISH or SPUBLISH, and what goes before a code to name its channel. */
export type Announcing = [command: string, channelPrefix: string];

/** The scripts below, as ioredis offers them. Each touches only the keys that it is given, all of one partition. */
export interface Scripts {
  claimFormat: Script<[format: string, rooms: string], [format: number], [format: number, now: number, rooms: number]>;
  createRoom: Script<
    [rooms: string, codes: string, room: string],
    [code: string, watchKey: string, snapshot: string, maxRooms: number],
    Creation
  >;
  loadRoom: Script<
    [room: string, log: string],
    [],
    [watchKey: string, serial: string, snapshot: string, log: StreamEntry[]] | null
  >;
  /** For each room, the keys are its hash and its log, and the values are its code, a count and that many bodies. */
  appendEntries: Script<string[], [...Announcing, ...string[]], null>;
  /** For each record: its field and its body. */
  compactRoom: Script<
    [room: string, log: string, records: string],
    [serial: number, snapshot: string, ...records: string[]],
    null
  >;
  beat: Script<
    [nodes: string, rooms: string],
    [node: string, leaseMs: number],
    [now: number, living: string[], rooms: number]
  >;
  /** For each room, the keys are its hash, log and records, and the value is its code. Gives how many it deleted. */
  sweepRooms: Script<
    [rooms: string, codes: string, ...string[]],
    [...Announcing, usedBefore: number, ...string[]],
    number
  >;
}

const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

// A script does not roll back, but Redis refuses one for lack of memory or disk only at its first write.
const SOURCES: Record<keyof Scripts, string> = {
  // A node must be able to start on a full store, since only a node deletes expired rooms.
  claimFormat: `#!lua flags=allow-oom${NOW}
    local format = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), tonumber(ARGV[1]))
    redis.call('SET', KEYS[1], format)
    return {format, now, redis.call('ZCARD', KEYS[2])}`,

  createRoom: `${NOW}
    local rooms, codes, room = unpack(KEYS)
    local code, watchKey, snapshot, maxRooms = unpack(ARGV)
    if redis.call('ZCARD', rooms) >= tonumber(maxRooms) then return 'full' end
    local taken = redis.call('HMGET', codes, code, watchKey)
    if taken[1] or taken[2] then return 'taken' end
    redis.call('HSET', room, 'watchKey', watchKey, 'snapshot', snapshot, 'serial', 0, 'head', 0, 'at', now)
    redis.call('HSET', codes, code, code, watchKey, code)
    redis.call('ZADD', rooms, now, code)
    return 'created'`,

  loadRoom: `
    local room, log = unpack(KEYS)
    local stored = redis.call('HMGET', room, 'watchKey', 'serial', 'snapshot')
    if not stored[1] then return end
    stored[4] = redis.call('XRANGE', log, '-', '+')
    return stored`,

  // XADD would accept a gap and bring a deleted stream back, so the room's hash says what comes next.
  appendEntries: `${NOW}
    local publish, channelPrefix, cursor = ARGV[1], ARGV[2], 3
    for key = 1, #KEYS, 2 do
      local room, log = KEYS[key], KEYS[key + 1]
      local code, count = ARGV[cursor], tonumber(ARGV[cursor + 1])
      local last = redis.call('HMGET', room, 'head', 'at')
      if last[1] then
        local head, at, bodies = tonumber(last[1]), math.max(tonumber(last[2]), now), {}
        for index = 1, count do
          bodies[index] = ARGV[cursor + 1 + index]
          redis.call('XADD', log, (head + index) .. '-0', 'at', at, 'body', bodies[index])
        end
        redis.call('HSET', room, 'head', head + count, 'at', at)
        redis.call(publish, channelPrefix .. code, cjson.encode({head + 1, at, bodies}))
      end
      cursor = cursor + 2 + count
    end`,

  compactRoom: `
    local room, log, records = unpack(KEYS)
    local serial = tonumber(ARGV[1])
    local stored = redis.call('HMGET', room, 'serial', 'head')
    if not stored[1] then return end
    for index = 3, #ARGV, 2 do redis.call('HSETNX', records, ARGV[index], ARGV[index + 1]) end
    if serial <= tonumber(stored[1]) or serial > tonumber(stored[2]) then return end
    redis.call('HSET', room, 'serial', serial, 'snapshot', ARGV[2])
    redis.call('XTRIM', log, 'MINID', serial + 1)`,

  beat: `${NOW}
    local nodes, rooms = unpack(KEYS)
    redis.call('ZADD', nodes, now, ARGV[1])
    redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now - ARGV[2])
    return {now, redis.call('ZRANGE', nodes, 0, -1), redis.call('ZCARD', rooms)}`,

  // Appending leaves the sorted set alone, to stay cheap. A room that turns out to be in use gets its true time here.
  sweepRooms: `
    local rooms, codes = KEYS[1], KEYS[2]
    local publish, channelPrefix, usedBefore = ARGV[1], ARGV[2], tonumber(ARGV[3])
    local deleted = 0
    for index = 1, #ARGV - 3 do
      local code = ARGV[3 + index]
      local room, log, records = unpack(KEYS, 3 * index, 3 * index + 2)
      local stored = redis.call('HMGET', room, 'at', 'watchKey')
      local wasListed = redis.call('ZREM', rooms, code) == 1
      if tonumber(stored[1] or 0) >= usedBefore then
        redis.call('ZADD', rooms, stored[1], code)
      elseif wasListed then
        redis.call('UNLINK', room, log, records)
        redis.call('HDEL', codes, code, stored[2] or code)
        redis.call(publish, channelPrefix .. code, 'null')
        deleted = deleted + 1
      end
    end
    return deleted`,
};

export const SCRIPTS = Object.fromEntries(Object.entries(SOURCES).map(([name, lua]) => [name, { lua }]));
