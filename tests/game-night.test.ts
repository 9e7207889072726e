import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { lanHostnames } from '../apps/server/src/addresses.ts';
import { SqliteStore } from '../apps/server/src/store/sqlite.ts';
import { stillHeld } from './support/garbage.ts';
import { COUNTDOWN_MS, column, drop, inLobby, inMatch, pointsOf, startMatch } from './support/party.ts';
import { serving } from './support/serving.ts';
import { INSTANT } from './support/test-server.ts';

// For row 14, this machine has a Wi-Fi address, and a server set to every interface still binds loopback alone.
vi.mock('node:os', async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    docker0: [{ family: 'IPv4', internal: false, address: '172.17.0.1' }],
    eth0: [{ family: 'IPv4', internal: false, address: '169.254.3.4' }],
    wlan0: [
      { family: 'IPv6', internal: false, address: 'fe80::1' },
      { family: 'IPv4', internal: false, address: '192.168.1.20' },
    ],
  }),
}));
vi.mock('../apps/server/src/http/listen.ts', async (original) => {
  const { listen } = await original();
  return { listen: (server, port, _host, settings) => listen(server, port, '127.0.0.1', settings) };
});

const eventually = (read) => expect.poll(read, { interval: 10, timeout: 10_000 });

test('a reload in the lobby, mid-round or at the results gives the same seat and score', async () => {
  const party = await inLobby();
  const { server, players } = party;
  const [ana, { id }] = players;
  async function reload() {
    await drop(players[1], ana);
    players[1] = await server.join(players[1].auth);
    return players[1].state;
  }
  const seated = (score) => ({ you: id, players: [{}, { id, name: 'Beto', score, connected: true }] });

  expect(await reload()).toMatchObject({ phase: 'lobby', ...seated(0) });
  await startMatch(party);
  await players[1].throwAt(1, 2);
  expect(await reload()).toMatchObject({ phase: 'playing', ...seated(3) });
  expect(await players[1].throwAt(2, 2)).toEqual({ ok: true, points: 3 });
  await ana.send('end');
  expect(await reload()).toMatchObject({ phase: 'finished', ...seated(6) });
});

test('the first attempt gets in while the old socket is dead but not closed', async () => {
  const { server, players } = await inMatch();
  const [ana, beto] = players;
  const deadLine = beto.socket.io.engine.transport.ws;
  deadLine.pause();
  const back = await server.join(beto.auth);

  expect([back.id, server.running.load().connections]).toEqual([beto.id, 3]);
  expect(await back.throwAt(0, 0)).toEqual({ ok: true, points: 1 });
  deadLine.terminate();
  await eventually(() => server.running.load().connections).toBe(2);
  expect(column(await ana.sync(), 'connected')).toEqual([true, true]);
});

test('two tabs share one seat and one reload, and closing one leaves the player online', async () => {
  const { server, players } = await inMatch({ options: { reloadMs: 1500 } });
  const [ana, firstTab] = players;
  const secondTab = await server.join(firstTab.auth);
  await firstTab.throwAt(6, 6);

  expect(await secondTab.throwAt(0, 0)).toMatchObject({ error: 'reloading' });
  expect(secondTab.updates.at(-1)[1]).toEqual([[firstTab.id, 6, 6]]);
  firstTab.socket.close();
  await eventually(() => server.running.load().connections).toBe(2);
  expect(column(await ana.sync(), 'connected')).toEqual([true, true]);
  await drop(secondTab, ana);
});

describe('when the host drops', () => {
  test('the room plays on, and after 60 s the longest-seated person present is host', async () => {
    const { server, clock, players } = await inMatch({ people: 4 });
    const [ana, beto, caro] = players;
    await drop(beto, caro);
    await drop(ana, caro);
    await clock.advance(59_999);
    expect(await caro.throwAt(0, 0)).toMatchObject({ ok: true });
    expect(await caro.send('end')).toMatchObject({ error: 'not-host' });

    await clock.advance(1);
    for (const type of ['end', 'addBot', 'start']) expect(await caro.send(type)).toMatchObject({ ok: true });
    expect((await server.join(ana.auth)).state.host).toBe(caro.id);
  });

  test('a host who is back within the minute keeps the role, and one who leaves passes it at once', async () => {
    const { server, clock, players } = await inLobby();
    const [ana, beto] = players;
    await drop(ana, beto);
    await clock.advance(59_000);
    const back = await server.join(ana.auth);
    await clock.advance(120_000);
    expect((await beto.sync()).host).toBe(ana.id);

    expect(await back.send('leave')).toEqual({ ok: true });
    expect(await beto.sync()).toMatchObject({ host: beto.id, players: { length: 1 } });
  });
});

