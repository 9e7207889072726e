import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BotMatch } from '../../bot-match.ts';
import { karel } from './game.ts';
import { STAGES } from './stages.ts';

test.each([...STAGES.keys()].slice(1))('bots win stage %i, the harder ones sooner', (stage) => {
  const match = new BotMatch(karel, ['easy', 'normal', 'hard'], 1, { stage }).run(1000);
  expect(match.isOver()).toBe(true);
  expect(match.standings().map(({ player }) => player)).toEqual(['p3', 'p2', 'p1']);
});

test.each(['>..', '>#o', '>Oo'])('a bot gives up on %s', (map) => {
  expect(new BotMatch(karel, ['hard'], 1, { map }).step()).toBeUndefined();
});

test('on any map a bot comes to a stop, with no failed command and no fall', () => {
  const row = fc.string({ unit: fc.constantFrom(...'...#oOOx'), minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
      const bots = new BotMatch(karel, ['hard'], 1, { map: `>${rows.join('\n').slice(1)}` });
      for (let step = bots.step(), moves = 0; step; step = bots.step(), moves++) {
        expect(step.played.answer).toEqual({ output: [] });
        expect(moves).toBeLessThan(500);
      }
    }),
  );
});
