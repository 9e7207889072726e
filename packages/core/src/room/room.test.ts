import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { catalog } from '../catalog.ts';
import { byScore, ranked } from '../ranking.ts';
import { Effects } from './effects.ts';
import { FORMAT_VERSION, NewerFormatError } from './entry.ts';
import { rebuild } from './rebuild.ts';
import { Room } from './room.ts';
import { viewOfRoom } from './room-view.ts';
import { Table } from './testing/table.ts';

const people = (count) => Array.from({ length: count }, (_, index) => `Person ${index + 1}`);
const column = (table, field) => table.view.players.map((player) => player[field]);

/** The least that a game can be: each player says their score. Some words make it break. */
const boasting = {
  id: 'boasting',
  seats: { min: 1, max: 50 },
  options: v.object({}),
  loadout: v.object({}),
  command: v.looseObject({ type: v.string() }),
  start: ({ players }) => boasting.restore({ scores: Object.fromEntries(players.map(({ id }) => [id, 0])) }),
  restore: (saved) => ({
    play(player, { type, score, ...rest }) {
      saved.scores[player] = score;
      if (type === 'crash') throw new Error('A bug in a move');
      Object.assign(saved, rest);
      return { ok: true, notices: [] };
    },
    view: () => saved.scores,
    deadline: () => saved.deadline,
    expire: () => [],
    standings: () =>
      ranked(
        Object.entries(saved.scores).map(([player, score]) => ({ player, score })),
        byScore,
      ),
    boardsDealt: () => 1,
    isOver: () => saved.isOver === true,
    end() {
      saved.isOver = true;
      return [];
    },
    leave: () => [],
    takeReplays: () => (saved.isOver && saved.replay ? [saved.replay] : []),
    save: () => saved,
  }),
};

function playMatch(table, scores, extra = {}) {
  table.command('p1', 'start');
  for (const [index, score] of scores.entries()) table.move(`p${index + 1}`, { type: 'say', score, ...extra });
  return table.command('p1', 'end');
}

test.each([
  ...['start', 'end', 'next', 'pause', 'resume', 'lobby', 'configure', 'addBot', 'lock', 'keepHost', 'teams'],
  ...['remove', 'readmit', 'makeHost', 'rename', 'pick', 'setTeam'],
])("%s, on the room or on another's seat, is for the host alone", (type) => {
  const fields = { player: 'p1', locked: true, keep: true, count: 2, name: 'X', plays: true, team: 0 };
  expect(new Table(people(2)).command('p2', type, fields)).toEqual({ ok: false, error: 'not-host' });
});

test.each([
  ['end', {}, 'no-match'],
  ['pause', {}, 'no-match'],
  ['remove', { player: 'p9' }, 'unknown-player'],
  ['readmit', { player: 'p2' }, 'unknown-player'],
  ['makeHost', { player: 'p2' }, 'unknown-player'],
  ['setTeam', { team: 0 }, 'bad-command'],
  ['configure', { game: 'chess' }, 'unknown-game'],
])('in a lobby with a bot, %s %j is refused with %s', (type, fields, error) => {
  const table = new Table(['Ana']);
  table.command('p1', 'addBot');
  expect(table.command('p1', type, fields)).toMatchObject({ ok: false, error });
});

describe('the evening', () => {
  test('counts by placing, and equals share a place', () => {
    const table = new Table(people(9), [boasting]);
    playMatch(table, [900, 50, 50, 40, 30, 20, 10, 5, 0]);

    expect(column(table, 'total')).toEqual([10, 7, 7, 4, 3, 2, 1, 1, 1]);
    expect(column(table, 'wins')).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0]);
  });

  test('counts a draw between everyone as nobody’s win', () => {
    const table = new Table(people(2), [boasting]);
    playMatch(table, [0, 0]);
    expect(column(table, 'wins')).toEqual([0, 0]);
  });

  test('gives no place to someone who left, so the next moves up', () => {
    const table = new Table(people(2), [boasting]);
    table.command('p1', 'start');
    table.move('p2', { type: 'say', score: 5 });
    table.command('p2', 'leave');
    table.command('p1', 'end');

    expect(table.view.players).toMatchObject([{ id: 'p1', rank: 1, total: 10 }]);
  });

  test.each([
    ['1,000 matches', 1000, {}],
    ['32 MB', 8, { replay: 'x'.repeat(4_000_000) }],
  ])('starts no more matches once its archive holds %s', (_limit, matches, extra) => {
    const table = new Table(['Ana'], [boasting]);
    for (let match = 0; match < matches; match++) playMatch(table, [1], extra);

    expect(table.view.matchesPlayed).toBe(matches);
    expect(table.command('p1', 'start')).toEqual({ ok: false, error: 'archive-full' });
  });
});

