import { championsOf, personOf, seasonOf, tonightOf } from '@oscurilandia/core/room';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { speak } from '../apps/web/src/language/catalogs.ts';
import { sheetOf } from '../apps/web/src/room/history/spreadsheet.ts';
import { verdictOf, winnersOf } from '../apps/web/src/shell/result-wording.ts';
import { stepsOf } from '../apps/web/src/shell/steps.ts';
import { pointsGame } from '../packages/core/src/room/testing/points-game.ts';
import { TestRoom } from '../packages/core/src/room/testing/test-room.ts';

beforeAll(() => speak('en'));

/** Ana hosts, and is p1. */
class Evening extends TestRoom {
  constructor(names = ['Ana', 'Beto', 'Caro', 'Dani']) {
    super(names, [pointsGame]);
  }

  host(type: string, fields = {}) {
    return this.command('p1', type, fields);
  }

  /** Scores are in seat order. */
  play(scores: number[], together = null, midway = () => {}) {
    this.host('configure', { game: 'points', options: { together } });
    this.host('start');
    for (const [seat, { id }] of this.view.players.entries())
      this.move(id, { type: 'score', points: scores[seat] ?? 0 });
    midway();
    this.host('end');
  }

  /** They come back in a fresh browser, and are then handed their old seat. */
  comeBack(player: string, token: string, meanwhile = () => {}) {
    this.arrive(token);
    meanwhile();
    const { claim } = this.host('handover', { player });
    if (claim) this.arrive(token, 'here', { claim });
  }

  get tonight() {
    return tonightOf(this.view).map(({ name, score, wins }) => `${name} ${score} ${wins}`);
  }

  async csv() {
    const [headings, ...rows] = await sheetOf(this.history, this.view.discarded);
    return rows.map((row) => Object.fromEntries(row.map((cell, column) => [headings[column], cell])));
  }

  /** All that a big screen can be given, as text. */
  async everythingShown() {
    const { removed, ...view } = this.view;
    return JSON.stringify([view, this.history, seasonOf(this.history, view), await this.csv()]);
  }
}

const guest = fc.constantFrom('p2', 'p3', 'p4', 'p5');
const happening = fc.oneof(
  fc.tuple(fc.constantFrom('leave', 'remove', 'readmit', 'comeBack', 'rename'), guest),
  fc.tuple(fc.constant('arrive'), fc.constantFrom('Beto', 'Caro', 'Eli')),
  fc.tuple(fc.constant('teams'), fc.constantFrom(0, 2, 3)),
  fc.tuple(fc.constant('discard'), fc.integer({ min: 1, max: 6 })),
  fc.tuple(fc.constant('newNight')),
);
const match = fc.record({
  // So few that ties are common.
  scores: fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }),
  together: fc.constantFrom(null, null, null, 'won', 'lost'),
  midway: fc.array(happening, { maxLength: 2 }),
  afterwards: fc.array(happening, { maxLength: 3 }),
});

function befall(room: Evening, [type, what]) {
  const fresh = `Phone ${room.log.length}`;
  if (type === 'leave') return room.command(what, 'leave');
  if (type === 'arrive') return room.arrive(what);
  if (type === 'comeBack') return room.comeBack(what, fresh, () => room.log.length % 2 && room.play([1, 0, 2, 0, 1]));
  return room.host(type, { player: what, count: what, match: what, name: fresh });
}

const scoresOf = (totals) =>
  Object.fromEntries(totals.flatMap(({ id, score, wins }) => (score > 0 ? [[id, { score, wins }]] : [])));

