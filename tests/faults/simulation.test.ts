import { Random } from '@oscurilandia/core';
import type { EggsView } from '@oscurilandia/core/games/eggs';
import { expect, test, vi } from 'vitest';
import { systemClock } from '../../apps/server/src/clock.ts';
import { startRedis } from '../support/redis.ts';
import { Relay } from '../support/relay.ts';
import { type Scope, withScope } from '../support/scope.ts';
import { TestServer } from '../support/test-server.ts';
import { BadLine } from './support/bad-line.ts';
import { Ledger, PATIENT_MS } from './support/barrage.ts';
import { expectAgreement, seatGuests } from './support/guest.ts';
import { until } from './support/nodes.ts';
import { meanwhile, pass, useVirtualTime } from './support/virtual-time.ts';

const FIRST_SEED = Number(process.env.SEED ?? 122);
const { seeds, steps } = import.meta.env.MODE === 'long' ? { seeds: 12, steps: 3000 } : { seeds: 2, steps: 400 };
const GUESTS = 4;
/** More than a room remembers of a seat's ids. */
const BURST = 80;
const MISHAPS = new Set(['delay', 'repeat', 'loss', 'deafness']);

vi.setConfig({ maxConcurrency: 4, testTimeout: 300_000 });

const SEEDS = Array.from({ length: seeds }, (_, index) => FIRST_SEED + index);

const dealer = vi.hoisted(() => ({ seedsDrawn: 0 }));
vi.mock('../../apps/server/src/randomness.ts', async (original) => ({
  ...(await original<object>()),
  freshSeed: () => `${dealer.seedsDrawn++}`.padEnd(32, 'f'),
}));

async function startServers(context: Scope, count: number): Promise<TestServer[]> {
  const settings = count > 1 ? { redisUrl: (await startRedis(context)).url } : {};
  const servers = Array.from({ length: count }, () => new TestServer({ clock: systemClock }, settings));
  for (const server of servers) context.onTestFinished(() => meanwhile(server.dispose()));
  return Promise.all(servers.map((server) => server.start()));
}

/** Checks that each answer counted once and that all agree, and returns what every guest was answered. */
async function simulate(context: Scope, run: { seed: number; nodes: number }) {
  const random = new Random(run.seed);
  const servers = await startServers(context, run.nodes);
  const lines = Array.from({ length: GUESTS }, (_, seat) => new BadLine(new Random(`${run.seed}/${seat}`)));
  const relays = await Promise.all(lines.map((line) => Relay.start(context, random.pick(servers), line.meddle)));
  const flightMs = run.seed % 2 === 0 ? 0 : 60;
  const room = await servers[0].createRoom({ rounds: 100, roundSeconds: 0, reloadMs: 0, flightMs });
  const guests = await seatGuests<EggsView>(
    context,
    room,
    relays.map(({ url }) => url),
  );
  const ledgers = guests.map((guest) => new Ledger(guest));
  const [host] = guests;
  await meanwhile(host.connection.send({ type: 'start' }));
  await until(() => expect(host.connection.clock.now()).toBeGreaterThan(host.state.view.opensAt));

  const throws: Promise<unknown>[] = [];
  const throwOne = (ledger: Ledger, freshForMs = PATIENT_MS) =>
    throws.push(ledger.throwAt(random.between(0, 14), random.between(0, 14), freshForMs));
  for (const line of lines) line.isStormy = true;
  const struck = () => new Set(lines.flatMap(({ mishaps }) => [...mishaps]));
  // A short storm may miss the rarest mishap, and then goes on.
  for (let step = 0; step < (struck().size < MISHAPS.size ? 10 * steps : steps); step++) {
    const seat = random.between(0, GUESTS - 1);
    const [ledger, relay, roll] = [ledgers[seat], relays[seat], random.between(1, 200)];
    if (roll <= 3) {
      relay.target = random.pick(servers);
      relay.cut();
    } else if (roll <= 5) ledger.guest.reload();
    else if (roll <= 7) ledger.guest.connection.reconnect();
    else if (roll <= 10) ledger.guest.connection.wake();
    else if (roll <= 11) for (let egg = 0; egg < BURST; egg++) throwOne(ledger);
    else if (roll <= 20) throwOne(ledger, 100);
    else throwOne(ledger);
    await pass(random.between(0, 12));
  }
  await meanwhile(Promise.all(throws));

  for (const line of lines) line.isStormy = false;
  // A lost update is noticed when another follows it, as one does when the spectator of this check comes in.
  await expectAgreement(
    guests,
    servers.map(({ url }) => url),
  );
  for (const ledger of ledgers) ledger.expectCountedOnce();
  expect(ledgers.map(({ landed }) => landed)).not.toContain(0);
  expect(struck()).toEqual(MISHAPS);
  expect(servers.flatMap(({ logLines }) => logLines).join()).not.toMatch(/"level":[56]0/);
  return ledgers.map(({ answers }) => answers);
}

test.for(SEEDS)('on one node, each answer counts once and all agree, the same way twice (seed %i)', async (seed) => {
  const run = () =>
    withScope((scope) => {
      useVirtualTime(scope, seed);
      dealer.seedsDrawn = 0;
      return simulate(scope, { seed, nodes: 1 });
    });
  expect(await run()).toEqual(await run());
});

// Redis keeps real time, so here a seed fixes what the guests do and each line's luck, but not the order of delivery.
test.concurrent.for(SEEDS)('on two nodes, each answer counts once and all agree (seed %i)', async (seed, context) => {
  await simulate(context, { seed, nodes: 2 });
});
