// Stores the fixtures of the current format. Run it once for each new format, and never change an earlier one's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION } from '@oscurilandia/core/room';
import { Database } from '../../apps/server/src/store/sqlite-database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import type { Auth } from '../support/player.ts';
import { TestServer } from '../support/test-server.ts';
import { clientOf, DATABASE, FIXTURES, type Recording, type Step, serverOn } from './exchange.ts';

interface View {
  moves: object[];
  board: string[];
  stage?: string;
}

const INSTANT = { reloadMs: 0, flightMs: 0 };

function throwAtFreeCell({ board }: View): object {
  const free = board.join('').indexOf('.');
  return { type: 'throw', row: Math.floor(free / board.length), column: free % board.length };
}

function parkOrAim({ stage }: View): object {
  const vehicles = [
    { kind: 'K', row: 0, column: 0 },
    { kind: 'C', row: 5, column: 5 },
  ];
  return stage === 'parking' ? { type: 'park', vehicles } : { type: 'aim', cells: [{ row: 1, column: 1 }] };
}

const PLAYS: Record<string, { game: string; options: object; move(view: View): object; turns?: number }> = {
  eggs: { game: 'eggs', options: INSTANT, move: throwAtFreeCell },
  clues: { game: 'eggs', options: { mode: 'clues', ...INSTANT }, move: throwAtFreeCell },
  party: { game: 'eggs', options: { mode: 'party', ...INSTANT }, move: throwAtFreeCell },
  puzzle: { game: 'eggs', options: { mode: 'puzzle', ...INSTANT }, move: throwAtFreeCell },
  hide: { game: 'eggs', options: { mode: 'hide' }, move: parkOrAim },
  lookouts: { game: 'eggs', options: { mode: 'lookouts', ...INSTANT }, move: throwAtFreeCell, turns: 3 },
  tour: { game: 'eggs', options: { mode: 'clues', place: 'tour', ...INSTANT }, move: throwAtFreeCell },
  simplewars: { game: 'simplewars', options: {}, move: ({ moves }) => ({ type: 'move', ...moves[0] }) },
  tactics: { game: 'tactics', options: { seed: 7 }, move: () => ({ type: 'endTurn' }) },
  karel: { game: 'karel', options: { stage: 1 }, move: () => ({ type: 'run', source: 'turnLeft()' }) },
  lesson: { game: 'karel', options: { stages: [1, 4] }, move: () => ({ type: 'run', source: 'move()' }) },
};

const folder = join(FIXTURES, `format-${FORMAT_VERSION}`);
mkdirSync(folder);
const clock = new ManualClock();
const original = await new TestServer({ clock }).start();
const rooms: { name: string; phase: string; seats: Auth[] }[] = [];

for (const [name, { game, options, move, turns = game === 'eggs' ? 24 : 4 }] of Object.entries(PLAYS)) {
  for (const phase of ['finished', 'running']) {
    const room = await original.createRoom(options, game);
    const players = [
      await original.join<View>({ room, name: 'Ana' }),
      await original.join<View>({ room, name: 'Íñigo 🥚' }),
    ];
    await players[0].send('start');
    await clock.advance(3000);
    for (let turn = 0; turn < turns; turn++) {
      for (const player of players) {
        const { view, deal } = await player.sync();
        await player.socket.emitWithAck('command', { id: `stored-${turn}`, deal, ...move(view) });
      }
    }
    if (phase === 'finished') await players[0].send('end');
    rooms.push({ name, phase, seats: players.map(({ auth }) => auth) });
  }
}
// Taken while the server runs, so that it holds log entries as well as snapshots, as after a crash.
new Database(join(original.dataDir, DATABASE), { readonly: true }).copyTo(join(folder, DATABASE));
await original.dispose();

async function record(play: (take: (step: Step) => Promise<unknown>) => Promise<void>): Promise<Recording['exchange']> {
  const server = await serverOn(folder).start();
  const ask = clientOf(server);
  const steps: Recording['exchange'] = [];
  await play(async (step) => {
    steps.push({ step, reply: await ask(step) });
    return steps.at(-1)?.reply;
  });
  await server.dispose();
  return steps;
}

const recording: Recording = { rooms: {}, exchange: [] };
for (const { name, phase, seats } of rooms) {
  recording.rooms[`${phase} ${name}`] = await record(async (take) => {
    for (const seat of seats) await take({ join: seat });
    const paths = phase === 'finished' ? ['matches', 'matches/1/race', 'results.csv'] : ['matches'];
    if (phase === 'finished' && PLAYS[name].game === 'eggs') paths.push('matches/1/replays/1');
    for (const path of paths) await take({ get: `/api/rooms/${seats[0].room}/${path}` });
  });
}
recording.exchange = await record(async (take) => {
  await take({ get: '/healthz' });
  await take({ join: { ...rooms[0].seats[0], room: 'ZZZZZZ' } });
  for (const { name, seats } of rooms.filter(({ phase }) => phase === 'running')) {
    for (const seat of seats) {
      const { view, deal } = (await take({ join: seat })) as { view: View; deal: number };
      const move = PLAYS[name].move(view);
      await take({ command: { id: 'stored-0', deal, ...move } });
      await take({ command: { id: 'stale', deal: deal - 1, ...move } });
      await take({ command: { id: 'fresh', deal, ...move } });
      await take({ command: { id: 'rename', type: 'rename', name: `${seat.name} II` } });
      await take({ command: { id: 'lock', type: 'lock', locked: true } });
    }
    await take({ join: { room: seats[0].room, token: '00000000-0000-4000-8000-000000000000', name: 'Late' } });
    await take({ join: { room: seats[0].room, watch: true } });
  }
});
writeFileSync(join(folder, 'recording.json'), `${JSON.stringify(recording)}\n`);
