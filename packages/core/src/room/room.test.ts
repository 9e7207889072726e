import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { catalog } from '../catalog.ts';
import { byScore, ranked } from '../ranking.ts';
import { Effects } from './effects.ts';
import { FORMAT_VERSION, NewerFormatError } from './entry.ts';
import { rebuild } from './rebuild.ts';
import { Room } from './room.ts';
import { viewOfRoom } from './room-view.ts';
import { TestRoom } from './testing/test-room.ts';

const people = (count) => Array.from({ length: count }, (_, index) => `Person ${index + 1}`);
const column = (night, field) => night.view.players.map((player) => player[field]);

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

function playMatch(night, scores, extra = {}) {
  night.command('p1', 'start');
  for (const [index, score] of scores.entries()) night.move(`p${index + 1}`, { type: 'say', score, ...extra });
  return night.command('p1', 'end');
}

test.each([
  ...['start', 'end', 'next', 'pause', 'resume', 'lobby', 'configure', 'addBot', 'lock', 'keepHost', 'teams'],
  ...['newNight', 'discard', 'playlist', 'house', 'botLevel', 'prepare', 'handover'],
  ...['remove', 'readmit', 'makeHost', 'rename', 'pick', 'setTeam'],
])("%s, on the room or on another's seat, is for the host alone", (type) => {
  const fields = { player: 'p1', locked: true, keep: true, count: 2, name: 'X', plays: true, team: 0 };
  const more = { match: 1, items: [], level: 'easy', game: 'eggs', options: {} };
  expect(new TestRoom(people(2)).command('p2', type, { ...fields, ...more })).toEqual({ ok: false, error: 'not-host' });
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
  const night = new TestRoom(['Ana']);
  night.command('p1', 'addBot');
  expect(night.command('p1', type, fields)).toMatchObject({ ok: false, error });
});

describe('the totals', () => {
  test('counts by placing, and equals share a place', () => {
    const night = new TestRoom(people(9), [boasting]);
    playMatch(night, [900, 50, 50, 40, 30, 20, 10, 5, 0]);

    expect(column(night, 'total')).toEqual([10, 7, 7, 4, 3, 2, 1, 1, 1]);
    expect(column(night, 'wins')).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0]);
  });

  test('counts a draw between everyone as nobody’s win', () => {
    const night = new TestRoom(people(2), [boasting]);
    playMatch(night, [3, 3]);
    expect(column(night, 'wins')).toEqual([0, 0]);
  });

  test('keep the name, place and points of someone who left', () => {
    const night = new TestRoom(people(2), [boasting]);
    night.command('p1', 'start');
    night.move('p2', { type: 'say', score: 5 });
    night.command('p2', 'leave');
    night.command('p1', 'end');

    expect(night.view.players).toMatchObject([{ id: 'p1', rank: 2, total: 7 }]);
    expect(night.view.departed).toMatchObject([{ name: 'Person 2', rank: 1, score: 5 }]);
    night.arrive('Person 2');
    expect(column(night, 'total')).toEqual([7, 10]);
  });

  test.each([
    ['1,000 matches', 1000, {}],
    ['32 MB', 8, { replay: 'x'.repeat(4_000_000) }],
  ])('starts no more matches once its archive holds %s', (_limit, matches, extra) => {
    const night = new TestRoom(['Ana'], [boasting]);
    for (let match = 0; match < matches; match++) playMatch(night, [1], extra);

    expect(night.view.matchesPlayed).toBe(matches);
    expect(night.command('p1', 'start')).toEqual({ ok: false, error: 'archive-full' });
  });
});

