import { eggs } from '@oscurilandia/core/games/eggs';
import { expect, onTestFinished, test } from 'vitest';
import { eggsBy } from '../../packages/core/src/games/eggs/game.ts';
import { RULEBOOKS } from '../../packages/core/src/games/eggs/rulebook.ts';
import { CELLS } from '../support/party.ts';
import { serving } from '../support/serving.ts';
import { INSTANT, TestServer } from '../support/test-server.ts';

/** The whole of the edit that a release would make. */
function withTwoKromis(rulebooks) {
  const latest = rulebooks.at(-1);
  const plaza = { ...latest.places.plaza, fleet: { K: 2, C: 5, T: 10 } };
  return eggsBy([...rulebooks, { ...latest, places: { ...latest.places, plaza } }]);
}

async function clearPlaza(player, clock, cells = CELLS) {
  await clock.advance(3000);
  for (const { row, column } of cells) await player.throwAt(row, column);
  return player.sync();
}

test.each(RULEBOOKS.map((_, index) => index + 1))(
  'after a release with two Kromis, a stored match of version %i keeps its three to the end, and the next has two',
  async (version) => {
    const rulebooks = RULEBOOKS.slice(0, version);
    const { server: before, clock } = await serving({}, { catalog: [eggsBy(rulebooks)] });
    const first = await before.join({ room: await before.createRoom({ ...INSTANT, mode: 'clues', rounds: 2 }) });
    await first.send('start');
    const told = await clearPlaza(first, clock, CELLS.slice(0, 60));
    await before.stop();
    const after = new TestServer({ clock, catalog: [withTwoKromis(rulebooks)] }, { dataDir: before.dataDir });
    onTestFinished(() => after.dispose());
    const ana = await (await after.start()).join(first.auth);

    expect((await ana.sync()).view).toEqual(told.view);
    await clearPlaza(ana, clock, CELLS.slice(60));
    await ana.send('next');
    expect((await clearPlaza(ana, clock)).result).toMatchObject({ reason: 'finished', placings: [{ score: 2 * 122 }] });

    await ana.send('start');
    expect(await clearPlaza(ana, clock)).toMatchObject({ view: { fleet: { K: 2 } }, players: [{ score: 122 - 19 }] });
  },
);

test('a seed deals the plaza that it always has, whatever the fleet of the day', async () => {
  const wrecks = [];
  for (const game of [eggs, withTwoKromis(RULEBOOKS)]) {
    const { server, clock } = await serving({}, { catalog: [game] });
    const ana = await server.join({ room: await server.createRoom({ mode: 'puzzle', seed: 'x', flightMs: 0 }) });
    await ana.send('start');
    wrecks.push((await clearPlaza(ana, clock, CELLS.slice(0, 45))).view.survivors);
  }
  expect(wrecks[0].length).toBeGreaterThan(0);
  expect(wrecks[1]).toEqual(wrecks[0]);
});
