import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { drop, inLobby, startMatch } from './support/party.ts';

const WIN = 'move(4); pickRock() // by heart';
const HOUR = 3_600_000;

async function inLesson({ people = 3, teacherPlays = false } = {}) {
  const party = await inLobby({ game: 'karel', options: { stages: [1, 4] }, people });
  await party.players[0].send('pick', { plays: teacherPlays });
  await startMatch(party);
  return party;
}

test.each([false, true])('only the teacher’s tabs hear of a program (teacher plays: %s)', async (teacherPlays) => {
  const { server, clock, room, players } = await inLesson({ teacherPlays });
  const [teacher, ana, beto] = players;
  const secondTab = await server.join(teacher.auth);
  const projector = await server.join({ room: teacher.state.watchKey, token: teacher.auth.token });
  expect(await ana.play('run', { source: 'by heart(' })).toEqual({
    ok: false,
    error: 'bad-program',
    detail: expect.any(Object),
  });
  await ana.play('run', { source: WIN });
  await ana.play('nextStage');
  await teacher.send('end');
  await clock.advance(1000);

  for (const tab of [teacher, secondTab]) {
    expect((await tab.sync()).view.pupils).toMatchObject([
      { player: ana.id, stage: 4, source: WIN, marks: [{ attempts: 2, cleared: true }, { attempts: 0 }] },
      { player: beto.id, stage: 1, attempts: 0, lastMistake: null, source: '' },
    ]);
    expect(JSON.stringify(tab.updates)).toContain('by heart(');
  }
  expect((await projector.sync()).view.lesson.tally).toEqual({ pupils: 2, cleared: [1, 0] });
  await teacher.send('configure', { game: 'eggs' });
  for (const other of [beto, projector])
    expect(JSON.stringify([await other.sync(), other.heard])).not.toContain('by heart');
  for (const route of ['matches', 'results.csv']) {
    const response = await server.get(`/api/rooms/${room}/${route}`);
    expect(response.status).toBe(200);
    expect(await response.text()).not.toContain('by heart');
  }
  expect((await teacher.sync()).sheet.body.pupils[0].source).toBe(WIN);
  expect((await ana.sync()).sheet).toBeUndefined();
});

test('the sheet that a lesson leaves names a pupil who has gone, but by their real name only to their own teacher', async () => {
  const sheetOf = async (isHandedOn) => {
    const { server, room, players } = await inLesson({ people: 2 });
    const gone = await server.join({ room, name: 'Loud Quail', realName: 'Sofía Vergara' });
    await gone.play('run', { source: WIN });
    await gone.send('leave');
    if (isHandedOn) await players[0].send('makeHost', { player: players[1].id });
    const host = players[isHandedOn ? 1 : 0];
    for (const command of ['end', 'lobby']) await host.send(command);
    return (await host.sync()).sheet.people.find(({ id }) => id === gone.id);
  };
  expect(await sheetOf(false)).toMatchObject({ name: 'Loud Quail', realName: 'Sofía Vergara' });
  expect(await sheetOf(true)).toEqual({ id: expect.any(String), name: 'Loud Quail' });
});

test('homework is set with nobody there, and done over a week, through restarts, on two computers', async () => {
  const { server, clock, room, players } = await inLesson({ people: 1 });
  const later = async (hours) => {
    await server.stop();
    clock.jump(hours * HOUR);
    await server.start();
  };
  await later(12);
  const atSchool = await server.join({ room, name: 'Ana' });
  await clock.advance(20_000);
  await atSchool.play('run', { source: WIN });
  await atSchool.play('nextStage');
  const { claim } = await atSchool.send('handover');
  await later(6 * 24);

  const atHome = await server.join({ room, token: randomUUID(), claim });
  expect(atHome.state).toMatchObject({ you: atSchool.id, view: { stage: 4 } });
  await clock.advance(90_000);
  expect(await atHome.send('end')).toMatchObject({ error: 'not-host' });
  await atHome.play('run', { source: 'repeat (8) { pickRock(); move() }' });
  await later(12);

  const teacher = await server.join(players[0].auth);
  expect(teacher.state.view.pupils[0].marks).toEqual([
    { attempts: 1, timeMs: 20_000, cleared: true },
    { attempts: 1, timeMs: 90_000, cleared: true },
  ]);
});

test('a lesson that has ended waits for its teacher too', async () => {
  const { clock, players } = await inLesson();
  await players[0].send('end');
  await drop(players[0], players[1]);
  await clock.advance(2 * HOUR);
  expect(await players[1].send('lobby')).toMatchObject({ error: 'not-host' });
});

test('a pupil who inherits the role reads no programs, and gives it back; one who is handed it does', async () => {
  const { server, players } = await inLesson();
  const [teacher, ana, beto] = players;
  await teacher.send('leave');
  const inherited = await ana.sync();
  expect([inherited.host, inherited.view.pupils]).toEqual([ana.id, undefined]);
  const back = await server.join(teacher.auth);
  expect(await back.sync()).toMatchObject({ host: teacher.id, view: { pupils: { length: 2 } } });
  await back.send('makeHost', { player: beto.id });
  expect((await back.sync()).view.pupils).toBeUndefined();
  expect((await beto.sync()).view.pupils).toMatchObject([{ player: ana.id }]);
});

test('fifty pupils fit beside a teacher, who is sent one row for a run, while the other 49 are sent nothing', async () => {
  const { server, room, players } = await inLesson({ people: 1 });
  const [teacher] = players;
  const pupils = [];
  while (pupils.length < 50) pupils.push(await server.join({ room, name: `Pupil ${pupils.length}` }));
  await expect(server.join({ room })).rejects.toThrow('room-full');
  const [ana, ...others] = pupils;
  const settled = () => Promise.all([teacher, ...others].map(async (one) => (await one.sync()) && one.heard.splice(0)));
  await settled();
  await ana.play('run', { source: WIN });
  const [toTeacher, ...toOthers] = await settled();
  expect(toTeacher).toMatchObject([['update', [expect.any(Number), [{ type: 'marked', pupil: { player: ana.id } }]]]]);
  expect(toOthers.flat()).toEqual([]);
});
