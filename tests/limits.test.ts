import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_MESSAGE_BYTES } from '@oscurilandia/protocol';
import { describe, expect, test } from 'vitest';
import { column, inLobby, inMatch } from './support/party.ts';
import { freezeDate, serving } from './support/serving.ts';

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const refusalOf = async (response) => [response.status, (await response.json()).error];

describe('size', () => {
  test('an oversized message closes its own connection, and the seat is kept', async () => {
    const { server, players } = await inMatch();
    const [ana, beto] = players;
    const padded = (length) => ({ padding: 'x'.repeat(length) });
    expect(await beto.throwAt(0, 0, padded(MAX_MESSAGE_BYTES - 200))).toMatchObject({ ok: true });
    await expect(beto.throwAt(1, 2, padded(MAX_MESSAGE_BYTES))).rejects.toThrow('disconnected');

    expect(await ana.throwAt(1, 2)).toEqual({ ok: true, points: 3 });
    expect(column((await server.join(beto.auth)).state, 'score')).toEqual([3, 1]);
  });

  test('an oversized request is answered 413', async () => {
    const { server } = await serving();
    const response = await server.post('/api/rooms', { game: 'x'.repeat(MAX_MESSAGE_BYTES) });
    expect(await refusalOf(response)).toEqual([413, 'bad-request']);
  });

  test('settings nested too deep to store are refused, and the room is not disturbed', async () => {
    const { clock, players } = await inLobby();
    const [ana, beto] = players;
    const nest = `${'['.repeat(30_000)}${']'.repeat(30_000)}`;
    // By hand, since the client's own encoder would overflow.
    const answer = new Promise((resolve) =>
      beto.socket.io.engine.on('message', (text) => /^399/.test(text) && resolve(text)),
    );
    beto.socket.io.engine.write(`299["command",{"id":"deep","type":"loadout","loadout":{"army":${nest}}}]`);

    expect(await answer).toContain('levels of nesting');
    await clock.advance(10_000);
    await ana.sync();
    expect(ana.states).toHaveLength(1);
  });

  test('settings may not hold bytes', async () => {
    const [ana] = (await inLobby({ people: 1 })).players;
    const answer = await ana.send('loadout', { loadout: { army: new Uint8Array(60_000) } });
    expect(answer).toMatchObject({ error: 'bad-command', detail: { reason: expect.stringContaining('JSON') } });
  });

  test('unlimited eggs on the same cells make the state no longer than their count', async () => {
    const { players } = await inMatch({ people: 1, options: { roundSeconds: 0 } });
    const [ana] = players;
    const lengthAfter = async (eggs) => {
      await times(eggs, (index) => ana.throwAt(6, index % 15));
      return JSON.stringify({ ...(await ana.sync()), serial: 0 }).length;
    };

    expect(await lengthAfter(100)).toBe(await lengthAfter(800));
    expect((await ana.sync()).view.tallies[ana.id].thrown).toBe(900);
  });
});

