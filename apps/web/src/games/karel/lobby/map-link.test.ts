import { printMap, STAGES, startingWorld } from '@oscurilandia/core/games/karel';
import { expect, test } from 'vitest';
import { mapIn, queryFor } from './map-link.ts';

test.each(['', '"', ').', '&utm_source=chat'])('a link gives back its map and name, followed by %j', (ending) => {
  for (const options of [...STAGES.map((_, stage) => ({ stage })), { map: 'x^' }, { map: 'o<' }]) {
    const world = startingWorld(options);
    const query = new URLSearchParams(`${queryFor(printMap(world), '5º B & co')}${ending}`);
    expect(mapIn(query)).toEqual({ name: '5º B & co', parsed: { ok: true, world } });
  }
});

test.each(['', 'map=Egr-g', 'map=Ez'])('a damaged link, %j, is no map', (query) => {
  expect(mapIn(new URLSearchParams(query)).parsed.ok).toBe(false);
});
