import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalog } from '../catalog.ts';
import { Random } from '../random.ts';
import { Effects } from './effects.ts';
import { rebuild } from './rebuild.ts';
import { Room } from './room.ts';
import { viewOfRoom } from './room-view.ts';
import { TestRoom } from './testing/test-room.ts';

const RUNS = { numRuns: 25 };
const seat = fc.constantFrom('p1', 'p2', 'p3', 'p4', 'p5');
const node = fc.constantFrom('here', 'there');
const name = fc.constantFrom('Ana', 'ana', 'Beto', 'Caro', ' ');
const flag = fc.boolean();
const fields = fc.record({
  player: fc.option(seat, { nil: 'p2' }),
  game: fc.constantFrom(...catalog.map(({ id }) => id)),
  locked: flag,
  keep: flag,
  plays: flag,
  count: fc.constantFrom(0, 2, 3),
  team: fc.nat(2),
  reaction: fc.constant('clap'),
  match: fc.integer({ min: 1, max: 3 }),
  names: fc.constantFrom('any', 'suggested'),
  name,
});
const type = fc.constantFrom(
  ...[
    'start',
    'start',
    'start',
    'configure',
    'configure',
    'end',
    'next',
    'pause',
    'resume',
    'resume',
    'lobby',
    'addBot',
  ],
  ...['discard', 'newNight', 'house', 'leave', 'keepHost'],
  ...['lock', 'keepHost', 'remove', 'readmit', 'makeHost', 'teams', 'rename', 'pick', 'setTeam', 'react', 'leave'],
);
const action = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant('arrive'), name, node) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('depart'), seat, node) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('append'), fc.record({ type: fc.constant('node-gone'), node })) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('handOver'), seat, name) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('wait'), fc.constantFrom(100, 3000, 3000, 61_000)) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('command'), seat, type, fields) },
  { weight: 8, arbitrary: fc.tuple(fc.constant('command'), fc.constant('host'), type, fields) },
  { weight: 6, arbitrary: fc.tuple(fc.constant('move'), fc.oneof(fc.constantFrom('p1', 'p2'), seat)) },
);
/** Each opens with a match, so that every game gets its moves played. */
const opening = fc.constantFrom(
  ...catalog.map(({ id }) => ({ game: id })),
  ...['clues', 'puzzle', 'party', 'hide'].map((mode) => ({ game: 'eggs', options: { mode } })),
);
const histories = fc
  .tuple(opening, fc.array(action, { minLength: 60, maxLength: 120 }))
  .map(([setup, actions]) => [['command', 'p1', 'configure', setup], ['command', 'p1', 'start'], ...actions]);

/** Whatever a bot would do in that seat. */
function likelyMove({ room, log }, player) {
  const { game } = room;
  const { current } = room.matches;
  const moment = { now: room.clock.state.now, random: new Random(log.length) };
  return (current?.has(player) && game.bot(player, current.match.view(player), 'easy', moment)?.command) || {};
}

function act(night, [method, first, ...rest]) {
  if (method === 'move') return night.move(first, likelyMove(night, first));
  if (method === 'handOver') {
    const { claim } = night.command(night.view.host ?? 'p1', 'handover', { player: first });
    return claim && night.arrive(rest[0], 'here', { claim });
  }
  // A bot has no socket to send a command from.
  if (method === 'command' && night.room.seating.byId(first)?.bot) return undefined;
  return night[method](first === 'host' ? (night.view.host ?? 'p1') : first, ...rest);
}

function playOut(actions, afterEach = () => {}) {
  const night = new TestRoom(['Ana', 'Beto']);
  for (const next of actions) afterEach(night, act(night, next));
  return night;
}

const stored = (room) => JSON.parse(JSON.stringify(room.save()));
const allViews = (room) =>
  JSON.stringify([viewOfRoom(room), [null, 'p1', 'p2'].map((viewer) => room.matches.current?.match.view(viewer))]);

