import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { eggs } from '@oscurilandia/core/games/eggs';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../apps/server/src/http/listen.ts';
import { boundUnreadAnswers } from '../apps/server/src/http/unread-answers.ts';
import { Limits } from '../apps/server/src/limits.ts';
import { readSettings } from '../apps/server/src/settings.ts';
import { Database, using } from '../apps/server/src/store/sqlite-database.ts';
import { DATABASE, FIXTURES, serverOn } from './compatibility/exchange.ts';
import { serving } from './support/serving.ts';

const MB = 1_000_000;
const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
const [SCHOOL, ELSEWHERE] = [from('203.0.113.9'), from('203.0.113.10')];

/** A server whose matches say that they hold this much. */
async function holding(unsavedBytes: () => number) {
  const start = (setup, moment) => Object.assign(eggs.start(setup, moment), { unsavedBytes });
  const { server } = await serving({ trustProxy: 'loopback' }, { catalog: [{ ...eggs, start }] });
  return server;
}

test('what matches hold beside their snapshots counts against the address that started them, until it leaves', async () => {
  const server = await holding(() => 50 * MB);
  const hosts = [];
  while (hosts.length < 3) hosts.push(await server.join({ room: await server.createRoom() }, SCHOOL));
  for (const host of hosts) expect(await host.send('start')).toEqual({ ok: true });
  const room = await server.createRoom();

  expect(await hosts[0].send('addBot', { level: 'easy' })).toEqual({ ok: false, error: 'rate-limited' });
  await expect(server.join({ room }, SCHOOL)).rejects.toThrow('rate-limited');
  await server.join({ room }, ELSEWHERE);
  hosts[2].socket.close();
  await expect.poll(() => hosts[0].send('addBot', { level: 'easy' })).toMatchObject({ ok: true });
});

test('a guest who swells a room is refused, and its host is not', async () => {
  let held = 0;
  const server = await holding(() => held);
  const room = await server.createRoom();
  const [host, guest] = [await server.join({ room }, SCHOOL), await server.join({ room }, ELSEWHERE)];
  await host.send('start');
  async function answerOnceWeighed() {
    for (let sent = 0; sent < 300; sent++) await guest.send('start');
    return guest.send('start');
  }

  expect(await answerOnceWeighed()).toEqual({ ok: false, error: 'not-host' });
  held = 200 * MB;
  expect(await answerOnceWeighed()).toEqual({ ok: false, error: 'rate-limited' });
  expect(await (await server.join(host.auth, SCHOOL)).send('remove', { player: guest.id })).toEqual({ ok: true });
});

test('a room that an earlier release let swell opens with its seats, and is stored small again', async () => {
  const folder = join(FIXTURES, 'format-2');
  const auth = JSON.parse(readFileSync(join(folder, 'recording.json'), 'utf8')).rooms['finished eggs'][0].step.join;
  const server = serverOn(folder);
  onTestFinished(() => server.dispose());
  const inStore = (use) => using(new Database(join(server.dataDir, DATABASE)), use);
  const snapshot = () =>
    inStore((file) => file.prepare('SELECT snapshot FROM rooms WHERE code = ?').get(auth.room).snapshot);
  const swollen = JSON.parse(snapshot());
  const ids = Array.from({ length: 20_000 }, (_, count) => JSON.stringify(`${count}`.padEnd(64, '\u0001')));
  const overflow = Object.fromEntries(ids.map((id) => [id, { ok: false, error: 'not-host' }]));
  swollen.seating.seats[1].spans = [{ at: 0, after: 0, overflow }];
  inStore((file) =>
    file.prepare('UPDATE rooms SET snapshot = ? WHERE code = ?').run(JSON.stringify(swollen), auth.room),
  );
  expect(snapshot().length).toBeGreaterThan(8 * MB);

  const host = await (await server.start()).join(auth);
  expect([host.id, await host.send('lobby')]).toEqual(['p1', { ok: true }]);
  await server.stop();
  expect(snapshot().length).toBeLessThan(1.4 * MB);
});

test('answers that are left unread count against their address until their lines close', async () => {
  const body = Buffer.alloc(50 * MB);
  const responses = [];
  const http = createServer((_request, response) => responses.push(response.end(body)));
  boundUnreadAnswers(http, new Limits(readSettings({})));
  const port = await listen(http, 0, '127.0.0.1', '');
  onTestFinished(() => http.close().closeAllConnections());
  const isKept = async () => {
    const index = responses.length;
    connect(port, '127.0.0.1')
      .on('error', () => {})
      .write('GET / HTTP/1.1\r\nHost: here\r\n\r\n');
    await expect.poll(() => responses.length).toBe(index + 1);
    return !responses[index].destroyed;
  };

  expect([await isKept(), await isKept(), await isKept()]).toEqual([true, true, false]);
  await new Promise((resolve) => responses[0].on('close', resolve).destroy());
  expect(await isKept()).toBe(true);
});
