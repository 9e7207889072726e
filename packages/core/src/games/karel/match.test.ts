import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { karel } from './game.ts';
import { at, race } from './testing/races.ts';

const WIN = 'move(4); pickRock()';
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe('options', () => {
  test('the default is stage 1, and a map wins over a stage', () => {
    expect(race().match.view('ana')).toMatchObject({ stage: 1, status: 'playing', bag: 0, endsAt: null });
    expect(race({ stage: 2, map: 'o<' }).match.view('ana')).toMatchObject({ stage: null, robot: { facing: 'west' } });
  });

  test.each([
    [{ stage: 99 }, 'There is no stage 99'],
    [{ stage: 1.5 }, 'There is no stage 1.5'],
    [{ stage: 'maze' }, 'There is no stage "maze"'],
    [{ map: '>.\n.?' }, 'unknown symbol, "?", at row 1, column 1'],
  ])('%j is refused with its cause', (options, message) => {
    expect(() => v.parse(karel.options, options)).toThrow(message);
  });
});

describe('a player', () => {
  test('has their own world, and gets the output as the answer', () => {
    const { match, run } = race();
    expect(run('ana', 'move(4); noRockPresent()').answer).toEqual({ output: [false] });
    expect(['ana', 'ben', null].map((viewer) => match.view(viewer).robot.column)).toEqual([4, 0, 0]);
  });

  test.each([
    ['f() {} move(); jump()', { code: 'unknown-name', line: 1, column: 16 }],
    ['move();'.repeat(4500), { code: 'too-long' }],
  ])('runs nothing of a program with a mistake (%#)', (source, detail) => {
    const { match } = race();
    const before = throughJson(match.save());
    const played = match.play('ana', v.parse(karel.command, { type: 'run', source }), at(0));
    expect(played).toMatchObject({ ok: false, error: 'bad-program', detail });
    expect(match.save()).toEqual(before);
  });

  test('resets after a fall, and keeps their functions', () => {
    const { match, run, reset } = race({ map: '>oOo' });
    run('ana', 'go() { pickRock(); move() } go(); move()');
    expect(match.view('ana').status).toBe('trapped');
    expect(run('ana', 'turnLeft()')).toEqual({ ok: false, error: 'trapped' });
    reset('ana');
    expect(match.view('ana')).toMatchObject({ status: 'playing', bag: 0, racers: [{ rocksLeft: 2 }, {}] });
    expect(run('ana', 'go()').ok).toBe(true);
    expect(run('ben', 'go()').ok).toBe(false);
  });

  test('keeps a win through a reset and a second win, and moves on once the match is over', () => {
    const { match, run, reset } = race({}, ['ana']);
    expect(run('ana', WIN, 5).redraw).toBe(true);
    const { racers } = match.view(null);
    reset('ana');
    expect(match.view('ana')).toMatchObject({ status: 'won', robot: { column: 0 }, over: true });
    expect(run('ana', `${WIN}; move()`, 9).redraw).toBe(false);
    expect(match.view('ana')).toMatchObject({ robot: { column: 5 }, racers });
  });
});

describe('the race', () => {
  test('winners rank by time, and the rest by rocks', () => {
    const { match, run } = race({ map: '>oo' }, ['ana', 'ben', 'cat', 'dan']);
    run('ben', 'pickRock()', 1);
    run('dan', 'pickRock(); move(); pickRock()', 2);
    run('cat', 'pickRock(); move(); pickRock()', 3);
    expect(match.isOver()).toBe(false);
    expect(match.standings()).toEqual([
      { player: 'dan', score: 2, rank: 1 },
      { player: 'cat', score: 2, rank: 2 },
      { player: 'ben', score: 1, rank: 3 },
      { player: 'ana', score: 0, rank: 4 },
    ]);
  });

  test('the clock ends it, and nobody wins afterwards', () => {
    const { match, run } = race({ clockSeconds: 60 });
    expect(match.deadline()).toBe(60_000);
    match.expire(at(60_000));
    expect(match.deadline()).toBeUndefined();
    expect(run('ana', WIN, 60_001)).toEqual({ ok: false, error: 'round-over' });
  });

  test('it ends when the last one still trying leaves', () => {
    const { match, run } = race();
    run('ana', WIN);
    match.leave('ben', at(0));
    expect(match.isOver()).toBe(true);
  });

  test('a latecomer starts afresh, and someone let back in carries on', () => {
    const { match, run } = race();
    run('ana', 'move(2)');
    match.leave('ana', at(0));
    match.join('cat', at(0));
    expect(match.standings().map(({ player }) => player)).toEqual(['ben', 'cat', 'ana']);
    match.join('ana', at(0));
    expect(['ana', 'cat'].map((player) => match.view(player).robot.column)).toEqual([2, 0]);
  });

  test.each([false, true])('others never get source, and get boards only if liveBoards is on (%s)', (liveBoards) => {
    const { match, run } = race({ liveBoards });
    const { notices } = run('ana', `secret() { ${WIN} } secret()`);
    for (const seen of [match.view('ben'), match.view(null), notices.filter(({ to }) => to !== 'ana')]) {
      expect(JSON.stringify(seen)).not.toContain('secret');
      expect(JSON.stringify(seen).includes('"column":4')).toBe(liveBoards);
    }
  });
});