describe('who plays', () => {
  function twoPlaces() {
    const night = new TestRoom(['Ana']);
    night.command('p1', 'configure', { game: 'simplewars' });
    return night;
  }

  test('a game that needs two says so', () => {
    expect(twoPlaces().command('p1', 'start')).toEqual({
      ok: false,
      error: 'not-enough-players',
      detail: { least: 2 },
    });
  });

  test('people who are here go before bots, and the host may pick otherwise while others may not', () => {
    const night = twoPlaces();
    night.command('p1', 'addBot');
    for (const name of ['Beto', 'Caro', 'Dani']) night.arrive(name);
    night.depart('p3');
    night.command('p5', 'pick', { plays: true });
    expect(column(night, 'playsNext')).toEqual([true, false, false, true, false]);

    for (const player of ['p2', 'p5']) night.command('p1', 'pick', { player, plays: true });
    expect(column(night, 'playsNext')).toEqual([false, true, false, false, true]);
  });

  test('a stream of newcomers cannot grow a match or a room for ever, nor make it forget a removal', () => {
    const night = new TestRoom(['Ana', 'Troll', 'Beto']);
    night.command('p1', 'start');
    night.command('p1', 'remove', { player: 'p2' });
    for (let seat = 4; seat < 400; seat++) {
      night.arrive(`Passer-by ${seat}`);
      night.command(`p${seat}`, 'leave');
    }
    night.command('p3', 'leave');
    night.arrive('Beto');

    expect(night.room.matches.current.standings).toHaveLength(200);
    expect(night.room.matches.current.has('p3')).toBe(true);
    expect(night.room.seating.state.seats.length).toBeLessThanOrEqual(103);
    expect(night.arrive('Troll')).toEqual({ ok: false, error: 'removed' });
  });
});

describe('teams', () => {
  test('are even in size and in strength, and can be dissolved', () => {
    const night = new TestRoom(people(6), [boasting]);
    playMatch(night, [1, 2, 3, 4, 5, 6]);
    night.command('p1', 'teams', { count: 3 });
    expect(column(night, 'team')).toEqual([0, 1, 2, 2, 1, 0]);

    night.command('p1', 'teams', { count: 0 });
    expect(column(night, 'team')).toEqual(Array(6).fill(null));
  });

  test('win as one, by the sum of their scores, and tied teams both win', () => {
    const night = new TestRoom(people(4), [boasting]);
    night.command('p1', 'teams', { count: 2 });
    playMatch(night, [9, 6, 5, 1]);
    expect([night.view.result.winners, column(night, 'wins')]).toEqual([
      ['p2', 'p3'],
      [0, 1, 1, 0],
    ]);

    playMatch(night, [9, 6, 5, 2]);
    expect(night.view.result.teams.map(({ rank }) => rank)).toEqual([1, 1]);
  });

  test('may be changed by a player between matches, and by the host at any time', () => {
    const night = new TestRoom(people(2));
    night.command('p1', 'teams', { count: 2 });
    night.command('p2', 'setTeam', { team: 0 });
    night.command('p1', 'start');
    expect(night.command('p2', 'setTeam', { team: 1 })).toMatchObject({ error: 'match-running' });

    night.command('p1', 'setTeam', { team: 1 });
    expect(column(night, 'team')).toEqual([1, 0]);
  });
});

describe('match time', () => {
  function afterASecond() {
    const night = new TestRoom(['Ana']);
    night.command('p1', 'addBot');
    night.command('p1', 'start');
    night.wait(1000);
    return night;
  }

  test.each([
    ['only bots are there', (night) => [night.depart('p1'), night.wait(600_000)]],
    ['the log is silent', (night) => night.append({ type: 'tick' }, 600_000)],
    ['a node was dead', (night) => night.append({ type: 'node-gone', node: 'here' }, 1500)],
  ])('stands still while %s', (_when, interrupt) => {
    const night = afterASecond();
    interrupt(night);
    night.arrive('Ana');
    night.wait(500);

    expect(night.room.clock.state.now).toBe(1500);
  });
});

test('a seat is connected while any node has a socket for it', () => {
  const night = new TestRoom(['Ana', 'Beto']);
  night.arrive('Ana', 'there');
  night.append({ type: 'spectators', node: 'here', count: 3 });
  night.append({ type: 'spectators', node: 'there', count: 4 });
  night.append({ type: 'node-gone', node: 'here' });

  expect(night.view).toMatchObject({ spectators: 4, players: [{ connected: true }, { connected: false }] });
});

test('time alone in an empty room costs nobody the role of host', () => {
  const night = new TestRoom(['Ana', 'Beto']);
  night.depart('p1');
  night.depart('p2');
  night.wait(3_600_000);
  night.arrive('Beto');
  night.wait(59_999);
  expect(night.view.host).toBe('p1');

  night.wait(1);
  expect(night.view.host).toBe('p2');
});

