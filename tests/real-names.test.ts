import { expect, test } from 'vitest';
import { canBeRemoved } from '../apps/web/src/room/dialogs/removal.ts';
import { column, drop, inLobby, startMatch } from './support/party.ts';

const REAL = ['Ximena Quispe', 'Wenceslao Zúñiga'];
const HOUR_MS = 3_600_000;
const namesHeardBy = (player) => REAL.filter((name) => JSON.stringify(player.heard).includes(name));
const namesSeenBy = async (player) => column(await player.sync(), 'realName').filter(Boolean);

async function inClass() {
  const party = await inLobby({ people: ['Profe'] });
  const [teacher] = party.players;
  await teacher.send('house', { names: 'suggested', reactions: false });
  await teacher.send('keepHost', { keep: true });
  const pupils = [];
  for (const realName of REAL) pupils.push(await party.server.join({ room: party.room, realName: ` ${realName}\n` }));
  return { ...party, teacher, pupils };
}

test('a real name reaches the teacher and its owner, and no other client, route or log', async () => {
  const party = await inClass();
  const { server, room, clock, teacher, pupils } = party;
  const screen = await server.join({ room: teacher.state.watchKey, token: teacher.auth.token });
  await screen.send('screen');
  await startMatch(party);
  await pupils[0].throwAt(0, 0);
  await teacher.send('end');
  await clock.advance(1000);

  expect(await Promise.all([teacher, ...pupils, screen].map(namesSeenBy))).toEqual([REAL, [REAL[0]], [REAL[1]], []]);
  expect([teacher, ...pupils, screen].map(namesHeardBy)).toEqual([REAL, [REAL[0]], [REAL[1]], []]);
  const routes = ['matches', 'results.csv', 'matches/1/race', 'matches/1/replays/1'];
  const pages = await Promise.all(routes.map(async (path) => (await server.get(`/api/rooms/${room}/${path}`)).text()));
  expect(pages[0]).toContain(pupils[0].id);
  expect(namesHeardBy({ heard: [pages, server.logLines] })).toEqual([]);
});

test('a pupil who inherits the role gets no names by any means, and the teacher comes back to both', async () => {
  const { server, room, clock, teacher, pupils } = await inClass();
  const [heir, other] = pupils;
  await drop(teacher, heir);
  await clock.advance(HOUR_MS);
  await heir.until(({ host }) => host === heir.id);
  for (const reactions of [true, false]) await heir.send('house', { reactions });
  await server.join({ room, realName: 'Late Comer' });
  await heir.send('lock', { locked: true });

  for (const [type, player] of [
    ['handover', teacher.id],
    ['handover', other.id],
    ['realName', other.id],
    ['remove', teacher.id],
  ]) {
    expect(await heir.send(type, { player, name: 'X' })).toMatchObject({ error: 'not-host' });
  }
  expect(await heir.sync()).toMatchObject({ host: heir.id, teacher: teacher.id });
  expect([await namesSeenBy(heir), namesHeardBy(heir)]).toEqual([[REAL[0]], [REAL[0]]]);
  const back = await server.join(teacher.auth);
  expect([back.state.host, await namesSeenBy(back)]).toEqual([teacher.id, [...REAL, 'Late Comer']]);
});

test('someone whom the teacher makes host gets no names, and keeps the role when the teacher reloads', async () => {
  const { server, teacher, pupils } = await inClass();
  await teacher.send('makeHost', { player: pupils[0].id });
  const back = await server.join(teacher.auth);

  expect([back.state.host, await namesSeenBy(back), namesHeardBy(pupils[0])]).toEqual([pupils[0].id, [], [REAL[0]]]);
});

test('names follow the seats of pupil and teacher to other devices, and outlast a restart', async () => {
  const { server, room, teacher, pupils } = await inClass();
  const move = async (player) => server.join({ room, claim: (await player.send('handover')).claim });
  expect(await namesSeenBy(await move(pupils[1]))).toEqual([REAL[1]]);
  const { auth } = await move(teacher);
  await server.stop();
  await server.start();

  expect(await namesSeenBy(await server.join(auth))).toEqual(REAL);
});

test('a real name can be given later, mended by the teacher and taken away, and a bad one is refused unechoed', async () => {
  const { server, room, teacher, pupils } = await inClass();
  await pupils[0].send('realName', { name: ' ' });
  await teacher.send('realName', { player: pupils[1].id, name: 'María de los Ángeles Fernández de Córdoba' });

  expect(await namesSeenBy(teacher)).toEqual(['María de los Ángeles Fernández de Córdoba']);
  expect(await pupils[0].send('realName', { name: 'x'.repeat(61) })).toEqual({ ok: false, error: 'bad-name' });
  await expect(server.join({ room, realName: 'x'.repeat(61) })).rejects.toThrow('bad-name');
});

test('the page offers a stand-in host to remove only those whom the room lets them', async () => {
  const { clock, teacher, pupils } = await inClass();
  const [heir, other] = pupils;
  await drop(teacher, heir);
  await drop(other, heir);
  await clock.advance(HOUR_MS);
  const state = await heir.until(({ host }) => host === heir.id);
  const absent = state.players.filter(({ id }) => id !== heir.id);

  expect(absent.map((player) => canBeRemoved(player, state))).toEqual([false, true]);
  const answers = await Promise.all(absent.map(({ id }) => heir.send('remove', { player: id })));
  expect(answers.map(({ ok }) => ok)).toEqual([false, true]);
});
