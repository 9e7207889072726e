import { randomUUID } from 'node:crypto';
import { Random } from '@oscurilandia/core';
import { catalog } from '@oscurilandia/core/catalog';
import { roomCommandSchema } from '@oscurilandia/core/room';
import { patchRoom } from '@oscurilandia/protocol';
import { expect, test } from 'vitest';
import { inLobby } from './support/party.ts';

const STEPS = 250;
const TYPES = roomCommandSchema.options.flatMap(({ entries: { type } }) => type.options ?? [type.literal]);
const roomPartOf = ({ view: _view, now: _now, ...room }) => room;

/** Follows the protocol's steps from the first state, and never takes a `sync` for its own. */
function patchedStateOf({ heard }) {
  return heard.reduce((state, [event, payload]) => {
    if (event !== 'update') return event === 'state' ? payload : state;
    return { ...patchRoom(state, payload[2] ?? {}), serial: payload[0] };
  }, undefined);
}

function anyFields(random, { players, removed }) {
  const flag = () => random.pick([true, false]);
  const small = () => random.pick([0, 1, 2]);
  const game = random.pick(catalog).id;
  return {
    ...(flag() && { player: random.pick([...players, ...removed]).id }),
    ...{ game, options: {}, loadout: {}, items: [{ game }, { game: 'eggs' }], item: small(), match: 1 + small() },
    ...{ name: random.pick(['Ana', 'Beto', 'Brave Hen', ' ']), names: random.pick(['any', 'suggested']) },
    ...{ locked: false, keep: flag(), plays: flag(), reactions: flag(), reaction: 'clap', level: 'easy' },
    ...{ count: random.pick([0, 2, 3]), team: small(), skin: small(), hair: 0, hairColour: 0, hat: 0 },
  };
}

test.each([1, 2, 3])(
  'a patched state equals sync after every command, from seed %i',
  { timeout: 120_000 },
  async (seed) => {
    const random = new Random(seed);
    const { server, room, clock, players } = await inLobby({ people: 3 });
    const watcher = await server.join({ room, watch: true });
    const accepted = new Set();
    for (let step = 0; step < STEPS; step++) {
      const state = await watcher.sync();
      const host = players.find(({ id }) => id === state.host);
      const sender = random.pick([host, host, ...players]);
      const type = TYPES[step % 2 ? (step >> 1) % TYPES.length : random.pick([...TYPES.keys()])];
      const answer = await sender.send(type, anyFields(random, state));
      if (answer.ok) accepted.add(type);
      await clock.advance(700);

      const seated = (await watcher.sync()).players.map(({ id }) => id);
      for (const [at, player] of players.entries()) {
        if (seated.includes(player.id)) continue;
        players[at] = await server.join({
          room,
          token: randomUUID(),
          realName: random.pick([undefined, `Pupil ${step}`]),
        });
      }
      for (const client of [...players, watcher]) {
        const synced = await client.sync();
        expect(roomPartOf(patchedStateOf(client)), `after ${type}, step ${step}`).toEqual(roomPartOf(synced));
      }
    }
    expect(accepted.size).toBeGreaterThan(TYPES.length * 0.7);
  },
);
