import { catalog } from '@oscurilandia/core/catalog';
import { roomCommandSchema } from '@oscurilandia/core/room';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inLobby, inMatch } from './support/party.ts';

const WARNING_LEVEL = 40;
const ROOM_COMMANDS = roomCommandSchema.options.flatMap(({ entries: { type } }) => type.options ?? [type.literal]);
const MOVES = ['throw', 'move', 'attack', 'heal', 'equip', 'give', 'endTurn', 'run', 'reset'];
const FIELDS = `row column from to turn unit target slot source player name game options level locked keep count plays
  team loadout reaction`.split(/\s+/);
const OPTIONS = 'rounds size seed stage map maxRounds army side __proto__ constructor toString'.split(' ');

const awkward = fc.constantFrom('p1', 'p2', 'eggs', 'karel', '__proto__', '\ud800', -1, 0, 1, 2, 1e308, 0.5, true);
const anyValue = fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary' }));
const withFields = (names, values) => fc.dictionary(fc.constantFrom(...names), values, { noNullPrototype: true });
const nearMiss = fc.oneof(anyValue, withFields([...OPTIONS, 'row', 'column'], anyValue));
const complaintsOf = ({ logLines }) => logLines.filter((line) => JSON.parse(line).level >= WARNING_LEVEL);

test.each(catalog.map(({ id }) => id))(
  'any command in %s is answered, and a refused one changes nothing',
  async (game) => {
    const { server, players } = await inMatch({ game });
    const [ana, beto] = players;
    const types = [...MOVES, ...ROOM_COMMANDS].filter((type) => !['leave', 'remove', 'makeHost'].includes(type));
    let before = await beto.sync();

    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...types), withFields(FIELDS, nearMiss), async (type, fields) => {
        const answer = await ana.play(type, fields);
        const after = await beto.sync();
        if (!answer.ok) expect(after).toEqual(before);
        expect(answer.ok || /^(?!internal-error|unavailable|rate-limited)[a-z-]+$/.test(answer.error)).toBe(true);
        before = after;
      }),
      { numRuns: 100 },
    );
    expect(complaintsOf(server)).toEqual([]);
  },
);

test('any event with any arguments, from a player or a spectator, disturbs nobody', async () => {
  const { server, room, players } = await inMatch();
  const [ana, beto] = players;
  const senders = [beto, await server.join({ room, watch: true })];
  const before = await ana.until(({ spectators }) => spectators === 1);
  const events = fc.constantFrom('command', 'sync', 'probe', 'state', 'update', 'error', 'message', '__proto__');

  await fc.assert(
    fc.asyncProperty(
      fc.nat(1),
      events,
      fc.array(fc.oneof(anyValue, fc.uint8Array()), { maxLength: 3 }),
      fc.boolean(),
      async (who, event, values, acks) => {
        const { socket } = senders[who];
        if (acks && event === 'command') expect((await socket.emitWithAck(event, ...values)).ok).toBe(false);
        else socket.emit(event, ...values, ...(acks ? [() => {}] : []));
        expect((await senders[who].sync()).phase).toBe('playing');
      },
    ),
    { numRuns: 200 },
  );
  expect(await ana.sync()).toEqual(before);
  expect(complaintsOf(server)).toEqual([]);
});

test('any handshake is let in or refused with a code', async () => {
  const { server, room } = await inLobby({ people: 0, settings: { rateLimit: 'off' } });

  await fc.assert(
    fc.asyncProperty(withFields(['room', 'token', 'name', 'watch'], nearMiss), async (fields) => {
      const player = server.knock({ room, ...fields });
      const outcome = await player.admitted().then(
        () => 'in',
        ({ message }) => message,
      );
      player.socket.close();
      expect(['in', 'bad-handshake', 'bad-name', 'room-not-found']).toContain(outcome);
    }),
    { numRuns: 60 },
  );
  expect(complaintsOf(server)).toEqual([]);
});

test('any request to any route is answered, or refused as the fault of the sender', async () => {
  const { server, room } = await inLobby({ people: 0, settings: { rateLimit: 'off' } });
  const piece = fc.oneof(fc.constantFrom(room, '1', '%', '%00', '..%2f..', '%E0%A4%A'), fc.webSegment());
  const routes = ['/*', '/r/*', '/w/*', '/assets/*', '/healthz?*', '/api/rooms/*/matches', '/api/rooms/*/results.csv'];
  const route = fc.constantFrom(
    ...routes,
    `/api/rooms/${room}/matches/*/race`,
    `/api/rooms/${room}/matches/1/replays/*`,
  );
  const header = fc.constantFrom('origin', 'content-type', 'content-encoding', 'accept-encoding', 'range');
  const headers = fc.dictionary(header, fc.oneof(fc.string(), fc.constantFrom('gzip', 'text/plain; charset=x')));
  const newRoom = fc.record({ game: fc.constantFrom(...catalog.map(({ id }) => id)), options: nearMiss });
  async function expectAnswer(response) {
    const body = await response.text();
    expect(response.status).toBeLessThan(500);
    if (response.status < 400) return;
    expect(JSON.parse(body)).toEqual({ error: expect.any(String), message: expect.any(String) });
    expect(body).not.toContain(process.cwd());
  }

  await fc.assert(
    fc.asyncProperty(route, piece, fc.oneof(nearMiss, newRoom), headers, async (path, text, body, headers) => {
      await expectAnswer(
        await server.get(
          path.replace('*', () => text),
          headers,
        ),
      );
      await expectAnswer(await server.post('/api/rooms', body, text.length % 3 === 0 ? headers : {}));
    }),
    { numRuns: 80 },
  );
  expect(complaintsOf(server)).toEqual([]);
});