describe('trying a program', () => {
  test('runs the steps that were shown and no more, from the start, even out of a trap', () => {
    const { match, run, tryOut } = race({ map: '>.O\n..o' });
    run('ana', 'move(2)');
    expect(tryOut('ana', 'move(2)', 1).ok).toBe(true);
    expect(match.view('ana')).toMatchObject({ status: 'playing', robot: { column: 1 } });
  });

  test('wins only with the step that wins', () => {
    const { match, tryOut } = race({}, ['ana']);
    expect([4, 5].map((steps) => tryOut('ana', WIN, steps) && match.isOver())).toEqual([false, true]);
  });

  test('never lowers the score, which only a reset does', () => {
    const { match, run, tryOut, reset } = race({ map: '>ooo' });
    const scoreAfter = (played) => played.ok && match.standings().find(({ player }) => player === 'ana').score;
    expect(scoreAfter(tryOut('ana', 'pickRock(); move(); pickRock()', 3))).toBe(2);
    expect(scoreAfter(tryOut('ana', 'turnLeft()', 1))).toBe(2);
    expect(scoreAfter(run('ana', 'turnLeft()'))).toBe(2);
    expect(scoreAfter(reset('ana'))).toBe(0);
  });

  test('without live boards, tells and redraws nobody else', () => {
    const { notices, redraw } = race().tryOut('ana', 'f() { move() } f()', 2);
    expect([notices.map(({ to }) => to), redraw]).toEqual([['ana', 'ana'], false]);
  });
});

describe('the results', () => {
  test.each([
    ['cleared', true, {}, ['ana'], 'move(4); pickRock()', 'end'],
    ['given-up', false, { map: '>oo' }, ['ana'], 'pickRock()', 'end'],
    ['out-of-time', false, { map: '>oo' }, ['ana'], 'pickRock()', 'expire'],
    ['out-of-time', true, { map: '>oo' }, ['ana', 'ben'], 'pickRock()', 'expire'],
    ['host-ended', false, {}, ['ana', 'ben'], 'move()', 'end'],
    ['practice', false, { stage: 0 }, ['ana', 'ben'], 'move()', 'end'],
  ])('say %s, and count: %s (%#)', (reason, counts, options, ids, source, stop) => {
    const { match, run } = race(options, ids);
    run('ana', source, 1500);
    match[stop](at(2000));
    const ana = { timeMs: reason === 'cleared' ? 1500 : null };
    expect(match.ending()).toMatchObject({ reason, counts, facts: { players: { ana } } });
  });

  test('show the last attempt of someone who fell in and reset', () => {
    const { match, run, reset } = race({ map: '>Oo' });
    run('ana', 'move()');
    reset('ana');
    reset('ana');
    match.end(at(0));
    expect(match.view(null).racers[0].program.source).toBe('move()');
  });

  test('show what was run since the last reset, with the functions it borrowed', () => {
    const { match, run, reset } = race();
    run('ana', 'hop() { move(2) } unused() {} turnLeft()');
    reset('ana');
    for (const source of ['hop()', 'hop()\r\npickRock()\r\n', 'turnLeft()']) run('ana', source);
    match.end(at(0));
    expect(match.view('ben').racers[0].program).toEqual({
      source: 'hop() { move(2) }\nhop()\nhop()\npickRock()',
      cut: false,
      steps: 7,
      length: 4,
    });
  });

  test('keep the last whole lines of a long record', () => {
    const { match, run } = race();
    for (let count = 0; count < 1000; count++) run('ana', 'turnLeft()');
    match.end(at(0));
    const source = Array(727).fill('turnLeft()').join('\n');
    expect(match.view(null).racers[0].program).toEqual({ source, cut: true, steps: 1000, length: 1000 });
  });
});

test('whatever happens, patched views and a restored match agree with the match', () => {
  const viewers = ['ana', 'ben', 'cat', null];
  const sources = [
    'move()',
    'pickRock()',
    'putRock()',
    'f() { move() }',
    'F() { pickRock(); move(); putRock() }',
    'f()',
  ];
  const acts = fc.tuple(fc.constantFrom('ana', 'ben', 'cat'), fc.constantFrom('join', 'leave', 'reset', ...sources));
  fc.assert(
    fc.property(fc.boolean(), fc.array(acts, { maxLength: 40, size: 'max' }), (liveBoards, script) => {
      const { restore, match, run, reset } = race({ map: '>ooO\n....', liveBoards });
      let views = viewers.map((viewer) => match.view(viewer));
      for (const [player, act] of script) {
        const wasOver = match.isOver();
        const notices =
          act in match ? match[act](player, at(0)) : (act === 'reset' ? reset(player) : run(player, act)).notices;
        const fresh = viewers.map((viewer) => match.view(viewer));
        const patched = viewers.map((viewer, index) =>
          (notices ?? [])
            .filter(({ to }) => to === undefined || to === viewer)
            .reduce((view, { event }) => karel.patch(view, throughJson(event)), views[index]),
        );
        views = match.isOver() === wasOver ? patched : fresh;
        expect(views).toEqual(fresh);
        expect(restore().standings()).toEqual(match.standings());
      }
      const restored = restore();
      expect(viewers.map((viewer) => restored.view(viewer))).toEqual(views);
    }),
  );
});
