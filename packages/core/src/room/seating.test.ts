import { describe, expect, test } from 'vitest';
import { isSuggestedName } from './suggested-names.ts';
import { TestRoom } from './testing/test-room.ts';

const people = (count) => Array.from({ length: count }, (_, index) => `Person ${index + 1}`);
const column = (night, field) => night.view.players.map((player) => player[field]);

describe('teams', () => {
  test('take back someone who was removed, though another is smaller by then', () => {
    const night = new TestRoom(people(4));
    night.command('p1', 'teams', { count: 2 });
    night.command('p1', 'start');
    for (const player of ['p2', 'p4']) night.command('p1', 'remove', { player });
    night.command('p1', 'readmit', { player: 'p2' });

    expect(night.view.players).toMatchObject([{ team: 0 }, { id: 'p2', team: 1, look: 1 }, { team: 1 }]);
  });

  test('are dealt evenly among those who will play, and so are latecomers', () => {
    const night = new TestRoom(people(31));
    night.command('p1', 'pick', { plays: false });
    for (const seat of ['p2', 'p5', 'p6', 'p9']) night.depart(seat);
    night.command('p1', 'teams', { count: 2 });
    for (const name of ['Late', 'Later']) night.arrive(name);
    const playing = night.view.players.filter(({ playsNext }) => playsNext);

    expect([0, 1].map((team) => playing.filter((player) => player.team === team).length)).toEqual([14, 14]);
  });
});

describe('the host', () => {
  test('takes "stay host" along when they leave', () => {
    const night = new TestRoom(people(3));
    night.command('p1', 'keepHost', { keep: true });
    night.command('p1', 'leave');
    night.depart('p2');
    night.wait(60_000);

    expect(night.view).toMatchObject({ host: 'p3', keepHost: false });
  });

  test('who stays on keeps the role while they run the room from a big screen, and loses it an hour after', () => {
    const night = new TestRoom(people(2));
    night.command('p1', 'keepHost', { keep: true });
    night.depart('p1');
    night.wait(3_000_000);
    night.command('p1', 'addBot');
    night.wait(3_599_999);
    expect(night.view.host).toBe('p1');

    night.wait(1);
    expect(night.view.host).toBe('p2');
  });

  test('leaves no lock behind in an empty room', () => {
    const night = new TestRoom(['Ana']);
    night.command('p1', 'lock', { locked: true });
    night.command('p1', 'leave');

    expect([night.arrive('Beto'), night.view.host, night.view.locked]).toEqual([{ ok: true }, 'p2', false]);
  });

  test.each([
    ['is known to be gone', [{ type: 'node-gone', node: 'here' }]],
    ['is not yet known to be gone', []],
  ])('is not replaced by someone on a killed server that %s', (_known, entries) => {
    const night = new TestRoom(['Ana', 'Beto']);
    night.depart('p1');
    for (const entry of [...entries, { type: 'tick', node: 'restarted' }]) night.append(entry, 62_000);
    night.arrive('Ana', 'restarted');

    expect(night.view.host).toBe('p1');
  });

  test('changes the level of one bot, or of all', () => {
    const night = new TestRoom(['Ana']);
    for (let bot = 0; bot < 2; bot++) night.command('p1', 'addBot');
    night.command('p1', 'botLevel', { level: 'hard' });
    night.command('p1', 'botLevel', { player: 'p3', level: 'easy' });

    expect(column(night, 'bot')).toEqual([null, 'hard', 'easy']);
    expect(night.command('p1', 'botLevel', { player: 'p1', level: 'easy' })).toMatchObject({ error: 'unknown-player' });
  });
});

