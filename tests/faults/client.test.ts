import type { EggsView } from '@oscurilandia/core/games/eggs';
import { expect, type TestContext, test } from 'vitest';
import { Relay } from '../support/relay.ts';
import { serving } from '../support/serving.ts';
import { INSTANT } from '../support/test-server.ts';
import { Ledger } from './support/barrage.ts';
import { expectAgreement, seatGuests } from './support/guest.ts';
import { until } from './support/nodes.ts';

const DEAF = { does: 'swallow', toward: 'client' } as const;

/** A host on a sound line, and a guest whose line can stop bringing anything back. */
async function onShakyLine(context: TestContext) {
  const { server, clock } = await serving();
  const line = await Relay.start(context, server);
  const room = await server.createRoom({ ...INSTANT, size: 30 });
  const [host, guest] = await seatGuests<EggsView>(context, room, [server.url, line.url]);
  await host.connection.send({ type: 'start' });
  await clock.advance(3000);
  const agree = () => expectAgreement([host, guest], [server.url]);
  await agree();
  const mend = () => {
    line.cut();
    line.mend();
  };
  return { clock, line, mend, host, guest, ledger: new Ledger(guest), agree };
}

test('a hundred throws whose answers are lost count once each', async (context) => {
  const { line, mend, host, ledger, agree } = await onShakyLine(context);
  line.fail(DEAF);
  const throws = Array.from({ length: 100 }, (_, egg) => ledger.throwAt(Math.floor(egg / 30), egg % 30));
  await until(() => expect(host.state.view.tallies.p2.thrown).toBeGreaterThan(0));
  mend();

  await Promise.all(throws);
  await agree();
  expect([ledger.landed, host.state.view.tallies.p2.thrown]).toEqual([100, 100]);
});

test('of the eggs thrown offline, a stale one is never sent and a fresh one misses the next board', async (context) => {
  const { clock, line, mend, host, guest, ledger, agree } = await onShakyLine(context);
  line.fail(DEAF);
  guest.connection.reconnect();
  const fresh = ledger.throwAt(0, 0);
  expect(await ledger.throwAt(1, 1, 50)).toEqual({ ok: false, error: 'expired' });
  for (const type of ['end', 'start']) await host.connection.send({ type });
  await clock.advance(3000);
  mend();

  expect(await fresh).toEqual({ ok: false, error: 'stale-deal' });
  await agree();
  expect(guest.state.view.splats).toEqual([]);
});

test('a device that wakes on a dead line takes a new one', async (context) => {
  const { line, host, guest, agree } = await onShakyLine(context);
  line.fail(DEAF);
  await new Ledger(host).throwAt(3, 4);
  guest.connection.wake();
  await until(() => expect(guest.doubts).toBe(1));
  line.mend();
  guest.connection.wake();

  await agree();
  expect(guest.state.view.board[3][4]).toBe('H');
});

test('closing a connection ends the wait for its commands', async (context) => {
  const { line, guest, ledger } = await onShakyLine(context);
  line.fail(DEAF);
  const throws = Array.from({ length: 33 }, () => ledger.throwAt(0, 0));
  guest.connection.close();
  expect((await Promise.all(throws)).slice(-2)).toMatchObject([{ error: 'unanswered' }, { error: 'expired' }]);
});
