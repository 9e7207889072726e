import { expect, type TestContext, test } from 'vitest';
import { Relay } from '../../support/relay.ts';
import { Barrage } from './barrage.ts';
import type { Guest } from './guest.ts';
import { twoNodesOn, until } from './nodes.ts';

export const urlsOf = (places: { url: string }[]) => places.map(({ url }) => url);
export const connectedSeats = (guest: Guest) => guest.state.players.map(({ connected }) => connected);

/** The even seats are on the first node, until `failOver` leads their next lines to the second. */
export async function onTwoNodes(context: TestContext, storeUrl: string) {
  const nodes = await twoNodesOn(context, storeUrl);
  const relay = await Relay.start(context, nodes[0]);
  const barrage = await Barrage.start(context, [relay, nodes[1], relay, nodes[1]]);
  const failOver = () => {
    relay.target = nodes[1];
  };
  return { nodes, barrage, failOver };
}

/** What can befall one of two nodes. These leave the store alone, so they may share one. */
export function testNodeFaults(storeUrl: (context: TestContext) => Promise<string>) {
  test.concurrent('a node is frozen, its players move on, and it wakes without landing an egg twice', async (context) => {
    const { nodes, barrage, failOver } = await onTwoNodes(context, await storeUrl(context));
    const [mover, stayer] = barrage.ledgers;
    nodes[0].signal('SIGSTOP');
    failOver();
    await barrage.playsOn([stayer]);

    // So many that the room forgets the ids of the throws that the frozen node still holds.
    const goal = mover.landed + 80;
    await until(() => expect(mover.landed).toBeGreaterThan(goal));
    nodes[0].signal('SIGCONT');
    await until(async () => expect(await nodes[0].health()).toBe(200));
    await barrage.expectNothingLost(urlsOf(nodes));
    expect(stayer.guest.drops).toBe(0);
  });

  test.concurrent('a frozen node is taken for dead, and brings its players back when it wakes', async (context) => {
    const { nodes, barrage } = await onTwoNodes(context, await storeUrl(context));
    nodes[0].signal('SIGSTOP');
    await until(() => expect(connectedSeats(barrage.guests[1])).toEqual([false, true, false, true]));
    nodes[0].signal('SIGCONT');
    await barrage.expectNothingLost(urlsOf(nodes));
  });

  test.concurrent('one of two nodes is killed: the other plays on, sees who went, and takes them in', async (context) => {
    const { nodes, barrage, failOver } = await onTwoNodes(context, await storeUrl(context));
    await nodes[0].stop('SIGKILL');
    await barrage.playsOn([barrage.ledgers[1], barrage.ledgers[3]]);
    await until(() => expect(connectedSeats(barrage.guests[1])).toEqual([false, true, false, true]));
    failOver();
    await barrage.expectNothingLost([nodes[1].url]);
    expect(barrage.guests.map(({ drops }) => drops)).toEqual([1, 0, 1, 0]);
  });

  test.concurrent('two nodes are upgraded in turn', async (context) => {
    const { nodes, barrage } = await onTwoNodes(context, await storeUrl(context));
    for (const node of nodes) {
      expect(await node.stop('SIGTERM')).toBe(0);
      await node.start();
      await barrage.playsOn();
      expect(node.output).not.toMatch(/"level":[456]0(?!.*The store has appendonly no)/);
    }
    await barrage.expectNothingLost(urlsOf(nodes));
  });
}