test('the podium, tonight, the history, the season and the CSV agree, whatever befalls a room', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(match, { minLength: 2, maxLength: 7 }), async (matches) => {
      const room = new Evening();
      for (const { scores, together, midway, afterwards } of matches) {
        room.play(scores, together, () => midway.forEach((one) => void befall(room, one)));
        for (const one of afterwards) befall(room, one);
        const { view, history } = room;
        if (view.result) expect(view.result).toEqual(history.at(-1));
        const tomorrow = seasonOf(history, { ...view, night: view.night + 1 });
        const fromHistory = tomorrow.past.find(({ number }) => number === view.night)?.totals ?? [];
        expect(scoresOf(tonightOf(view))).toEqual(scoresOf(fromHistory));
        const crowned = (totals) =>
          championsOf(totals)
            .map(({ id, name }) => `${id} ${name}`)
            .sort();
        expect(crowned(tonightOf(view))).toEqual(crowned(fromHistory));
      }

      // The CSV's own cells, added up as its reader would.
      const { view, history, faults } = room;
      const people = history.flatMap(({ placings }) => placings.map(personOf));
      const lines = (await room.csv()).map((line, index) => ({ ...line, id: people[index] }));
      const addedUp = (some) => {
        const sums = {};
        for (const line of some) {
          const { score, wins } = sums[line.id] ?? { score: 0, wins: 0 };
          sums[line.id] = {
            id: line.id,
            score: score + line['Night points'],
            wins: wins + Number(line.Winner === 'yes'),
          };
        }
        return scoresOf(Object.values(sums));
      };
      const season = seasonOf(history, { ...view, night: view.night + 1 });
      expect(scoresOf(season.totals)).toEqual(addedUp(lines));
      for (const { number, totals } of season.past) {
        const own = lines.filter((line) => line.Night === number);
        expect(scoresOf(totals)).toEqual(addedUp(own));
        for (const { id, score } of totals) expect(own.findLast((line) => line.id === id).Total).toBe(score);
      }
      for (const result of history.filter(({ match }) => !view.discarded.includes(match))) {
        const own = lines.filter((line) => line.Match === result.match);
        expect(new Set(own.map(({ id }) => id)).size).toBe(own.length);
        const top = stepsOf(result)[0]?.medallists.flatMap(({ members }) => members.map(personOf)) ?? [];
        const isDrawn = own.length > 1 && top.length === own.length;
        const winners = result.counted && result.together === 'won' ? own.map(({ id }) => id) : isDrawn ? [] : top;
        expect(own.flatMap((line) => (line.Winner ? line.id : [])).sort()).toEqual(winners.sort());
        if (isDrawn) expect(verdictOf(result, null)).toBe('It’s a tie!');
      }
      expect(faults).toEqual([]);
    }),
    { numRuns: 100 },
  );
});

test('the night’s leader is its champion after leaving', () => {
  const room = new Evening();
  room.play([1, 9, 2, 0]);
  room.command('p2', 'leave');
  expect(room.tonight).toEqual(['Beto 10 1', 'Caro 7 0', 'Ana 5 0', 'Dani 4 0']);
});

test('a team’s win is a win for each of its players, and earns more than the best loser gets', () => {
  const room = new Evening();
  room.host('teams', { count: 2 });
  room.play([0, 5, 4, 8]);
  expect(room.tonight).toEqual(['Beto 10 1', 'Caro 10 1', 'Ana 7 0', 'Dani 7 0']);
});

test.each([
  [null, 'It’s a tie!', 10, 0],
  ['won', 'Won together!', 10, 1],
  ['lost', 'Lost together', 4, 0],
])('level scores, together %s, read "%s" everywhere', async (together, verdict, points, wins) => {
  const room = new Evening(['Ana', 'Beto']);
  room.play([3, 3], together);
  expect(room.tonight).toEqual([`Ana ${points} ${wins}`, `Beto ${points} ${wins}`]);
  expect([verdictOf(room.view.result, 'p1'), winnersOf(room.history[0])]).toEqual([verdict, verdict]);
  const line = { Place: together ? null : 1, Winner: wins ? 'yes' : null, Note: expect.stringContaining(verdict) };
  expect(await room.csv()).toMatchObject([line, line]);
});

test('someone who rejoins in a fresh browser, and is handed their old seat, has one row', () => {
  const room = new Evening(['Ana', 'Beto']);
  room.play([1, 2], null, () => room.comeBack('p2', 'Beto again'));
  room.comeBack('p2', 'Beto once more', () => room.play([1, 0, 2]));
  expect(room.tonight).toEqual(['Beto 20 2', 'Ana 14 0']);
  expect(seasonOf(room.history, room.view).totals.map(({ name }) => name)).toEqual(['Beto', 'Ana']);
});

test('votes stay when the playlist is added to', () => {
  const room = new Evening();
  const item = (together) => ({ game: 'points', options: { together } });
  room.host('playlist', { items: [item('won'), item('lost')] });
  room.command('p2', 'vote', { item: 1 });
  room.host('playlist', { items: [item('lost'), item('won'), item(null)] });
  expect(room.view.playlist.map(({ votes }) => votes)).toEqual([['p2'], [], []]);
});

describe.each([
  ['stays', () => {}],
  ['leaves', (room) => room.command('p2', 'leave')],
  ['takes a harmless name', (room) => room.command('p2', 'rename', { name: 'Loud Duck' })],
])('a winner with a rude name %s', (who, act) => {
  const ways = { rename: { player: 'p2', name: 'Loud Duck' }, house: { names: 'suggested' } };
  test.each(Object.entries(who === 'leaves' ? ways : { ...ways, remove: { player: 'p2' } }))(
    'and %s takes it off every result, while the points stay',
    async (type, fields) => {
      const room = new Evening(['Ana', 'Stinky Teacher']);
      room.play([1, 2]);
      room.host('newNight');
      room.play([1, 2]);
      act(room);
      expect(await room.everythingShown()).toContain('Stinky');
      expect(room.host(type, fields)).toMatchObject({ ok: true });
      expect(await room.everythingShown()).not.toContain('Stinky');
      expect(seasonOf(room.history, room.view).totals[0]).toMatchObject({ id: 'p2', score: 20, nightsWon: 1 });
    },
  );
});
