import { type KarelView, karel } from '@oscurilandia/core/games/karel';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Pilot } from './pilot.ts';
import { hasWinAhead } from './playback.ts';

/** A pilot joined to the real rules by a line that delivers only when told to. */
function race(stage: number) {
  const moment = { now: 0 };
  const match = karel.start({ players: [{ id: 1 }, { id: 2 }], options: v.parse(karel.options, { stage }) }, moment);
  const view = (): KarelView => match.view(1);
  const onTheWay = [];
  const pilot = new Pilot(view(), (command) => new Promise((answer) => onTheWay.push({ command, answer })));
  const deliver = async ({ isRefused = false } = {}) => {
    const { command, answer } = onTheWay.shift();
    answer(isRefused || match.play(1, command, moment));
    await Promise.resolve();
    pilot.follow(view());
  };
  const playOut = () => {
    let ticks = 0;
    for (; pilot.playback.value.isPlaying; ticks++) pilot.advance();
    return ticks;
  };
  return { pilot, view, onTheWay, deliver, playOut, elsewhere: (command) => match.play(1, command, moment) };
}

test('commands given faster than the server answers build on one another, and never jump back', async () => {
  const { pilot, view, deliver } = race(1);
  for (const line of ['go() { move() }', 'go()', 'move()', 'move()']) pilot.run(line, 'line');
  pilot.advance();
  for (let answers = 0; answers < 4; answers++) {
    await deliver();
    expect(pilot.world.value.robot.column).toBe(3);
  }
  expect(view()).toMatchObject(pilot.world.value);
  expect(pilot.journal.value.trail.size).toBe(3);
});

test('a run that the server refuses is taken back', async () => {
  const { pilot, deliver, playOut } = race(1);
  pilot.run('move(4); pickRock()', 'editor');
  playOut();
  await deliver({ isRefused: true });
  expect(pilot.world.value).toMatchObject({ status: 'playing', robot: { column: 0 } });
  expect(pilot.journal.value.entries).toEqual([]);
});

test('a move from another tab is followed', () => {
  const { pilot, view, elsewhere } = race(1);
  elsewhere({ type: 'run', source: 'move(2)' });
  pilot.follow(view());
  expect(pilot.world.value.robot.column).toBe(2);
});

test('a program with a mistake is not sent', () => {
  const { pilot, onTheWay } = race(1);
  expect(pilot.run('move(', 'editor')).toMatchObject({ error: 'bad-program' });
  expect(onTheWay).toEqual([]);
});

test('stepping back takes back the trail and what was printed', () => {
  const { pilot, playOut } = race(1);
  pilot.run('move(2)\nrepeat (3) { pickRock() }', 'editor');
  playOut();
  expect(pilot.journal.value.entries.at(-1)).toMatchObject({ output: { code: 'no-rock' }, line: 2, times: 3 });
  pilot.seek(1);
  expect(pilot.journal.value.entries).toEqual([{ kind: 'program' }]);
  expect(pilot.journal.value.trail.size).toBe(1);
});

test('a command given during a paused run acts on the end of that run, and the log says so', async () => {
  const { pilot, view, deliver } = race(1);
  pilot.run('move(4)', 'editor', false);
  pilot.run('pickRock()', 'line');
  await deliver();
  await deliver();
  expect(view().status).toBe('won');
  expect(pilot.journal.value.entries.map(({ kind }) => kind)).toEqual(['program', 'skipped', 'command', 'won']);
});

test.each([
  ['while (noRockInBag()) { turnLeft() }', 'too-many-steps', 1],
  ['again() { again() } again()', 'too-many-calls', 1],
  ['move(4); pickRock(); while (noRockPresent()) {}', 'too-many-steps', 5],
])('%s shows its message without being watched to the end', (source, code, ticks) => {
  const { pilot, playOut } = race(1);
  pilot.run(source, 'editor');
  expect(playOut()).toBe(ticks);
  expect(hasWinAhead(pilot.playback.value)).toBe(false);
  expect(pilot.journal.value.entries.at(-1)).toMatchObject({ output: { code } });
});
