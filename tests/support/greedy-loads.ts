import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, Random } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import type { WebSocket } from 'ws';
import { MODES } from '../../packages/core/src/games/eggs/modes/all.ts';
import { COUNTDOWN_MS } from '../../packages/core/src/games/eggs/pace.ts';
import type { Endpoint } from './endpoint.ts';
import type { Player, Reply } from './player.ts';

/**
 * Gives the outcome of each thing that was asked for: `ok`, or a refusal's code. A `scale` below 1 cuts down the loads
 * that only cost time.
 */
export type Load = (server: Endpoint, scale: number) => Promise<string[]>;

/** How long a load that goes on by itself is left to. */
const LINGER_MS = 8000;

const times = <Result>(count: number, act: (index: number) => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: count }, (_, index) => act(index)));

function outcomeOf(asked: Promise<object>): Promise<string> {
  return asked.then(
    (answer) => (answer as Reply).error ?? 'ok',
    () => 'disconnected',
  );
}

interface Plan {
  game?: string;
  options?: object;
  people?: number;
  bots?: number;
}

async function openRoom(server: Endpoint, { game = 'eggs', options = {}, people = 1, bots = 0 }: Plan) {
  const room = await server.createRoom(options, game);
  const host = await server.join({ room, name: 'Host' });
  const players = [host, ...(await times(people - 1, (seat) => server.join({ room, name: `Guest ${seat}` })))];
  await times(bots, () => host.send('addBot', { level: 'hard' }));
  return { room, host, players };
}

async function startMatch(server: Endpoint, plan: Plan) {
  const opened = await openRoom(server, plan);
  await opened.host.send('start');
  await Promise.all(opened.players.map((player) => player.sync()));
  return opened;
}

/** A finished race, whose state shows 25 long programs. */
export async function largeRoom(server: Endpoint): Promise<{ room: string; host: Player }> {
  const { room, host, players } = await startMatch(server, { game: 'karel', people: 25 });
  const source = 'turnLeft()\n'.repeat(360);
  await Promise.all(players.map((player) => times(3, () => player.play('run', { source }))));
  await host.send('end');
  return { room, host };
}

/** Ten rooms full of bots, beside one whose people send moves, syncs, arrivals and new matches without waiting. */
function everythingIn(game: Game, options: object): Load {
  return async (server, scale) => {
    const people = Math.min(10, game.seats.max);
    await times(10 * scale, () => startMatch(server, { game: game.id, options, bots: game.seats.max - 1 }));
    const { room, host, players } = await startMatch(server, {
      game: game.id,
      options,
      people,
      bots: game.seats.max - people - 1,
    });
    await sleep(COUNTDOWN_MS);
    const flood = async (player: Player): Promise<string[]> => {
      const { you, view, now } = await player.sync();
      const move = game.bot?.(you ?? '', view, 'easy', { now, random: new Random(1) })?.command ?? { type: 'lobby' };
      return (
        await times(400 * scale, () => Promise.all([player.play(move.type, move), player.sync()].map(outcomeOf)))
      ).flat();
    };
    const comeAndGo = async (): Promise<string[]> => {
      const outcomes = [];
      for (let visit = 0; visit < 30 * scale; visit++) {
        outcomes.push(await outcomeOf(server.join({ room }).then((guest) => guest.send('leave'))));
      }
      return outcomes;
    };
    const outcomes = await Promise.all([...players.map(flood), comeAndGo()]);
    outcomes.push(await times(200 * scale, (turn) => outcomeOf(host.send(turn % 2 === 0 ? 'end' : 'start'))));
    await sleep((LINGER_MS * scale) / 2);
    return outcomes.flat();
  };
}

/** Pauses a match of Hide and seek, and lets 200 players pass through it. */
async function crowdedWhilePaused(server: Endpoint): Promise<Player> {
  const { host } = await startMatch(server, { options: { mode: 'hide', size: 30 }, bots: 49 });
  await host.send('pause');
  await times(150, (bot) =>
    Promise.all([host.send('remove', { player: `p${2 + bot}` }), host.send('addBot', { level: 'hard' })]),
  );
  return host;
}

