import { expect, test } from 'vitest';
import { speak } from '../../language/catalogs.ts';
import { awards } from './honours.ts';

async function holdersOf(title: string, facts: object) {
  await speak('en');
  return awards({ facts }).find((award) => award.title === title)?.holders;
}

test('the tireless arm threw most, whatever else they won', async () => {
  const facts = { A: { thrown: 30, hits: 20, finished: 9 }, B: { thrown: 29, hits: 1 }, C: { thrown: 0, hits: 0 } };
  expect(await holdersOf('The tireless arm', facts)).toEqual(['A']);
  expect(await holdersOf('The sharp eye', facts)).toEqual(['A']);
});

test('nobody has the sharp eye while the table shows a better one', async () => {
  expect(await holdersOf('The sharp eye', { A: { thrown: 200, hits: 22 }, B: { thrown: 1, hits: 1 } })).toEqual([]);
});
