import { expect, test } from 'vitest';
import released from './fixtures/35e8bee/exports.json' with { type: 'json' };

test.each(Object.entries(released))('%s exports every value that a release did', async (entry, names) => {
  const today = await import(entry);
  expect(names.split(' ').filter((name) => today[name] === undefined)).toEqual([]);
});