describe('who plays', () => {
  function twoPlaces() {
    const table = new Table(['Ana']);
    table.command('p1', 'configure', { game: 'simplewars' });
    return table;
  }

  test('a game that needs two says so', () => {
    expect(twoPlaces().command('p1', 'start')).toEqual({
      ok: false,
      error: 'not-enough-players',
      detail: { least: 2 },
    });
  });

  test('people who are here go before bots, and the host may pick otherwise while others may not', () => {
    const table = twoPlaces();
    table.command('p1', 'addBot');
    for (const name of ['Beto', 'Caro', 'Dani']) table.arrive(name);
    table.depart('p3');
    table.command('p5', 'pick', { plays: true });
    expect(column(table, 'playsNext')).toEqual([true, false, false, true, false]);

    for (const player of ['p2', 'p5']) table.command('p1', 'pick', { player, plays: true });
    expect(column(table, 'playsNext')).toEqual([false, true, false, false, true]);
  });

  test('a stream of newcomers cannot grow a match or a room for ever, nor make it forget a removal', () => {
    const table = new Table(['Ana', 'Troll', 'Beto']);
    table.command('p1', 'start');
    table.command('p1', 'remove', { player: 'p2' });
    for (let seat = 4; seat < 400; seat++) {
      table.arrive(`Passer-by ${seat}`);
      table.command(`p${seat}`, 'leave');
    }
    table.command('p3', 'leave');
    table.arrive('Beto');

    expect(table.room.evening.contest.standings).toHaveLength(200);
    expect(table.room.evening.contest.has('p3')).toBe(true);
    expect(table.room.seating.state.seats.length).toBeLessThanOrEqual(103);
    expect(table.arrive('Troll')).toEqual({ ok: false, error: 'removed' });
  });
});

describe('teams', () => {
  test('are even in size and in strength, and can be dissolved', () => {
    const table = new Table(people(6), [boasting]);
    playMatch(table, [1, 2, 3, 4, 5, 6]);
    table.command('p1', 'teams', { count: 3 });
    expect(column(table, 'team')).toEqual([0, 1, 2, 2, 1, 0]);

    table.command('p1', 'teams', { count: 0 });
    expect(column(table, 'team')).toEqual(Array(6).fill(null));
  });

  test('may be changed by a player between matches, and by the host at any time', () => {
    const table = new Table(people(2));
    table.command('p1', 'teams', { count: 2 });
    table.command('p2', 'setTeam', { team: 0 });
    table.command('p1', 'start');
    expect(table.command('p2', 'setTeam', { team: 1 })).toMatchObject({ error: 'match-running' });

    table.command('p1', 'setTeam', { team: 1 });
    expect(column(table, 'team')).toEqual([1, 0]);
  });
});

describe('match time', () => {
  function afterASecond() {
    const table = new Table(['Ana']);
    table.command('p1', 'addBot');
    table.command('p1', 'start');
    table.wait(1000);
    return table;
  }

  test.each([
    ['only bots are there', (table) => [table.depart('p1'), table.wait(600_000)]],
    ['the log is silent', (table) => table.append({ type: 'tick' }, 600_000)],
    ['a node was dead', (table) => table.append({ type: 'node-gone', node: 'here' }, 1500)],
  ])('stands still while %s', (_when, interrupt) => {
    const table = afterASecond();
    interrupt(table);
    table.arrive('Ana');
    table.wait(500);

    expect(table.room.clock.state.now).toBe(1500);
  });
});

test('a seat is connected while any node has a socket for it', () => {
  const table = new Table(['Ana', 'Beto']);
  table.arrive('Ana', 'there');
  table.append({ type: 'spectators', node: 'here', count: 3 });
  table.append({ type: 'spectators', node: 'there', count: 4 });
  table.append({ type: 'node-gone', node: 'here' });

  expect(table.view).toMatchObject({ spectators: 4, players: [{ connected: true }, { connected: false }] });
});

test('time alone in an empty room costs nobody the role of host', () => {
  const table = new Table(['Ana', 'Beto']);
  table.depart('p1');
  table.depart('p2');
  table.wait(3_600_000);
  table.arrive('Beto');
  table.wait(59_999);
  expect(table.view.host).toBe('p1');

  table.wait(1);
  expect(table.view.host).toBe('p2');
});

describe('a bug in a game', () => {
  test('in a move is undone by rebuilding the room, with that move refused', () => {
    const table = new Table(['Ana'], [boasting]);
    table.command('p1', 'start');
    table.move('p1', { type: 'say', score: 3 });
    expect(() => table.move('p1', { type: 'crash', score: 99 })).toThrow('A bug in a move');
    const { room } = rebuild(table.firstSnapshot, table.log, [boasting]);

    expect(room.evening.contest.match.view(null)).toEqual({ p1: 3 });
    expect(room.apply(table.log.at(-1), new Effects())).toEqual({ ok: false, error: 'internal-error' });
    expect(viewOfRoom(room).phase).toBe('playing');
  });

  test('in a deadline costs the match, whose scores still count, and not the room', () => {
    const table = new Table(['Ana', 'Beto'], [boasting]);
    table.command('p1', 'start');
    table.move('p2', { type: 'say', score: 3, deadline: 1000 });
    table.wait(1000);

    expect(table.faults).toEqual([new Error('A deadline of boasting never moves')]);
    expect([table.view.phase, column(table, 'total')]).toEqual(['lobby', [7, 10]]);
    expect(table.command('p1', 'start')).toEqual({ ok: true });
  });
});

test('a snapshot or an entry from a newer format is not opened', () => {
  const table = new Table(['Ana']);
  const format = FORMAT_VERSION + 1;

  expect(() => new Room({ ...table.room.save(), format }, catalog)).toThrow(NewerFormatError);
  expect(() => rebuild(table.firstSnapshot, [{ ...table.log[0], format }], catalog)).toThrow(NewerFormatError);
});
