import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worldsThrough } from './deeds.ts';
import { at, race } from './testing/races.ts';

const endOf = ({ from, moves }, start) =>
  worldsThrough(moves.map(([, deeds]) => deeds).join(''), from, start).at(-1) ?? from;

test('a replay, and a live board that follows the deeds, end where the robot did', () => {
  const sources = [
    'move()',
    'pickRock(); move(); putRock()',
    'turnLeft(); move(2)',
    'repeat (777) { turnLeft() } move()',
  ];
  const source = fc.constantFrom(...sources);
  const commands = fc.oneof(
    fc.record({ type: fc.constant('run'), source }),
    fc.record({ type: fc.constant('try'), source, steps: fc.constantFrom(0, 1, 2, 3, 9999) }),
    fc.constant({ type: 'reset' }),
  );
  fc.assert(
    fc.property(fc.array(commands, { maxLength: 25, size: 'max' }), (script) => {
      const { match } = race({ map: '>oO.\n.O.#\n..#o', liveBoards: true });
      const worldNow = () => match.view(null).racers[0].world;
      const start = worldNow();
      for (const command of script) {
        const before = worldNow();
        const deeds = match.play('ana', command, at(1)).notices?.[0].event.deeds;
        if (deeds !== undefined) expect(worldsThrough(deeds, before, start).at(-1) ?? before).toEqual(worldNow());
      }
      match.end(at(2));
      expect(endOf(match.takeReplays()[0].racers[0], start)).toEqual(worldNow());
    }),
  );
});

test('a replay stays small however much is run, keeps one who left, and is handed over once', () => {
  const { match, run, restore } = race();
  for (let count = 0; count < 500; count++) run('ana', count % 50 ? 'turnLeft()' : 'repeat (4001) { turnLeft() }');
  match.leave('ben', at(0));
  match.end(at(0));
  const [replay] = match.takeReplays();
  expect(JSON.stringify(replay).length).toBeLessThan(3000);
  expect(replay.racers.map(({ player }) => player)).toEqual(['ana', 'ben']);
  expect(endOf(replay.racers[0], replay.start).robot).toEqual(match.view('ana').robot);
  expect([match.takeReplays(), restore().takeReplays()]).toEqual([[], []]);
});
