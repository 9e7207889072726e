import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Redis } from 'ioredis';
import type { Endpoint } from '../support/endpoint.ts';
import type { Auth } from '../support/player.ts';
import { DATABASE } from './exchange.ts';

export const STORES = ['sqlite', 'redis'] as const;
const SQLITE_FILES = [DATABASE, `${DATABASE}-wal`];

export interface CrashedRoom {
  /** Someone with a seat, and commands of theirs with the answers that they were given before the kill. */
  seat: Auth;
  answers: [command: object, answer: object][];
  /** What the same release showed when it was started again. */
  shown?: object;
  /** These two are missing from the earliest recordings. */
  past?: object;
  ownView?: unknown;
}

export interface Crash {
  killedAt: number;
  rooms: Record<string, CrashedRoom>;
  /** SQLite's files in base 64, or the commands that fill Redis. */
  data: string[][];
}

export function writeCrash(folder: string, store: string, crash: Crash): void {
  writeFileSync(join(folder, `killed-on-${store}.json.gz`), gzipSync(JSON.stringify(crash)));
}

export function readCrash(folder: string, store: string): Crash {
  return JSON.parse(gunzipSync(readFileSync(join(folder, `killed-on-${store}.json.gz`))).toString());
}

export function dumpSqlite(folder: string): Crash['data'] {
  return SQLITE_FILES.map((name) => [name, readFileSync(join(folder, name), 'base64')]);
}

export function fillSqlite(folder: string, data: Crash['data']): void {
  for (const [name, bytes] of data) writeFileSync(join(folder, name), bytes, 'base64');
}

/** As commands, which any version of the engine takes. Heartbeats are left out, as if they had lapsed. */
export async function dumpRedis(url: string): Promise<Crash['data']> {
  const redis = new Redis(url);
  const commands: string[][] = [];
  for (const key of await redis.keys('*')) {
    const type = await redis.type(key);
    if (type === 'string') commands.push(['SET', key, `${await redis.get(key)}`]);
    if (type === 'hash') commands.push(['HSET', key, ...Object.entries(await redis.hgetall(key)).flat()]);
    if (type === 'stream') {
      for (const [id, fields] of await redis.xrange(key, '-', '+')) commands.push(['XADD', key, id, ...fields]);
    }
    // Never due for a sweep, however long after the recording a test runs.
    if (key.endsWith(':rooms'))
      for (const code of await redis.zrange(key, '0', '-1')) commands.push(['ZADD', key, '+inf', code]);
  }
  redis.disconnect();
  return commands;
}

export async function fillRedis(url: string, data: Crash['data']): Promise<void> {
  const redis = new Redis(url);
  await Promise.all(data.map(([name, ...parameters]) => redis.call(name, ...parameters)));
  redis.disconnect();
}

/** A room to a spectator, who does not start its clock, and its history. */
export async function shownBy(server: Endpoint, { room }: Auth): Promise<object> {
  const {
    serial: _serial,
    spectators: _spectators,
    ...state
  } = await (await server.join({ room, watch: true })).sync();
  return { state, history: await (await server.get(`/api/rooms/${room}/matches`)).json() };
}

/** The spreadsheet of a room's finished matches, and each one's race and first replay. */
export async function pastOf(server: Endpoint, { room }: Auth): Promise<object> {
  const get = (path: string) => server.get(`/api/rooms/${room}/${path}`);
  const matches = [];
  for (const { match } of await (await get('matches')).json()) {
    const race = await (await get(`matches/${match}/race`)).json();
    matches.push({ race, replay: await (await get(`matches/${match}/replays/1`)).json() });
  }
  return { csv: await (await get('results.csv')).text(), matches };
}
