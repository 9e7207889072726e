import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { isAmong } from '../../../game.ts';
import { Random } from '../../../random.ts';
import { karel } from '../game.ts';
import { at, race } from '../testing/races.ts';
import { progressOf } from './marks.ts';

const WIN = 'move(4); pickRock()';
const NEXT = { type: 'nextStage' };
const MINUTE = 60_000;

function lesson(stages = [1, 4], ids = ['ana', 'ben']) {
  const played = race({ stages }, ids);
  played.match.teaching.teacher = 'teacher';
  const next = (player, now = 0) => played.match.play(player, NEXT, at(now));
  return { ...played, next, row: (place = 0) => played.match.view('teacher').pupils[place] };
}

describe('a pupil', () => {
  test('goes on alone after a win, and no further than the last stage', () => {
    const { match, run, next } = lesson([1, { map: '>o', name: ' Yard ' }]);
    expect(next('ana')).toEqual({ ok: false, error: 'not-cleared' });
    run('ana', WIN);
    next('ana');
    expect(match.view('ana')).toMatchObject({ stage: null, mapName: 'Yard', status: 'playing', board: ['.o'] });
    expect(match.view('ben').stage).toBe(1);
    run('ana', 'pickRock()');
    expect(next('ana')).toEqual({ ok: false, error: 'last-stage' });
  });

  test('clears a stage with no rocks by going on', () => {
    const { next, row } = lesson([0, 0]);
    expect([next('ana').ok, next('ana').ok, next('ana').ok]).toEqual([true, true, false]);
    expect(row().marks.map(({ cleared }) => cleared)).toEqual([true, true]);
  });

  test('does not end the lesson by being the last to finish, or to leave', () => {
    const { match, run } = lesson([1], ['ana']);
    run('ana', WIN);
    match.leave('ana', at(0));
    expect(match.isOver()).toBe(false);
  });
});

describe('the teacher', () => {
  test.each([
    ['move(', { kind: 'syntax', line: 1 }],
    [' // nothing', { code: 'nothing-to-run' }],
    ['move(2)', { code: 'rocks-left', rocks: 1 }],
    ['move()\npickRock()\nmove(9)', { code: 'no-rock', line: 2 }],
    ['pickRock()\nwhile (noRockInBag()) {}', { code: 'too-many-steps', line: 2 }],
  ])('is told what is wrong with %j', (source, mistake) => {
    const { run, tryOut, row } = lesson();
    run('ana', source);
    tryOut('ben', source, 0);
    for (const place of [0, 1]) expect(row(place)).toMatchObject({ attempts: 1, source, lastMistake: mistake });
  });

  test('sees a pupil not started, trying, stuck and done', () => {
    const { tryOut, row } = lesson();
    const seen = [progressOf(row())];
    for (const source of ['move()', 'move()', 'move(', WIN]) {
      tryOut('ana', source, 99);
      seen.push(progressOf(row()));
    }
    expect(seen).toEqual(['not-started', 'trying', 'trying', 'stuck', 'done']);
  });

  test('sees a pupil stuck who fails once and then tries nothing for minutes', () => {
    const { match, row } = lesson();
    match.play('ana', { type: 'run', source: 'move()' }, at(MINUTE));
    expect([3, 4].map((minutes) => progressOf(row(), 0, minutes * MINUTE))).toEqual(['trying', 'stuck']);
  });

  test('counts a program that is watched step by step once, and hears of it only as it starts and wins', () => {
    const { tryOut, row } = lesson();
    const told = [0, 2, 1, 4, 5].map((steps) =>
      tryOut('ana', WIN, steps).notices.some(({ to }) => isAmong(to, 'teacher')),
    );
    expect(told).toEqual([true, false, false, false, true]);
    expect(row().attempts).toBe(1);
  });

  test('is no row of the class, even while playing', () => {
    const { match, run } = lesson([1], ['teacher', 'ana']);
    run('teacher', WIN);
    expect(match.view('teacher').pupils.map(({ player }) => player)).toEqual(['ana']);
    expect(match.view(null).lesson.tally).toEqual({ pupils: 1, cleared: [0] });
  });

  test('keeps the row of a pupil who worked and left', () => {
    const { match, run } = lesson();
    run('ana', WIN);
    for (const player of ['ana', 'ben']) match.leave(player, at(0));
    expect(match.teaching.sheet().pupils).toMatchObject([{ player: 'ana', source: WIN }]);
  });

  test('is given time spent working: not before coming, away, in a long silence or after a win', () => {
    const { match, run, next, row } = lesson([1, 4], []);
    match.join('ana', at(30 * MINUTE), null);
    match.attend('ana', false, at(31 * MINUTE));
    match.attend('ana', true, at(90 * MINUTE));
    run('ana', WIN, 91 * MINUTE);
    run('ana', 'turnLeft()', 93 * MINUTE);
    next('ana', 95 * MINUTE);
    run('ana', 'move()', 200 * MINUTE);
    expect(row().marks.map(({ timeMs }) => timeMs / MINUTE)).toEqual([2, 5]);
  });
});

test('whatever is played, patched and restored views are the true ones, and no pupil is told of another', () => {
  const random = new Random('lesson');
  const sources = [WIN, 'pickRock()', 'move(', 'f() { move() } f()', 'f()', '', 'move();'.repeat(700)];
  for (let round = 0; round < 20; round++) {
    const { match, restore } = lesson([1, 0, '>o', '>Oo'], ['ana', 'ben', 'teacher']);
    const views = new Map([null, 'ana', 'teacher'].map((viewer) => [viewer, match.view(viewer)]));
    for (let now = 0; now < 60; now++) {
      const source = random.pick(sources);
      const moves = [
        NEXT,
        { type: 'reset' },
        { type: 'run', source },
        { type: 'try', source, steps: random.between(0, 7) },
      ];
      const { notices = [], redraw } = match.play(random.pick(['ana', 'ben', 'teacher']), random.pick(moves), at(now));
      for (const [viewer, view] of views) {
        const events = notices.filter(({ to }) => isAmong(to, viewer)).map(({ event }) => event);
        views.set(viewer, redraw === viewer ? match.view(viewer) : events.reduce(karel.patch, view));
        expect(views.get(viewer)).toEqual(match.view(viewer));
        if (viewer !== 'teacher') expect(JSON.stringify([events, views.get(viewer)])).not.toContain('"ben"');
      }
    }
    expect(restore().view('teacher')).toEqual(match.view('teacher'));
  }
});

test.each([
  [[], 'at least one stage'],
  [[1, 12], 'There is no stage 12'],
  [['>.\n?.'], 'unknown symbol, "?", at row 1, column 0'],
  [Array(21).fill(1), 'at most 20 stages'],
  ['1,2', 'must be a list'],
])('the stages %j are refused with the cause', (stages, cause) => {
  expect(() => v.parse(karel.options, { stages })).toThrow(cause);
});