/** What one visitor can ask of a server. */
export const GREEDY_LOADS: Record<string, Load> = {
  async '1,000 syncs of a large state'(server) {
    const spectator = await server.join({ room: (await largeRoom(server)).room, watch: true });
    return times(1000, () => outcomeOf(spectator.sync()));
  },

  async '100 spectators who sync and never read'(server, scale) {
    const { room, host } = await largeRoom(server);
    const spectators = await times(100, () => server.join({ room, watch: true }));
    const webSockets = spectators.map(({ socket }): WebSocket => Reflect.get(socket.io.engine.transport, 'ws'));
    for (const webSocket of webSockets) webSocket.pause();
    for (const { socket } of spectators) {
      for (let count = 0; count < 100; count++) socket.emit('sync', () => {});
    }
    await sleep(LINGER_MS * scale);
    for (const webSocket of webSockets) webSocket.terminate();
    return [await outcomeOf(host.send('lobby'))];
  },

  async '500 slow throws, each padded to 63 KB'(server) {
    const { host } = await startMatch(server, { options: { flightMs: 5000 } });
    const padding = 'x'.repeat(63_000);
    return times(500, () => outcomeOf(host.throwAt(0, 0, { padding })));
  },

  async '10 seats that each run 990 endless programs'(server) {
    const { players } = await startMatch(server, { game: 'karel', people: 10 });
    const source = 'repeat (99999) { showInformation() }';
    return (
      await Promise.all(players.map((player) => times(990, () => outcomeOf(player.play('run', { source })))))
    ).flat();
  },

  async '1,000 renames among 49 bots of one name'(server, scale) {
    const { host } = await openRoom(server, { bots: 49 });
    return times(1000 * scale, (count) =>
      outcomeOf(host.send('rename', { player: `p${2 + (count % 49)}`, name: 'Ñandú'.repeat(4) })),
    );
  },

  async '20,000 tiny messages'(server) {
    const { host } = await openRoom(server, {});
    return times(20_000, () => outcomeOf(host.socket.emitWithAck('command', 0)));
  },

  async '100 rooms of 49 hard bots on 30×30'(server, scale) {
    const options = { size: 30, reloadMs: 0, flightMs: 0, rounds: 100 };
    const rooms = await times(100 * scale, () => startMatch(server, { options, bots: 49 }));
    await sleep(COUNTDOWN_MS + LINGER_MS * scale);
    return Promise.all(rooms.map(({ host }) => outcomeOf(host.send('end'))));
  },

  async '950 starts and ends, then the CSV ten times'(server, scale) {
    const { room, host } = await openRoom(server, { bots: 49 });
    const outcomes = await times(950 * scale, (turn) => outcomeOf(host.send(turn % 2 === 0 ? 'start' : 'end')));
    const download = async (): Promise<object> => {
      const response = await server.get(`/api/rooms/${room}/results.csv`);
      return response.ok ? { csv: await response.text() } : (response.json() as Promise<object>);
    };
    return [...outcomes, ...(await times(10, () => outcomeOf(download())))];
  },

  async '295 paused matches of 200 players, then resumed'(server, scale) {
    const hosts: Player[] = [];
    const outcomes: string[] = [];
    while (outcomes.length < 295 * scale ** 2) {
      try {
        hosts.push(await crowdedWhilePaused(server));
        outcomes.push('ok');
      } catch (error) {
        outcomes.push((error as Error).message);
      }
    }
    outcomes.push(...(await Promise.all(hosts.map((host) => outcomeOf(host.send('resume'))))));
    await sleep(3 * LINGER_MS * scale);
    return outcomes;
  },

  async 'a guest’s long ids from 100 seats'(server, scale) {
    const { room, host } = await openRoom(server, {});
    const outcomes: string[] = [];
    for (let seat = 0; seat < 100 * scale; seat++) {
      const guest = await server.join({ room }, { extraHeaders: { 'x-forwarded-for': '192.0.2.2' } });
      const refused = times(990, (count) => outcomeOf(guest.send('start', { id: `${count}`.padEnd(64, '\u0001') })));
      outcomes.push(...(await refused), await outcomeOf(guest.send('leave')));
      // Within the room's budget of bytes.
      await sleep(1500 * scale);
    }
    return [...outcomes, await outcomeOf((await server.join(host.auth)).send('addBot', { level: 'easy' }))];
  },

  ...Object.fromEntries(
    catalog.flatMap((game) =>
      game.id === 'eggs'
        ? Object.keys(MODES).map((mode) => [`everything in eggs, ${mode}`, everythingIn(game, { mode })])
        : [[`everything in ${game.id}`, everythingIn(game, {})]],
    ),
  ),
};
