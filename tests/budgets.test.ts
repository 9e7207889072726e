import { eggs } from '@oscurilandia/core/games/eggs';
import { expect, test } from 'vitest';
import { inLobby, inMatch } from './support/party.ts';
import { freezeDate, serving } from './support/serving.ts';

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const errorsOf = (answers) => new Set(answers.map(({ error }) => error));
const BULK = 'x'.repeat(60_000);

test('900 commands that are sent ahead, and all sent again after a restart, count once', async () => {
  const { server, players } = await inMatch({ people: 1, options: { roundSeconds: 0 } });
  const throwAll = (player) => times(900, (index) => player.throwAt(0, index % 15, { id: `egg ${index}` }));
  const answers = await throwAll(players[0]);
  await server.stop();
  await server.start();
  const again = await server.join(players[0].auth);

  expect(await throwAll(again)).toEqual(answers);
  expect((await again.sync()).view.tallies.p1.thrown).toBe(900);
});

test('seats that use up their room’s bytes are refused, and the host can still remove them', async () => {
  const wait = freezeDate();
  const { server, players } = await inLobby({ people: 6 });
  const [host, ...guests] = players;
  const accepted = [];
  for (const guest of guests) {
    const answers = await times(20, () => guest.send('rename', { name: BULK }));
    accepted.push(answers.filter(({ error }) => error !== 'rate-limited').length);
  }

  expect(accepted).toEqual([16, 16, 16, 16, 2]);
  expect(await host.send('remove', { player: 'p2' })).toEqual({ ok: true });
  const neighbour = await server.join({ room: await server.createRoom() });
  expect(await neighbour.send('rename', { name: BULK })).toMatchObject({ error: 'bad-name' });
  wait(10);
  expect(await guests[1].send('rename', { name: BULK })).toMatchObject({ error: 'bad-name' });
});

test('rooms do not multiply what one address may send', async () => {
  freezeDate();
  const { server } = await inLobby({ people: 0, settings: { trustProxy: 'loopback' } });
  const spendFrom = async (address) => {
    const player = await server.join(
      { room: await server.createRoom() },
      { extraHeaders: { 'x-forwarded-for': address } },
    );
    return errorsOf(await times(16, () => player.send('rename', { name: BULK }))).has('rate-limited');
  };
  expect(await times(12, () => spendFrom('203.0.113.9'))).not.toContain(true);
  expect([await spendFrom('203.0.113.9'), await spendFrom('203.0.113.10')]).toEqual([true, false]);
});

test('a seat’s rush of commands does not hold up a roommate’s', async () => {
  const [ana, beto] = (await inMatch({ options: { roundSeconds: 0 } })).players;
  let answered = 0;
  const rush = Array.from({ length: 900 }, () => ana.throwAt(6, 6).then(() => answered++));
  await rush[0];
  await beto.throwAt(6, 6);
  expect(answered).toBeLessThan(rush.length);
  await Promise.all(rush);
});

test('a room that stores matches too fast starts no more for a while, and its history is read within a budget', async () => {
  const wait = freezeDate();
  const start = (setup, moment) => {
    const match = eggs.start(setup, moment);
    const takeReplays = match.takeReplays.bind(match);
    return Object.assign(match, { takeReplays: () => takeReplays().map(() => 'x'.repeat(420_000)) });
  };
  const { server } = await serving({}, { catalog: [{ ...eggs, start }] });
  const room = await server.createRoom();
  const host = await server.join({ room });
  let played = 0;
  while (played < 20 && (await Promise.all([host.send('start'), host.send('end')]))[0].ok) played++;

  expect([played, await host.send('start')]).toEqual([12, { ok: false, error: 'rate-limited' }]);
  const read = (path) => server.get(`/api/rooms/${room}/${path}`);
  expect((await (await read('results.csv')).text()).trim().split('\n')).toHaveLength(1 + 12);
  expect((await (await read('matches')).json()).map(({ match }) => match)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
  ]);
  await times(120, () => server.fetch(`/api/rooms/${room}/matches/1/replays/1`, { method: 'HEAD' }));
  expect((await read('matches')).status).toBe(429);
  wait(600);
  expect(await (await server.join(host.auth)).send('start')).toEqual({ ok: true });
  expect((await read('matches')).status).toBe(200);
});

test('a class of 50 bots that sync after every update meets no budget', async () => {
  freezeDate();
  const { players } = await inMatch({ people: 50, options: { roundSeconds: 0 } });
  const syncs = [];
  for (const player of players) player.socket.on('update', () => syncs.push(player.sync()));
  const answers = [];
  for (const [seat, player] of players.entries()) answers.push(await player.throwAt(seat % 15, Math.floor(seat / 15)));

  await Promise.all(players.map((player) => player.sync()));
  expect(errorsOf([...answers, ...(await Promise.all(syncs))])).toEqual(new Set([undefined]));
  expect(syncs.length).toBeGreaterThan(2400);
});