test('whatever happens, seats stay distinct, a seated person is host, and deals never go back', () => {
  fc.assert(
    fc.property(histories, (actions) => {
      let lastDeal = 0;
      const { faults, records, view } = playOut(actions, ({ view, room }) => {
        const { players, host, deal, teams, phase } = view;
        const persons = players.filter(({ bot }) => bot === null);
        for (const field of ['id', 'name', 'look']) {
          expect(new Set(players.map((player) => player[field])).size).toBe(players.length);
        }
        expect(persons.length === 0 ? [null] : persons.map(({ id }) => id)).toContain(host);
        expect(players.every(({ team }) => (teams === 0 ? team === null : team !== null && team < teams))).toBe(true);
        expect(view.clockRunning).toBe(phase === 'playing' && !view.paused && persons.some((one) => one.connected));
        expect(room.matches.current === undefined).toBe(phase === 'lobby');
        expect(deal).toBeGreaterThanOrEqual(lastDeal);
        lastDeal = deal;
      });
      expect(faults).toEqual([]);
      expect(new Set(records.map(({ kind, key }) => `${kind} ${key}`)).size).toBe(records.length);
      expect(records.filter(({ kind }) => kind === 'result')).toHaveLength(view.matchesPlayed);
    }),
    RUNS,
  );
});

test('after any history, someone who is present comes to run the room, and an empty one can be entered', () => {
  fc.assert(
    fc.property(histories, fc.nat(), (actions, choice) => {
      const night = playOut(actions);
      const people = night.room.connections();
      const stayer = people[choice % people.length]?.tokenHash ?? 'Newcomer';
      for (const node of ['here', 'there']) night.append({ type: 'node-gone', node });
      expect(night.arrive(stayer)).toEqual({ ok: true });
      // With no ticks for a running match in between, as after an outage.
      night.append({ type: 'tick', node: 'here' }, night.view.keepHost ? 3_600_000 : 60_000);

      expect(night.command(night.room.seatOf(stayer), 'lock', { locked: false })).toEqual({ ok: true });
    }),
    { numRuns: 60 },
  );
});

test('a stored result never changes, and the totals are the sum of the results that count', () => {
  fc.assert(
    fc.property(histories, (actions) => {
      const written = [];
      playOut(actions, ({ view, results, history }) => {
        written.push(...results.slice(written.length).map((result) => JSON.stringify(result)));
        expect(results.map((result) => JSON.stringify(result))).toEqual(written);
        expect(view.result).toEqual(view.phase === 'finished' ? history.at(-1) : null);
        const counting = history.filter(({ night, match }) => night === view.night && !view.discarded.includes(match));
        for (const { id, total } of view.players) {
          const placings = counting.flatMap(({ placings }) =>
            placings.filter((placing) => (placing.sameAs ?? placing.id) === id),
          );
          expect(total).toBe(placings.reduce((sum, { points }) => sum + points, 0));
        }
      });
    }),
    { numRuns: 40 },
  );
});

test('a snapshot taken anywhere, and the log after it, give the same room and records', () => {
  fc.assert(
    fc.property(histories, fc.nat(), (actions, cut) => {
      const { firstSnapshot, log, room, records } = playOut(actions);
      const early = rebuild(firstSnapshot, log.slice(0, cut % log.length), catalog);
      const late = rebuild(JSON.stringify(early.room.save()), log.slice(cut % log.length), catalog);

      expect([...early.faults, ...late.faults]).toEqual([]);
      expect(stored(late.room)).toEqual(stored(room));
      expect(JSON.stringify([...early.records, ...late.records])).toBe(JSON.stringify(records));
    }),
    RUNS,
  );
});

test('entries applied in one batch, and each request twice, give the same room', () => {
  fc.assert(
    fc.property(histories, (actions) => {
      const { firstSnapshot, log, room } = playOut(actions);
      const other = new Room(JSON.parse(firstSnapshot), catalog);
      const batch = new Effects();
      for (const logged of log) {
        const answer = other.apply(logged, batch);
        if ('id' in logged.entry) expect(other.apply(logged, batch)).toEqual(answer);
      }
      expect(JSON.stringify(other.save())).toBe(JSON.stringify(room.save()));
    }),
    RUNS,
  );
});

test('a refusal changes nothing that anyone can see', () => {
  fc.assert(
    fc.property(histories, (actions) => {
      let before = allViews(new TestRoom(['Ana', 'Beto']).room);
      playOut(actions, ({ room }, answer) => {
        const after = allViews(room);
        if (answer?.ok === false) expect(after).toBe(before);
        before = after;
      });
    }),
    RUNS,
  );
});
