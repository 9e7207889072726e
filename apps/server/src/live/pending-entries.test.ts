import { expect, test } from 'vitest';
import { PendingEntries } from './pending-entries.ts';

test('in a rush, seats take turns', () => {
  const log = [];
  const pending = new PendingEntries({ id: 'node', clock: { now: () => 0 } }, (entry, ticket) =>
    log.push({ ...entry, ticket }),
  );
  for (let id = 0; id < 900; id++) pending.add({ seat: 'p1', id }, () => {});
  pending.add({ seat: 'p2', id: 0 }, () => {});
  const ahead = log.length;

  for (const { ticket } of log) {
    pending.take(ticket);
    pending.release();
  }

  expect(log).toHaveLength(901);
  expect(log.slice(ahead, ahead + 3).map(({ seat }) => seat)).toEqual(['p1', 'p2', 'p1']);
});