test('another match and another game keep the link, the seats and the totals', async () => {
  const party = await inMatch();
  const [ana, beto] = party.players;
  await beto.throwAt(0, 0);
  await ana.send('end');
  await startMatch(party);
  expect(column(ana.state, 'score')).toEqual([0, 0]);
  await beto.throwAt(0, 0);
  await ana.send('end');
  await ana.send('configure', { game: 'simplewars' });
  await startMatch(party);
  await beto.play('resign');

  expect(await ana.sync()).toMatchObject({
    game: 'simplewars',
    deal: 3,
    matchesPlayed: 3,
    players: [
      { id: 'p1', total: 7 + 7 + 10, wins: 1 },
      { id: 'p2', total: 10 + 10 + 7, wins: 2 },
    ],
  });
});

test('people whose names are the same, or only look it, all get in and can be told apart', async () => {
  const { players } = await inLobby({ people: ['Ana', 'Ana', 'ana ', '\u0410na', 'A\u200bna', 'Bill', 'BiII'] });
  const state = await players[0].sync();

  expect(column(state, 'name')).toEqual(['Ana', 'Ana 2', 'ana 3', '\u0410na 4', 'Ana 5', 'Bill', 'BiII 2']);
  expect(new Set(column(state, 'look')).size).toBe(7);
});

test('an invisible name is refused, and any other is kept as text that reorders nothing', async () => {
  const names = ['👨‍👩‍👧‍👦', '小明', 'محمد', '<img src=x onerror=f()>'];
  const { server, room, players } = await inLobby({ people: [...names, '\u202eevil\u2066'] });

  expect(column(await players[0].sync(), 'name')).toEqual([...names, 'evil']);
  for (const name of ['', ' \t', '\u200b\u200d', '\u3164', '\u2800']) {
    await expect(server.join({ room, name })).rejects.toThrow('bad-name');
    expect(await players[0].send('rename', { name })).toEqual({ ok: false, error: 'bad-name' });
  }
});

describe('room codes', () => {
  test('a code joins in lower case, with spaces, or inside a pasted link', async () => {
    const { server, room } = await inLobby({ people: 0 });
    const spaced = ` ${room.slice(0, 3)} ${room.slice(3)}\n`;
    for (const typed of [room.toLowerCase(), spaced, `Come! ${server.url}/games/r/${room}/?from=chat`]) {
      expect((await server.join({ room: typed })).state.code).toBe(room);
    }
  });

  test('codes avoid look-alike characters', async () => {
    const { server } = await serving();
    for (let count = 0; count < 30; count++) expect(await server.createRoom()).toMatch(/^[^0O1IL5S8B2Z]{6}$/);
  });

  test.each([
    [{}, 30],
    [{ roomDays: '2' }, 2],
  ])('with %j, a room lasts %i days after its last use, and then its code is not found', async (settings, days) => {
    const { server, clock, room, players } = await inLobby({ people: 1, settings });
    const wait = async (hours) => {
      await eventually(() => server.running.load().rooms).toBe(0);
      clock.jump(hours * 3_600_000);
      await clock.advance(0);
    };
    players[0].socket.close();
    for (let visit = 0; visit < 2; visit++) {
      await wait(days * 24 - 1);
      (await server.join(players[0].auth)).socket.close();
    }
    await wait(days * 24 + 1);

    await expect(server.join(players[0].auth)).rejects.toThrow('room-not-found');
    expect(await (await server.get(`/api/rooms/${room}/matches`)).json()).toMatchObject({ error: 'room-not-found' });
  });
});

