import { Random } from '@oscurilandia/core';
import type { EggsView } from '@oscurilandia/core/games/eggs';
import { describe, expect, type TestContext, test } from 'vitest';
import { systemClock } from '../../apps/server/src/clock.ts';
import { type Fault, Relay } from '../support/relay.ts';
import { INSTANT, TestServer } from '../support/test-server.ts';
import { Ledger } from './support/barrage.ts';
import { Guest } from './support/guest.ts';
import { meanwhile, pass, useVirtualTime } from './support/virtual-time.ts';

const FIRST_SEED = Number(process.env.SEED ?? 1);
const SEEDS = Array.from({ length: import.meta.env.MODE === 'long' ? 12 : 1 }, (_, index) => FIRST_SEED + index);

const FAULTS: Fault[] = [
  { does: 'refuse' },
  { does: 'half-open' },
  ...(['stall', 'delay', 'swallow'] as const).flatMap((does) =>
    ([undefined, 'server', 'client'] as const).map((toward) => ({ does, toward, ms: 4000 })),
  ),
];
const WAYS = [
  { way: 'a WebSocket', backWithinMs: 5000, isFiltered: false },
  { way: 'polling, behind a filter', backWithinMs: 10_000, isFiltered: true },
];
/** The writes of a handshake: the request, its answer, the session, the credentials, the welcome and the state. */
const HANDSHAKE_STEPS = 6;
/** By then the server has found every dead line. */
const LINGERING_MS = 35_000;

/** A host on a sound line in a running match, and another line to the same server. */
async function runningMatch(context: TestContext, seed: string, isFiltered = false) {
  useVirtualTime(context, seed);
  const server = await new TestServer({ clock: systemClock }).start();
  context.onTestFinished(() => meanwhile(server.dispose()));
  const filter = await Relay.start(context, server);
  if (isFiltered) filter.fail({ does: 'swallow', upgradesOnly: true });
  const line = await Relay.start(context, filter);
  const room = await server.createRoom({ ...INSTANT, roundSeconds: 0, size: 30 });
  const host = await meanwhile(server.join<EggsView>({ room }));
  await meanwhile(host.send('start'));
  await pass(3000);
  const arrive = () => new Guest<EggsView>(context, line.url, room, 'Beto');
  const truth = () => meanwhile(host.sync());

  async function expectPlaying(guest: Guest<EggsView>): Promise<void> {
    expect(guest.connection.status).toEqual({ is: 'online' });
    const { now } = await truth();
    expect(Math.abs(guest.connection.clock.now() - now)).toBeLessThan(150);
    expect(await meanwhile(new Ledger(guest).throwAt(9, 9, 200))).toMatchObject({ ok: true });
  }
  return { server, line, room, host, arrive, truth, expectPlaying };
}

describe.each(SEEDS.flatMap((seed) => WAYS.map((way) => ({ seed, ...way }))))('by $way (seed $seed)', (run) => {
  const cases = FAULTS.map((fault) => {
    const name = `${fault.does}${fault.toward ? ` toward the ${fault.toward}` : ''}`;
    return [name, fault, `${run.seed} ${run.way} ${name}`] as const;
  });

  test.for(cases)(
    '%s in mid-match is owned up to in 3 s, and play is back in time',
    async ([, fault, seed], context) => {
      const random = new Random(seed);
      const { line, arrive, truth, expectPlaying } = await runningMatch(context, seed, run.isFiltered);
      const guest = arrive();
      await pass(random.between(3000, 6000));
      await expectPlaying(guest);

      line.fail(fault);
      const egg = new Ledger(guest).throwAt(0, 0);
      await pass(3000);
      expect(guest.doubts).toBeGreaterThan(0);
      await pass(random.between(0, 20_000));
      line.mend();
      await pass(run.backWithinMs);

      await expectPlaying(guest);
      expect(await meanwhile(egg)).toMatchObject({ ok: true });
      expect((await truth()).view.tallies.p2.thrown).toBe(3);
    },
  );

  test.for(cases)(
    '%s at a step of the handshake gives one seat in time, and no ghost',
    async ([, fault, seed], context) => {
      const random = new Random(seed);
      const { line, arrive, truth, expectPlaying } = await runningMatch(context, seed, run.isFiltered);
      // Each poll is a request and its answer.
      line.fail({ ...fault, after: random.between(0, run.isFiltered ? 3 : HANDSHAKE_STEPS) });
      const guest = arrive();
      await pass(random.between(500, 30_000));
      line.mend();
      await pass(run.backWithinMs);
      await expectPlaying(guest);

      guest.connection.close();
      await pass(LINGERING_MS);
      expect((await truth()).players.map(({ connected }) => connected)).toEqual([true, false]);
    },
  );
});

test.for([1, 2, 3, 4, 5, 6])(
  'lines that keep breaking after %i writes, unknown to the server, do not use up the seat’s tabs',
  async (after, context) => {
    const { line, arrive, expectPlaying } = await runningMatch(context, `tabs ${after}`, true);
    line.fail({ does: 'refuse', after });
    const guest = arrive();
    await pass(20_000);
    line.mend();
    await pass(5000);
    await expectPlaying(guest);
  },
);

test('a clock that was set by a late start recovers with the line, and stands while it is in doubt', async (context) => {
  const { line, host, arrive, expectPlaying } = await runningMatch(context, 'late start');
  const guest = arrive();
  await meanwhile(host.send('end'));
  await pass(1000);
  line.fail({ does: 'delay', toward: 'client', ms: 4000 });
  await meanwhile(host.send('start'));
  await pass(4100);
  line.mend();
  await pass(2000);
  await expectPlaying(guest);

  line.fail({ does: 'stall' });
  await pass(3000);
  const shown = guest.connection.clock.now();
  await pass(5000);
  expect(guest.connection.clock.now()).toBe(shown);
});

test('a line that is slow but sound is neither doubted nor replaced', async (context) => {
  const { line, arrive } = await runningMatch(context, 'slow');
  line.fail({ does: 'delay', ms: 400 });
  const guest = arrive();
  await pass(60_000);
  expect([guest.connection.status, guest.doubts]).toEqual([{ is: 'online' }, 0]);
});

test('commands take effect in the order given, through a change of line', async (context) => {
  const { line, arrive, truth } = await runningMatch(context, 'order');
  const { connection } = arrive();
  await pass(1000);
  line.fail({ does: 'swallow', toward: 'server' });
  const rename = (name: string) => connection.send({ type: 'rename', name } as { type: string });
  const answers = [rename('First')];
  await pass(3000);
  answers.push(rename('Second'), connection.send({ type: 'resume' }), rename('Last'));
  line.mend();

  expect(await meanwhile(Promise.all(answers))).toMatchObject([true, true, false, true].map((ok) => ({ ok })));
  expect((await truth()).players[1].name).toBe('Last');
});

test('a handshake that is told to slow down tries again until it is let in', async (context) => {
  const { server, arrive } = await runningMatch(context, 'limited');
  const guess = () => meanwhile(server.join({ room: 'CCCCCC' }).catch(({ message }) => message));
  for (let guesses = 0; guesses < 1000 && (await guess()) !== 'rate-limited'; guesses++);
  const guest = arrive();
  await pass(10_000);
  expect(guest.connection.status).toEqual({ is: 'connecting' });
  await pass(55_000);
  expect(guest.connection.status).toEqual({ is: 'online' });
});
