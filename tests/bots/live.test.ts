import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { join } from '../../apps/server/src/bot-client/index.ts';
import { inLobby, startMatch } from '../support/party.ts';
import { endOf } from '../support/program.ts';
import { Relay } from '../support/relay.ts';
import { JS_STARTER, oscurilandia } from './support/command.ts';

function seatBot(link, command = JS_STARTER) {
  const child = oscurilandia('bot', link, command, '--timeout', '30');
  onTestFinished(() => void child.kill());
  return { child, end: endOf(child) };
}

async function joined(link, options) {
  const seat = await join(link, options);
  onTestFinished(() => seat.close());
  return seat;
}

test('a program is seated as a bot, plays on after a dropped line, and leaves at Ctrl+C', async (scope) => {
  const party = await inLobby({ people: 1 });
  const [host] = party.players;
  const relay = await Relay.start(scope, party.server);
  const { child, end } = seatBot(`${relay.url}/r/${party.room}`);
  await host.until(({ players }) => players.length === 2);
  await startMatch(party);
  await host.until(({ players }) => players[1].score > 0);
  relay.cut();

  await host.until(({ phase }) => phase === 'finished');
  const { players, result } = await host.sync();
  expect(players).toMatchObject([{ name: 'Ana' }, { name: 'bot.mjs', isProgram: true, score: 122 }]);
  expect(players[0].isProgram).toBeUndefined();
  expect(result.placings[0].isProgram).toBe(true);
  child.kill('SIGINT');
  expect(await end).toEqual({
    status: 130,
    stdout: expect.stringMatching(/line dropped.*in place 1, with a score of 122\.\n$/s),
    stderr: '',
  });
  expect((await host.sync()).players).toHaveLength(1);
});

test('a program claims no place in a match that gives none', async () => {
  const party = await inLobby({ game: 'karel', options: { stages: [1] }, people: 1 });
  const [host] = party.players;
  const { child, end } = seatBot(`${party.server.url}/r/${party.room}`, 'while read line; do echo null; done');
  await host.until(({ players }) => players.length === 2);
  await host.send('start');
  await host.send('end');
  await host.until(({ phase }) => phase === 'finished');
  child.kill('SIGINT');

  expect((await end).stdout).toMatch(/Bot finished with a score of 0\.\n$/);
});

test('a program that crashes gives up its seat, and says why', async () => {
  const party = await inLobby({ people: 1 });
  const { end } = seatBot(`${party.server.url}/r/${party.room}`, 'read line; echo broken >&2; exit 3');
  await party.players[0].until(({ players }) => players.length === 2);
  await startMatch(party);

  expect(await end).toMatchObject({ status: 1, stderr: expect.stringMatching(/"game":"eggs".*broken.*exit code 3/s) });
  expect((await party.players[0].sync()).players).toHaveLength(1);
});

test('a program hands the role of host to the first person who comes', async () => {
  const { server, room } = await inLobby({ people: 0 });
  const { child } = seatBot(`${server.url}/r/${room}`);
  await new Promise((resolve) => child.stdout.once('readable', resolve));
  const ana = await server.join({ room, name: 'Ana' });

  await ana.until(({ host }) => host === ana.id);
  expect(await ana.send('start')).toMatchObject({ ok: true });
});

test('the client plays a game, and its token gets the seat back', async () => {
  const { server, room, clock } = await inLobby({ game: 'simplewars', people: 0 });
  const link = ` ${server.url}/r/${room.toLowerCase()}/?from=chat\n`;
  const token = randomUUID();
  const seats = [await joined(link, { name: 'One', token }), await joined(link, { name: 'Two' })];
  expect(await seats[0].send({ type: 'start' })).toEqual({ ok: true });
  await clock.advance(3000);
  const [{ view }] = await Promise.all(seats.map((seat) => seat.until(({ phase }) => phase === 'playing')));
  const mover = seats.find(({ state }) => state.you === view.turn);

  expect(await mover.play({ type: 'move', ...view.moves[0] })).toMatchObject({ ok: true });
  expect(mover.state.view.moveNumber).toBe(2);
  seats[0].close();
  await expect(seats[0].play({ type: 'resign' })).rejects.toMatchObject({ code: 'left' });
  expect((await joined(link, { name: 'Other', token })).state.you).toBe('p1');
});

test('the client says why it has no seat', async () => {
  const { server, room, players } = await inLobby({ people: 1 });
  const { watchKey } = await players[0].sync();
  for (const link of [room, `${server.url}/w/${watchKey}`]) {
    await expect(join(link, { name: 'Bot' })).rejects.toMatchObject({ code: 'bad-link' });
  }
  await expect(join(`${server.url}/r/${room}`, { name: '' })).rejects.toMatchObject({ code: 'bad-name' });

  const seat = await joined(`${server.url}/r/${room}`, { name: 'Bot' });
  const waiting = seat.until(() => false).catch(({ code }) => code);
  await players[0].send('remove', { player: seat.state.you });
  expect(await waiting).toBe('removed');
});