describe('names', () => {
  test('that the host set stay, through leaving and coming back', () => {
    const night = new TestRoom(['Ana', 'Beto']);
    night.command('p1', 'rename', { player: 'p2', name: 'Alberto' });
    night.command('p2', 'leave');
    night.arrive('Beto');

    expect(night.command('p2', 'rename', { name: 'Beto' })).toEqual({ ok: false, error: 'name-fixed' });
    expect(column(night, 'name')).toEqual(['Ana', 'Alberto']);
  });

  test('can be frozen for all but the host', () => {
    const night = new TestRoom(['Ana', 'Beto']);
    night.command('p1', 'house', { freezeNames: true });

    expect(night.command('p2', 'rename', { name: 'B' })).toEqual({ ok: false, error: 'name-fixed' });
    expect(night.command('p1', 'rename', { player: 'p2', name: 'B' })).toEqual({ ok: true });
  });

  test('that were typed give way to suggested ones, for a whole class, when only those are allowed', () => {
    const night = new TestRoom(['Profe', 'Zorro Veloz', ...people(24)]);
    night.command('p1', 'house', { names: 'suggested', language: 'es' });
    for (const name of people(48).slice(24)) night.arrive(name);
    const [host, ...pupils] = column(night, 'name');

    expect([host, pupils[0], new Set(pupils.filter((name) => isSuggestedName(name))).size]).toEqual([
      'Profe',
      'Zorro Veloz',
      49,
    ]);
    expect(night.command('p2', 'rename', { name: 'Beto' })).toEqual({ ok: false, error: 'name-not-suggested' });
    expect(night.command('p2', 'rename', { name: 'Brave Hen' })).toEqual({ ok: true });
  });
});

test('a choice is kept for the game and the mode that use it, and one that no game knows is not stored', () => {
  const night = new TestRoom(['Ana']);
  night.command('p1', 'configure', { game: 'simplewars', options: { padding: 'unknown' } });
  night.command('p1', 'prepare', { game: 'eggs', options: { rottenEggs: false } });
  expect(night.view.game).toBe('simplewars');
  night.command('p1', 'configure', { game: 'eggs', options: { mode: 'party' } });

  expect(night.view.options).toMatchObject({ rottenEggs: false });
  expect(JSON.stringify(night.room.save())).not.toContain('padding');
});

describe('a night', () => {
  /** Ana wins, since Beto resigns. */
  function playDuel(night) {
    night.command('p1', 'configure', { game: 'simplewars' });
    night.command('p1', 'start');
    night.move('p2', { type: 'resign' });
  }

  test('gets nothing from a match in which nobody did anything', () => {
    const night = new TestRoom(['Ana', 'Beto']);
    for (const type of ['start', 'end']) night.command('p1', type);

    expect(night.view.result).toMatchObject({ counted: false, winners: [], reason: 'host-ended' });
    expect(column(night, 'total')).toEqual([0, 0]);
  });

  test('follows its playlist, whose votes are one each and last until the next match ends', () => {
    const night = new TestRoom(['Ana', 'Beto']);
    night.command('p1', 'playlist', { items: [{ game: 'karel' }, { game: 'simplewars' }, { game: 'Simplewars' }] });
    for (const item of [0, 1]) night.command('p2', 'vote', { item });
    expect(night.view.playlist.map(({ votes }) => votes)).toEqual([[], ['p2'], []]);

    playDuel(night);
    expect(night.view.playlist).toMatchObject([
      { isPlayed: false },
      { isPlayed: true, votes: [] },
      { isPlayed: false },
    ]);
    expect(night.command('p2', 'vote', { item: 1 })).toMatchObject({ error: 'bad-command' });
    const items = [{ game: 'karel', options: { stage: 99 } }];
    expect(night.command('p1', 'playlist', { items })).toMatchObject({ error: 'bad-options' });
  });

  test('is offered anew after hours of rest, until a match starts', () => {
    const night = new TestRoom(['Ana', 'Beto']);
    playDuel(night);
    night.wait(3_600_000);
    night.arrive('Ana');
    expect(night.view.idleSince).toBeNull();

    night.wait(20 * 3_600_000);
    night.arrive('Ana');
    expect(night.view.idleSince).toBe(night.view.result.endedAt);
    night.command('p1', 'start');
    expect(night.view.idleSince).toBeNull();
  });
});