describe('for each seat', () => {
  test('1,000 commands in 10 s, whatever the tab, after which the same id may be sent again', async () => {
    const wait = freezeDate();
    const { server, players } = await inMatch({ settings: { rateLimit: 'off' } });
    const [ana, beto] = players;
    const answers = await times(1000, () => beto.throwAt(6, 6));
    const tab = await server.join(beto.auth);

    expect(answers.filter(({ ok }) => ok)).toHaveLength(1000);
    expect(await tab.throwAt(0, 0, { id: 'held' })).toEqual({ ok: false, error: 'rate-limited' });
    expect(await ana.throwAt(1, 2)).toMatchObject({ ok: true });
    wait(10);
    expect(await tab.throwAt(0, 0, { id: 'held' })).toEqual({ ok: true, points: 1 });
  });

  test('1,000 syncs in 10 s', async () => {
    freezeDate();
    const [ana] = (await inLobby({ people: 1 })).players;
    const answers = await times(1001, () => ana.sync());

    expect(answers.slice(999)).toMatchObject([{ phase: 'lobby' }, { ok: false, error: 'rate-limited' }]);
    expect(await ana.send('start')).toEqual({ ok: true });
  });

  test('16 tabs', async () => {
    const { server, players } = await inLobby({ people: 1 });
    await times(15, () => server.join(players[0].auth));
    await expect(server.join(players[0].auth)).rejects.toThrow('too-many-tabs');
  });

  test('a tab that has not answered a probe for 3 s gives its place to a 17th, and no other does', async () => {
    const { server, clock, players } = await inLobby({ people: 1 });
    const { auth } = players[0];
    const silent = server.knock(auth);
    silent.socket.off('probe');
    await silent.admitted();
    const sound = [players[0], ...(await times(14, () => server.join(auth)))];
    await expect(server.join(auth)).rejects.toThrow('too-many-tabs');
    // Each answer to a probe brings the next, until there are three.
    for (let probes = 0; probes < 4; probes++) await Promise.all(sound.map((tab) => tab.sync()));
    await clock.advance(3000);

    await server.join(auth);
    await expect.poll(() => silent.socket.connected).toBe(false);
    await expect(server.join(auth)).rejects.toThrow('too-many-tabs');
    expect(sound.filter(({ socket }) => !socket.connected)).toEqual([]);
  });

  test('a client that stops reading is dropped, and gets the whole state when it is back', async () => {
    const { server, clock, room, players } = await inMatch({ people: 1 });
    const [ana] = players;
    const slow = await server.join({ room, name: 'Slow' }, { transports: ['polling'] });
    slow.socket.io.engine.transport.pause(() => {});
    for (let eggs = 0; eggs < 520; eggs++) await ana.throwAt(6, 6);
    await clock.advance(2000);
    expect(column(await ana.sync(), 'connected')).toEqual([true, true]);

    await clock.advance(2000);
    await ana.until(({ players }) => !players[1].connected);
    expect((await server.join(slow.auth)).state.view.tallies[ana.id].thrown).toBe(520);
  });
});

describe('for each address', () => {
  const from = (address) => ({ 'x-forwarded-for': address });

  test('300 rooms an hour, and a forwarded address counts only from a trusted proxy', async () => {
    const wait = freezeDate();
    const { server } = await serving();
    await times(300, () => server.createRoom());

    expect(await refusalOf(await server.post('/api/rooms', {}, from('203.0.113.9')))).toEqual([429, 'rate-limited']);
    wait(3600);
    expect((await server.post('/api/rooms', {})).status).toBe(201);
  });

  test('100 wrong codes a minute, after which right ones look the same, except to those with a seat', async () => {
    const wait = freezeDate();
    const { server, room, players } = await inLobby({ people: 1, settings: { trustProxy: 'loopback' } });
    const [guesser, neighbour] = [from('203.0.113.9'), from('203.0.113.10')];
    const join = (auth, extraHeaders) => server.join(auth, { extraHeaders });
    await times(99, () => server.get('/api/rooms/CCCCC/matches', guesser));
    await expect(join({ room: 'CCCCC' }, guesser)).rejects.toThrow('room-not-found');

    for (const key of ['CCCCC', room]) {
      await expect(join({ room: key }, guesser)).rejects.toThrow('rate-limited');
      expect(await refusalOf(await server.get(`/api/rooms/${key}/matches`, guesser))).toEqual([429, 'rate-limited']);
    }
    await join(players[0].auth, guesser);
    await join({ room }, neighbour);
    wait(60);
    await join({ room }, guesser);
  });

  test('one IPv6 /64 is one address, however it is written', async () => {
    freezeDate();
    const { server } = await serving({ trustProxy: 'loopback' });
    const guess = async (address) => (await server.get('/api/rooms/CCCCC/matches', from(address))).status;
    await times(100, (index) => guess(`2001:db8:0:1:${index}::1`));
    expect([await guess('2001:0DB8::1:ffff:0:0:2'), await guess('2001:db8:0:2::1')]).toEqual([429, 404]);
  });

  test('RATE_LIMIT=off lifts the limit on wrong codes', async () => {
    const { server } = await serving({ rateLimit: 'off' });
    const answers = await times(102, () => server.get('/api/rooms/CCCCC/matches'));
    expect(answers.map(({ status }) => status)).toEqual(Array(102).fill(404));
  });
});