describe('a bug in a game', () => {
  test('in a move is undone by rebuilding the room, with that move refused', () => {
    const night = new TestRoom(['Ana'], [boasting]);
    night.command('p1', 'start');
    night.move('p1', { type: 'say', score: 3 });
    expect(() => night.move('p1', { type: 'crash', score: 99 })).toThrow('A bug in a move');
    const { room } = rebuild(night.firstSnapshot, night.log, [boasting]);

    expect(room.matches.current.match.view(null)).toEqual({ p1: 3 });
    expect(room.apply(night.log.at(-1), new Effects())).toEqual({ ok: false, error: 'internal-error' });
    expect(viewOfRoom(room).phase).toBe('playing');
  });

  test('in a deadline costs the match, whose scores still count, and not the room', () => {
    const night = new TestRoom(['Ana', 'Beto'], [boasting]);
    night.command('p1', 'start');
    night.move('p2', { type: 'say', score: 3, deadline: 1000 });
    night.wait(1000);

    expect(night.faults).toEqual([new Error('A deadline of boasting never moves')]);
    expect([night.view.phase, column(night, 'total')]).toEqual(['lobby', [7, 10]]);
    expect(night.command('p1', 'start')).toEqual({ ok: true });
  });
});

describe('under later rules', () => {
  const sized = (name, size) => ({ ...boasting, options: v.object({ [name]: v.optional(v.number(), size) }) });
  const later = {
    ...sized('width', 20),
    version: 2,
    earlier: { 1: { ...sized('size', 10), upgradeChoices: ({ size }) => (size ? { width: size } : {}) } },
  };

  test.each([
    [{}, 10, 20],
    [{ size: 7 }, 7, 7],
  ])(
    'choices of %j deal a logged start as it was dealt, and the next match by the new rules',
    (options, size, width) => {
      const night = new TestRoom(['Ana'], [sized('size', 10)]);
      night.command('p1', 'configure', { options });
      playMatch(night, [1]);
      const { room, faults } = rebuild(night.firstSnapshot, night.log, [later]);

      expect([room.view().result.options, room.view().options, faults]).toEqual([{ size }, { width }, []]);
    },
  );

  test('a choice that a new version no longer allows gives way to the default', () => {
    const night = new TestRoom(['Ana'], [sized('size', 10)]);
    night.command('p1', 'configure', { options: { size: 7 } });
    const stricter = { ...boasting, version: 2, options: v.object({ size: v.optional(v.picklist([10, 20]), 10) }) };

    expect(new Room(night.room.save(), [stricter]).view().options).toEqual({ size: 10 });
  });
});

test('a snapshot or an entry from a newer format is not opened', () => {
  const night = new TestRoom(['Ana']);
  const format = FORMAT_VERSION + 1;

  expect(() => new Room({ ...night.room.save(), format }, catalog)).toThrow(NewerFormatError);
  expect(() => rebuild(night.firstSnapshot, [{ ...night.log[0], format }], catalog)).toThrow(NewerFormatError);
});

test('a room changes format at its first entry in today’s, wherever a node took its snapshot', () => {
  const night = new TestRoom(['Ana', 'Beto']);
  // Format 1 let a player undo the host's renaming of them, and no later one does.
  for (const sender of ['p1', 'p2', 'p1', 'p2'])
    night.command(sender, 'rename', { player: 'p2', name: `By ${sender}` });
  const snapshot = JSON.stringify({ ...JSON.parse(night.firstSnapshot), format: 2 });
  const log = night.log.map((logged, index) => ({ ...logged, format: index === 4 ? FORMAT_VERSION : 1 }));
  const [before, changed, whole] = [4, 5, 6].map((length) => rebuild(snapshot, log.slice(0, length), catalog));
  const resumed = rebuild(JSON.stringify(changed.room.save()), log.slice(5), catalog);

  expect([before.isOldFormat, before.room.view().players[1].name]).toEqual([true, 'By p2']);
  expect([whole.isOldFormat, whole.room.view().players[1].name]).toEqual([false, 'By p1']);
  expect(resumed.room.view()).toEqual(whole.room.view());
});
