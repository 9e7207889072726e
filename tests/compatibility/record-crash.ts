// Plays on a release's own built server, kills it, and stores what it left: record-crash.ts BUILT_SERVER FORMAT
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Player } from '../support/player.ts';
import { startRedis } from '../support/redis.ts';
import { withScope } from '../support/scope.ts';
import { ServerProcess } from '../support/server-process.ts';
import { type CrashedRoom, dumpRedis, dumpSqlite, STORES, shownBy, writeCrash } from './crash-data.ts';
import { FIXTURES } from './exchange.ts';

const [bin, format] = process.argv.slice(2);
const PLAY_MS = 21_000;

interface Cast {
  people: Player[];
  /** Sends a command as Ana, whose answers are kept. */
  ana(type: string, fields?: object): Promise<unknown>;
  /** Someone who has left comes back. */
  back(player: Player): Promise<Player>;
}

async function startWithBots({ ana }: Cast, ...levels: string[]): Promise<void> {
  for (const level of levels) await ana('addBot', { level });
  await ana('start');
}

async function throwEggs({ ana, people }: Cast, count: number): Promise<void> {
  for (let egg = 0; egg < count; egg++) {
    await sleep(400);
    await ana('throw', { row: egg % 15, column: (egg * 4) % 15 });
    await people[1].throwAt((egg * 7) % 15, egg % 15);
  }
}

const ROOMS: Record<string, [game: string, options: object, play: (cast: Cast) => Promise<unknown>]> = {
  'eggs with bots, whose start is in the log': [
    'eggs',
    { reloadMs: 300 },
    async (cast) => {
      await startWithBots(cast, 'easy', 'easy');
      await throwEggs(cast, 16);
    },
  ],
  'eggs in teams, after a round timed out and someone left': [
    'eggs',
    { roundSeconds: 5, reloadMs: 500 },
    async (cast) => {
      await cast.ana('teams', { count: 2 });
      await startWithBots(cast, 'hard', 'normal');
      await throwEggs(cast, 12);
      await cast.people[1].send('leave');
    },
  ],
  'eggs in teams, finished by the clock without someone who left': [
    'eggs',
    { rounds: 1, roundSeconds: 8, reloadMs: 0 },
    async (cast) => {
      await cast.ana('teams', { count: 2 });
      await startWithBots(cast, 'normal');
      await throwEggs(cast, 8);
      await cast.people[1].send('leave');
    },
  ],
  ...Object.fromEntries(
    ['clues', 'party', 'puzzle', 'hide'].map((mode) => [
      `the ${mode} mode with bots`,
      [
        'eggs',
        { mode, reloadMs: 300, flightMs: 0 },
        async (cast: Cast) => {
          await startWithBots(cast, 'easy', 'easy');
          await throwEggs(cast, 16);
        },
      ],
    ]),
  ),
  'Simplewars against a bot, with turns that timed out': [
    'simplewars',
    { turnSeconds: 3 },
    async (cast) => {
      for (const { id } of cast.people.slice(1)) await cast.ana('pick', { player: id, plays: false });
      await startWithBots(cast, 'easy');
    },
  ],
  'Alpaca Emblem in teams with bots, with turns that timed out': [
    'tactics',
    { turnSeconds: 2 },
    async (cast) => {
      await cast.ana('teams', { count: 2 });
      await startWithBots(cast, 'normal', 'easy');
      await cast.people[2].send('leave');
    },
  ],
  'Karel with a bot, after someone left': [
    'karel',
    { stage: 2, clockSeconds: 600 },
    async (cast) => {
      await startWithBots(cast, 'hard');
      for (const source of ['turnLeft()', 'move(', 'repeat (2) { turnLeft() }']) await cast.ana('run', { source });
      await cast.people[1].send('leave');
    },
  ],
  'Karel, finished by the clock': ['karel', { stage: 1, clockSeconds: 6 }, (cast) => startWithBots(cast, 'hard')],
  'a lobby after an idle match, removals, renames, a lock and a change of host': [
    'eggs',
    {},
    async ({ ana, people, back }) => {
      const [, beto, caro] = people;
      for (const type of ['start', 'end', 'lobby', 'addBot', 'addBot']) await ana(type);
      beto.socket.close();
      await people[0].until(({ players }) => !players[1].connected);
      await ana('teams', { count: 2 });
      await ana('remove', { player: caro.id });
      await ana('setTeam', { team: 1 });
      await ana('setTeam', { player: beto.id, team: 1 });
      await ana('readmit', { player: caro.id });
      await ana('rename', { player: caro.id, name: 'Carolina' });
      const carolina = await back(caro);
      await carolina.send('rename', { name: 'Caca' });
      await ana('keepHost', { keep: true });
      await ana('lock', { locked: true });
      await ana('makeHost', { player: caro.id });
      await carolina.send('leave');
    },
  ],
};

async function play(server: ServerProcess, [game, options, script]: (typeof ROOMS)[string]): Promise<CrashedRoom> {
  const room = await server.createRoom(options, game);
  const people: Player[] = [];
  for (const name of ['Ana', 'Beto', 'Caro']) people.push(await server.join({ room, name }));
  const [first] = people;
  const answers: CrashedRoom['answers'] = [];
  async function ana(type: string, fields = {}): Promise<void> {
    const command = { id: randomUUID(), type, deal: first.state.deal, ...fields };
    answers.push([command, await first.socket.emitWithAck('command', command)]);
  }
  await script({ people, ana, back: ({ auth }) => server.join(auth) });
  return { seat: first.auth, answers };
}

for (const store of STORES) {
  await withScope(async (scope) => {
    const redis = store === 'redis' ? await startRedis(scope) : undefined;
    const server = await new ServerProcess(scope, { bin, env: redis && { REDIS_URL: redis.url } }).start();
    const playing = Object.entries(ROOMS).map(async ([name, plan]) => [name, await play(server, plan)] as const);
    const [rooms] = await Promise.all([Promise.all(playing), sleep(PLAY_MS)]);
    await server.stop('SIGKILL');
    const killedAt = Date.now();
    const data = redis ? await dumpRedis(redis.url) : dumpSqlite(server.dataDir);

    await redis?.call('DEL', 'oscurilandia:nodes');
    await server.start();
    for (const [, room] of rooms) room.shown = await shownBy(server, room.seat);
    writeCrash(join(FIXTURES, `format-${format}`), store, { killedAt, rooms: Object.fromEntries(rooms), data });
  });
}