test('a server holds at most MAX_ROOMS', async () => {
  const { server } = await serving({ maxRooms: '2' });
  await times(2, () => server.createRoom());
  const response = await server.post('/api/rooms', {});

  expect([response.status, await response.json()]).toEqual([
    429,
    { error: 'server-full', message: 'This server holds its limit of 2 rooms.' },
  ]);
});

describe('origin', () => {
  test.each([
    ['its own page', (server) => server.url, true],
    ['the public address', () => 'https://eggs.example', true],
    ['another site', () => 'https://other.example', false],
    ['a look-alike of the public address', () => 'https://eggs.example.other.example', false],
    ['another port', () => 'http://127.0.0.1:1', false],
    ['a sandboxed page', () => 'null', false],
  ])('of %s', async (_whose, originOf, isWelcome) => {
    const { server, room } = await inLobby({ people: 0, settings: { publicUrl: 'https://eggs.example/' } });
    const extraHeaders = { origin: originOf(server) };
    const joins = ['websocket', 'polling'].map((one) => server.join({ room }, { transports: [one], extraHeaders }));

    const outcomes = (await Promise.allSettled(joins)).map(({ status }) => status === 'fulfilled');
    expect(outcomes).toEqual([isWelcome, isWelcome]);
    expect((await server.post('/api/rooms', {}, extraHeaders)).status).toBe(isWelcome ? 201 : 403);
  });
});

test.each(['/', '/healthz', '/nothing'])('%s has security headers that work over plain http', async (path) => {
  const { server } = await serving();
  const headers = Object.fromEntries((await server.get(path)).headers);

  expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' });
  const policy = headers['content-security-policy'].split(';');
  expect(policy).toEqual(expect.arrayContaining(["default-src 'self'", "script-src 'self'", "frame-ancestors 'self'"]));
  expect(policy).not.toContain('upgrade-insecure-requests');
  for (const name of ['strict-transport-security', 'cross-origin-opener-policy', 'x-powered-by']) {
    expect(headers).not.toHaveProperty(name);
  }
});

test('a token is never stored, logged or sent to anyone', async () => {
  const { server, room, players } = await inMatch();
  const [ana, beto] = players;
  await ana.throwAt(0, 0);
  const mistyped = server.knock({ room, token: `${ana.auth.token}!` });
  const { data } = await mistyped.next('connect_error');
  const files = () => readdirSync(server.dataDir).map((name) => readFileSync(join(server.dataDir, name), 'latin1'));
  const whileRunning = files();
  await server.stop();
  const everything = JSON.stringify([whileRunning, files(), server.logLines, ana.heard, beto.heard, data]);

  expect(whileRunning.join()).toContain('Beto');
  expect(server.logLines.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ room }));
  for (const { auth } of players) expect(everything).not.toContain(auth.token.slice(0, 18));
});

test('metrics are on a port of their own, and not on the public one', async () => {
  const { server, players } = await inMatch({ settings: { metricsPort: '0' } });
  await players[1].throwAt(0, 0);
  await players[1].send('end');
  await expect(server.join({ room: 'CCCCC' })).rejects.toThrow();
  const metrics = await (await fetch(`http://127.0.0.1:${server.running.metricsPort}/metrics`)).text();

  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'oscurilandia_rooms 1',
      'oscurilandia_connections 2',
      'oscurilandia_rooms_created_total 1',
      'oscurilandia_commands_total{outcome="ok"} 2',
      'oscurilandia_commands_total{outcome="not-host"} 1',
      'oscurilandia_connections_refused_total{reason="room-not-found"} 1',
    ]),
  );
  expect((await server.get('/metrics')).status).toBe(404);
});
