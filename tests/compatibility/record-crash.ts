// Plays on a release's own built server, kills it, and stores what it left: record-crash.ts BUILT_SERVER FORMAT [FOLDER]
import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Player } from '../support/player.ts';
import { startRedis } from '../support/redis.ts';
import { withScope } from '../support/scope.ts';
import { ServerProcess } from '../support/server-process.ts';
import { type CrashedRoom, dumpRedis, dumpSqlite, pastOf, STORES, shownBy, writeCrash } from './crash-data.ts';
import { FIXTURES } from './exchange.ts';

const [bin, format, name = `format-${format}`] = process.argv.slice(2);
const folder = join(FIXTURES, name);
const PLAY_MS = 21_000;

interface Cast {
  people: Player[];
  /** Sends a command as Ana, whose answers are kept. */
  ana(type: string, fields?: object): Promise<unknown>;
  /** Someone who has left comes back. */
  back(player: Player): Promise<Player>;
}

type Plan = [game: string, options: object, play: (cast: Cast) => Promise<unknown>];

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

async function untilOpen({ people }: Cast): Promise<void> {
  await sleep(3200);
  await people[0].sync();
}

function eggsWithBots(options: object): Plan {
  return [
    'eggs',
    { reloadMs: 300, flightMs: 0, ...options },
    async (cast) => {
      await startWithBots(cast, 'easy', 'easy');
      await throwEggs(cast, 16);
    },
  ];
}

const ROOMS: Record<string, Plan> = {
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
    ['clues', 'party', 'puzzle', 'hide'].map((mode) => [`the ${mode} mode with bots`, eggsWithBots({ mode })]),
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
  'a second night, with a playlist, votes, house rules and a discarded match, paused in its next': [
    'eggs',
    { rounds: 1, reloadMs: 0, flightMs: 0 },
    async (cast) => {
      const { ana, people } = cast;
      await ana('house', { names: 'clean', reactions: false });
      await ana('figure', { skin: 3, hair: 1, hairColour: 4, hat: 2 });
      await ana('addBot', { level: 'normal' });
      for (let match = 1; match <= 3; match++) {
        await ana('start');
        await untilOpen(cast);
        for (let cell = 0; cell < 45; cell++)
          await people[(cell % 5) % 3].throwAt(cell % 15, (cell * 4 + (cell >> 4)) % 15);
        await ana('end');
        if (match > 1) continue;
        await ana('newNight');
        await ana('playlist', {
          items: [{ game: 'eggs' }, { game: 'eggs', options: { mode: 'party' } }, { game: 'karel' }],
        });
      }
      await ana('discard', { match: 2 });
      await people[1].send('vote', { item: 2 });
      await people[2].send('leave');
      await ana('start');
      await throwEggs(cast, 10);
      await ana('pause');
    },
  ],
  'Hide and seek, with a fleet parked by hand': [
    'eggs',
    { mode: 'hide' },
    async (cast) => {
      await startWithBots(cast, 'normal');
      await untilOpen(cast);
      const vehicles = [
        { kind: 'K', row: 0, column: 0 },
        { kind: 'C', row: 5, column: 5 },
      ];
      await cast.ana('park', { vehicles });
      for (const player of cast.people.slice(1)) await player.play('park', { vehicles });
      await untilOpen(cast);
      await cast.ana('aim', { cells: [{ row: 10, column: 10 }] });
    },
  ],
};

const SINCE_FORMAT_3: Record<string, Plan> = {
  'Lookouts with a bot': [
    'eggs',
    { mode: 'lookouts' },
    async (cast) => {
      await startWithBots(cast, 'normal');
      await untilOpen(cast);
      await cast.ana('throw', { row: 1, column: 1 });
      await cast.people[1].throwAt(2, 2);
    },
  ],
  'a tour with bots, between two places': eggsWithBots({ mode: 'clues', place: 'tour', roundSeconds: 6 }),
  'a Karel lesson, with a stage cleared and a real name': [
    'karel',
    { stages: [1, 4] },
    async (cast) => {
      const [, beto, caro] = cast.people;
      await cast.ana('house', { names: 'suggested', reactions: false });
      await beto.send('realName', { name: 'Alberto Núñez' });
      await cast.ana('start');
      await untilOpen(cast);
      await beto.play('run', { source: 'move(4); pickRock()' });
      await beto.play('nextStage');
      await caro.play('run', { source: 'move(' });
    },
  ],
};

async function play(server: ServerProcess, [game, options, script]: Plan): Promise<CrashedRoom> {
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

const plans = Object.entries({ ...ROOMS, ...(Number(format) >= 3 && SINCE_FORMAT_3) });
mkdirSync(folder, { recursive: true });
for (const store of STORES) {
  await withScope(async (scope) => {
    const redis = store === 'redis' ? await startRedis(scope) : undefined;
    const server = await new ServerProcess(scope, { bin, env: redis && { REDIS_URL: redis.url } }).start();
    const playing = plans.map(async ([title, plan]) => [title, await play(server, plan)] as const);
    const [rooms] = await Promise.all([Promise.all(playing), sleep(PLAY_MS)]);
    await server.stop('SIGKILL');
    const killedAt = Date.now();
    const data = redis ? await dumpRedis(redis.url) : dumpSqlite(server.dataDir);

    await redis?.call('DEL', 'oscurilandia:nodes');
    await server.start();
    for (const [, room] of rooms) {
      room.shown = await shownBy(server, room.seat);
      room.past = await pastOf(server, room.seat);
      room.ownView = (await server.join(room.seat)).state.view;
    }
    writeCrash(folder, store, { killedAt, rooms: Object.fromEntries(rooms), data });
  });
}
