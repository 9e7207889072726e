import { byScore, ranked } from '@oscurilandia/core';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { serving } from './support/serving.ts';

/** A move says whom to tell and whose view to redraw. Everyone but p1 has a spectator's view. */
async function whispering() {
  const viewsBuilt = [];
  const restore = (players) => ({
    play: (_player, { word, to, redraw }) => ({ ok: true, notices: word ? [{ event: word, to }] : [], redraw }),
    view: (viewer) => viewsBuilt.push(viewer) && { viewer },
    sameViewAs: (player) => (player === 'p1' ? player : null),
    deadline: () => undefined,
    standings: () =>
      ranked(
        players.map((player) => ({ player, score: 0 })),
        byScore,
      ),
    boardsDealt: () => 1,
    isOver: () => false,
    save: () => players,
  });
  const game = {
    id: 'whispers',
    seats: { min: 1, max: 3 },
    options: v.object({}),
    loadout: v.object({}),
    command: v.looseObject({ type: v.literal('say') }),
    start: ({ players }) => restore(players.map(({ id }) => id)),
    restore,
    patch: (view) => view,
  };
  const { server, clock } = await serving({}, { catalog: [game] });
  const room = await server.createRoom({}, game.id);
  const clients = {};
  for (const name of ['ana', 'beto', 'caro', 'benched']) clients[name] = await server.join({ room, name });
  clients.anaAgain = await server.join(clients.ana.auth);
  clients.spectator = await server.join({ room, watch: true });
  const settle = async () => {
    await clock.advance(100);
    await Promise.all(Object.values(clients).map((client) => client.sync()));
  };
  await clients.ana.send('start');
  await settle();
  for (const { updates } of Object.values(clients)) updates.length = 0;
  viewsBuilt.length = 0;
  const heard = (pick) =>
    Object.fromEntries(Object.entries(clients).map(([name, { updates }]) => [name, updates.map(pick)]));
  return { clients, say: (fields) => clients.ana.play('say', fields), settle, heard, viewsBuilt };
}

test('a notice reaches every tab of those it is for, and nobody else is sent anything', async () => {
  const { clients, say, settle, heard } = await whispering();
  await say({ word: 'secret', to: 'p1' });
  await say({ word: 'plaza', to: ['p1', 'p2', null] });
  await settle();
  await say({ word: 'all' });
  await settle();

  expect(heard(([, events]) => events.join())).toEqual({
    ana: ['secret', 'plaza', 'all'],
    anaAgain: ['secret', 'plaza', 'all'],
    beto: ['plaza', 'all'],
    caro: ['all'],
    benched: ['plaza', 'all'],
    spectator: ['plaza', 'all'],
  });
  for (const client of Object.values(clients)) {
    const serials = client.updates.map(([serial]) => serial);
    expect(serials).toEqual(serials.map((_, index) => client.state.serial + 1 + index));
    expect((await client.sync()).serial).toBe(serials.at(-1));
  }
});

test('only those whose view was redrawn are sent one', async () => {
  const { say, settle, heard } = await whispering();
  await say({ redraw: ['p1'] });
  await settle();
  const own = [{ view: { viewer: 'p1' } }];
  expect(heard(([, , changes]) => changes)).toEqual({
    ana: own,
    anaAgain: own,
    beto: [],
    caro: [],
    benched: [],
    spectator: [],
  });
});

test('a view that several share is built once', async () => {
  const { clients, say, viewsBuilt } = await whispering();
  await say({ redraw: true });
  expect(viewsBuilt).toEqual(['p1', null]);
  await clients.caro.sync();
  expect(clients.caro.updates).toEqual([[expect.any(Number), [], { view: { viewer: null } }]]);
});
