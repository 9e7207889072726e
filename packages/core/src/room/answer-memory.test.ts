import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyMemory, recallAnswer, rememberAnswer } from './answer-memory.ts';

const id = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '"', '\\', '\ud800'), minLength: 1, maxLength: 5 });
const answer = fc.constantFrom(
  { ok: true },
  { ok: true, points: 0 },
  { ok: true, points: 3 },
  { ok: false, error: 'x' },
);

test('it recalls the answers to exactly the last 64 ids, whatever characters they hold', () => {
  const commands = fc.uniqueArray(fc.tuple(id, answer), { selector: ([id]) => id, minLength: 60, maxLength: 100 });
  fc.assert(
    fc.property(commands, (sent) => {
      const memory = emptyMemory();
      for (const [id, answer] of sent) rememberAnswer(memory, id, answer);
      const stored = JSON.parse(JSON.stringify(memory));
      expect(sent.map(([id]) => recallAnswer(stored, id))).toEqual(
        sent.map(([, answer], index) => (index < sent.length - 64 ? undefined : answer)),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('every id of a rush is recalled after an outage of any length, and let go once the seat has calmed down', () => {
  let memory = emptyMemory();
  const ids = Array.from({ length: 1000 }, (_, count) => `rush${count}`);
  for (const [count, id] of ids.entries()) rememberAnswer(memory, id, { ok: true, points: count, output: [] }, count);
  memory = JSON.parse(JSON.stringify(memory));
  rememberAnswer(memory, 'back', { ok: true }, 3_600_000);

  expect(ids.map((id) => recallAnswer(memory, id).points)).toEqual([...ids.keys()]);
  expect(recallAnswer(memory, 'rush0')).toEqual({ ok: true, points: 0 });
  for (let second = 1; second < 200; second++)
    rememberAnswer(memory, `calm${second}`, { ok: true }, 3_600_000 + second * 1000);
  expect(JSON.stringify(memory).match(/rush|calm/g)).toHaveLength(64);
});
