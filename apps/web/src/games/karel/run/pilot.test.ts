import { type KarelView, karel } from '@oscurilandia/core/games/karel';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Pilot } from './pilot.ts';

/** A pilot joined to the real rules by a line that delivers only when told to. */
function race(stage: number, map: string | null = null, stages?: number[]) {
  const moment = { now: 0 };
  const match = karel.start(
    { players: [{ id: 1 }, { id: 2 }], options: v.parse(karel.options, { stage, map, stages }) },
    moment,
  );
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
  const settle = async () => {
    pilot.report();
    while (onTheWay.length > 0) await deliver();
  };
  return { pilot, view, onTheWay, deliver, settle, playOut, elsewhere: (command) => match.play(1, command, moment) };
}

test('commands given faster than the server answers build on one another, and never jump back', async () => {
  const { pilot, view, deliver } = race(1);
  for (const line of ['go() { move() }', 'go()', 'move()', 'move()']) pilot.runLine(line);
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
  pilot.runProgram('move(4); pickRock()', true);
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
  pilot.runProgram('move(', true);
  expect(pilot.journal.value.entries).toMatchObject([{ advice: { cause: 'unclosed-bracket' } }]);
  expect(onTheWay).toEqual([]);
});

test('in a lesson, a program with a mistake and an empty one both count for the teacher', async () => {
  const { pilot, view, settle } = race(1, null, [1]);
  for (const [source, kind] of [
    ['move(', 'syntax'],
    ['', 'empty'],
  ]) {
    pilot.runProgram(source, true);
    await settle();
    expect(view().lesson.own).toMatchObject({ source, lastMistake: { kind } });
  }
});

test('a run stops where it is when its program is edited', () => {
  const { pilot } = race(1);
  pilot.runProgram('move(4)\nputRock()', true);
  pilot.edit('move(4)\nputRock()');
  pilot.advance();
  expect(pilot.playback.value.isPlaying).toBe(true);
  pilot.edit('move(4)');
  expect(pilot.playback.value).toMatchObject({ isPlaying: false, position: 2 });
});

test('a call to a function that was renamed is a mistake, though the command line may still make it', async () => {
  const { pilot, settle, playOut } = race(1);
  pilot.runProgram('walk() { move() } walk()', true);
  playOut();
  await settle();
  pilot.runProgram('stroll() { move(2) } walk()', true);
  expect(pilot.journal.value.entries.at(-1)).toMatchObject({ kind: 'mistake', advice: { word: 'walk' } });
  expect(pilot.runLine('walk()')).toBe(true);
});

test('stepping back takes back the trail and what was printed', () => {
  const { pilot, playOut } = race(1);
  pilot.runProgram('move(2)\nrepeat (3) { pickRock() }', true);
  playOut();
  expect(pilot.journal.value.entries.at(-1)).toMatchObject({ output: { code: 'no-rock' }, line: 2, times: 3 });
  pilot.seek(1);
  expect(pilot.journal.value.entries).toEqual([{ kind: 'program' }]);
  expect(pilot.journal.value.trail.size).toBe(1);
});

test('stepping to an error, mending it and stepping again starts from the stage’s start', async () => {
  const { pilot, view, settle } = race(1, '>.O\n..o');
  pilot.runProgram('move()\npickRock()\nmove()', false);
  pilot.seek(2);
  await settle();
  pilot.runProgram('turnLeft()\nmove()', false);
  await settle();
  expect(view()).toMatchObject({ status: 'playing', robot: { column: 0, facing: 'north' } });
  expect(pilot.journal.value.entries).toEqual([{ kind: 'program' }]);
});

test('a command given during a paused run acts on the board as it is shown', async () => {
  const { pilot, view, settle } = race(1);
  pilot.runProgram('move(4); pickRock()', false);
  pilot.runLine('move()');
  await settle();
  expect(view()).toMatchObject({ status: 'playing', robot: { column: 2 } });
});

test.each(['runProgram', 'runLine'])('a win that %s has not shown yet is not won', async (start) => {
  const { pilot, view, settle } = race(1);
  pilot[start]('move(4); pickRock()', true);
  pilot.advance();
  await settle();
  pilot.reset();
  await settle();
  expect([view().status, pilot.world.value.status]).toEqual(['playing', 'playing']);
});

test('whatever is pressed, the server ends with the board on the screen, and only with a win that was shown', () => {
  const source = fc.constantFrom(
    'move()',
    'pickRock(); move(); putRock(); move(); pickRock()',
    'pickRock(); move(2)',
    'f(',
  );
  const presses = fc.oneof(
    fc.tuple(fc.constantFrom('runProgram', 'runLine'), source, fc.boolean()),
    fc.tuple(fc.constant('seek'), fc.nat(6)),
    fc.tuple(fc.constantFrom('advance', 'reset', 'report')),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(presses, { maxLength: 15, size: 'max' }), async (script) => {
      const { pilot, view, settle } = race(1, '>oOo');
      let hasShownWin = false;
      for (const [press, ...rest] of script) {
        if (press !== 'seek' || pilot.playback.value?.origin === 'editor') pilot[press](...rest);
        hasShownWin ||= pilot.world.value.status === 'won';
      }
      if (pilot.playback.value?.origin === 'line') pilot.seek(99);
      const { status, ...shown } = pilot.world.value;
      await settle();
      expect(view()).toMatchObject(shown);
      expect(view().status === 'won').toBe(hasShownWin || status === 'won');
    }),
  );
});

test.each([
  ['while (noRockInBag()) { turnLeft() }', 'too-many-steps', [0]],
  ['again() { again() } again()', 'too-many-calls', [0]],
  ['move(); move(); move(); move(); while (noRockInBag()) {}', 'too-many-steps', [1, 2, 3, 4]],
  ['move(4); pickRock(); while (noRockPresent()) {}', 'too-many-steps', [1, 2, 3, 4]],
])('%s is seen to start, and shows its message without being watched to the end', (source, code, columns) => {
  const { pilot } = race(1);
  pilot.runProgram(source, true);
  const seen = [];
  for (; pilot.playback.value.isPlaying; pilot.advance()) seen.push(pilot.world.value.robot.column);
  expect([...new Set(seen)]).toEqual(columns);
  expect(seen.length).toBeLessThan(20);
  expect(pilot.journal.value.entries.at(-1)).toMatchObject({ output: { code } });
});