test('a link preview gets a title and a picture, and no seat', async () => {
  const { server, room } = await inLobby({ people: 0 });
  const page = await (await server.get(`/r/${room}`)).text();

  expect(page).toMatch(/<meta property="og:title" content="\w+/);
  expect(page).toContain(`<meta property="og:image" content="${server.url}/preview.png" />`);
  expect(server.running.load()).toEqual({ rooms: 0, connections: 0 });
  expect((await server.join({ room })).state).toMatchObject({ you: 'p1', host: 'p1' });
});

test('two classes of 31 join from one address, and all reconnect at once', async () => {
  const { server } = await serving();
  const rooms = [await server.createRoom(), await server.createRoom()];
  const pupils = Array.from({ length: 62 }, (_, at) => ({ room: rooms[at % 2], token: randomUUID(), name: `P${at}` }));
  // Each mistypes the code once, too.
  await Promise.all(pupils.map((auth) => expect(server.join({ ...auth, room: 'CCCCC' })).rejects.toThrow('not-found')));
  const first = await Promise.all(pupils.map((auth) => server.join(auth)));
  for (const { socket } of first) socket.close();
  const second = await Promise.all(pupils.map((auth) => server.join(auth)));

  expect(second.map(({ id }) => id)).toEqual(first.map(({ id }) => id));
  for (const pupil of second.slice(0, 2)) expect(column(await pupil.sync(), 'connected')).toEqual(Array(31).fill(true));
});

describe('under a path prefix', () => {
  const publicUrl = 'https://school.example/games/eggs';

  test.each([
    ['passes the prefix on', '/games/eggs', 'websocket'],
    ['strips the prefix', '', 'websocket'],
    ['drops WebSocket upgrades', '/games/eggs', 'polling'],
  ])('a whole round works behind a proxy that %s', async (_proxy, prefix, transport) => {
    const { server, clock } = await serving({ publicUrl });
    const options = { ...INSTANT, rounds: 1, roundSeconds: 5 };
    const { code, url } = await (await server.post(`${prefix}/api/rooms`, { options })).json();
    const ana = await server.join({ room: url }, { path: `${prefix}/socket.io`, transports: [transport] });
    await ana.send('start');
    await clock.advance(COUNTDOWN_MS);
    expect(await ana.throwAt(7, 7)).toMatchObject({ ok: true });
    await clock.advance(5000);

    expect(await ana.sync()).toMatchObject({ phase: 'finished' });
    expect(url).toBe(`${publicUrl}/r/${code}`);
  });

  test.each(['/', '/r/CODE', '/r/CODE/', '/w/KEY'])('the page at %s finds its files under the prefix', async (path) => {
    const { server } = await serving({ publicUrl });
    const page = await (await server.get(`/games/eggs${path}`)).text();

    expect(new URL(/<base href="(.*?)"/.exec(page)[1], publicUrl + path).href).toBe(`${publicUrl}/`);
    expect(page).toContain(`content="${publicUrl}/preview.png"`);
  });

  test('the prefix without its last slash leads to the page', async () => {
    const { server } = await serving({ publicUrl });
    expect((await server.get('/games/eggs')).headers.get('location')).toBe('/games/eggs/');
  });
});

test('a host on localhost gets an invite with the LAN address', async () => {
  const { server } = await serving({ host: undefined });
  const { code, url } = await (await server.post('/api/rooms', {})).json();

  expect(url).toBe(`http://192.168.1.20:${server.running.port}/r/${code}`);
  expect(await (await server.get('/')).text()).toContain('<meta name="lan-hostname" content="192.168.1.20" />');
  expect(lanHostnames(undefined)).toEqual(['192.168.1.20', '172.17.0.1']);
  expect(lanHostnames('127.0.0.1')).toEqual([]);
});

test("in the image, an invite never holds the container's own address", async () => {
  const [, lanInvites] = /^ENV .*LAN_INVITES=(\w+)/m.exec(readFileSync('Dockerfile', 'utf8'));
  const { server } = await serving({ host: undefined, lanInvites });

  expect((await (await server.post('/api/rooms', {})).json()).url).toMatch(server.url);
  expect(await (await server.get('/')).text()).not.toContain('lan-hostname');
});

test("thirty eggs that land together on a Kromi's last cell are all answered, and pay 13 in all", async () => {
  const { clock, players } = await inMatch({ people: 30, options: { flightMs: 400 } });
  const opening = [players[0].throwAt(1, 2), players[0].throwAt(2, 2)];
  await players[0].sync();
  await clock.advance(1000);
  const volley = Promise.all(players.map((player) => player.throwAt(3, 2)));
  await Promise.all(players.map((player) => player.sync()));
  await clock.advance(1000);
  const answers = await volley;

  expect([pointsOf(await Promise.all(opening)), pointsOf(answers)]).toEqual([6, 13]);
  const winner = players[answers.findIndex(({ points }) => points === 13)];
  expect(answers.filter(({ ok, beatenBy }) => ok && beatenBy === winner.id)).toHaveLength(29);
});

test('the watch link cannot take a seat, and never shows the code', async () => {
  const party = await inLobby();
  const { server, clock, room, players } = party;
  const { watchKey } = players[0].state;
  const screen = await server.join({ room: `${server.url}/w/${watchKey}`, token: players[0].auth.token, watch: false });
  await startMatch(party);
  expect(await screen.throwAt(0, 0)).toMatchObject({ error: 'not-seated' });
  await players[0].send('end');
  await clock.advance(200);

  const seen = [await screen.sync(), screen.heard];
  const routes = ['matches', 'results.csv', 'matches/1/race', 'matches/1/replays/1'];
  for (const path of [`/w/${watchKey}`, ...routes.map((route) => `/api/rooms/${watchKey}/${route}`)]) {
    const response = await server.get(path);
    expect(response.status).toBe(200);
    seen.push([...response.headers], await response.text());
  }
  expect(screen.state).toMatchObject({ you: null, code: null, phase: 'finished', players: { length: 2 } });
  expect(JSON.stringify(seen)).not.toContain(room);
});

test('someone removed stays out on a reload, others there play on, and the host can let them back', async () => {
  const { server, room, players } = await inMatch({ people: 3 });
  const [ana, beto, caro] = players;
  await beto.throwAt(1, 2);
  const dismissal = beto.next('dismissed');
  await ana.send('remove', { player: beto.id });

  expect(await dismissal).toBe('removed');
  await expect(server.join(beto.auth)).rejects.toThrow('removed');
  expect(await caro.throwAt(0, 0)).toMatchObject({ ok: true });
  expect((await server.join({ room, name: 'Dani' })).state.removed).toEqual([{ id: beto.id, name: 'Beto' }]);

  await ana.send('readmit', { player: beto.id });
  const back = await server.join(beto.auth);
  expect(back.state).toMatchObject({ you: beto.id, removed: [], players: [{}, { score: 3 }, {}, {}] });
  expect(await back.throwAt(2, 2)).toEqual({ ok: true, points: 3 });
});

test('a thousand abandoned rooms leave no room, timer or subscription behind', async () => {
  const { server, clock } = await serving({ rateLimit: 'off' });
  const timersBefore = clock.pendingTimers;
  const logs = [];
  const { follow } = SqliteStore.prototype;
  SqliteStore.prototype.follow = function (code, follower) {
    logs.push(new WeakRef(follower));
    return follow.call(this, code, follower);
  };
  onTestFinished(() => void Object.assign(SqliteStore.prototype, { follow }));

  async function abandon(number) {
    const room = await server.createRoom();
    if (number % 10 > 1) return;
    const ana = await server.join({ room });
    await Promise.all([ana.send('addBot'), ana.send('start')]);
    ana.socket.close();
    if (number % 10 === 1) await expect(server.join({ room, name: '' })).rejects.toThrow('bad-name');
  }
  for (let first = 0; first < 1000; first += 50) {
    await Promise.all(Array.from({ length: 50 }, (_, at) => abandon(first + at)));
  }
  await eventually(() => server.running.load()).toEqual({ rooms: 0, connections: 0 });

  expect(clock.pendingTimers).toBe(timersBefore);
  expect(logs.length).toBeGreaterThanOrEqual(200);
  await eventually(() => stillHeld(logs)).toBe(0);
});
