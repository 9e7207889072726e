import { expect, test } from 'vitest';
import { STAGES } from './stages.ts';
import { SOLUTIONS } from './testing/solutions.ts';
import { run } from './testing/worlds.ts';

test.each(STAGES.map(({ name }, number) => [number, name]).slice(1))(
  'stage %i, %s, is won cleanly at par',
  (number, name) => {
    expect(run(number, SOLUTIONS[name])).toMatchObject({
      world: { status: 'won' },
      output: [],
      length: STAGES[number].par,
    });
  },
);
