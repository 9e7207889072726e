import { describe, expect, test } from 'vitest';
import { isSuggestedName } from './suggested-names.ts';
import { TestRoom } from './testing/test-room.ts';

const names = (night) => night.view.players.map(({ name }) => name);

describe('a link to a seat', () => {
  test.each([
    ['hands the role over', (night) => night.command('p1', 'makeHost', { player: 'p2' })],
    ['leaves', (night) => night.command('p1', 'leave')],
    ['is away for too long', (night) => [night.depart('p1'), night.wait(60_000)]],
  ])('ends when the host who made it %s', (_how, loseRole) => {
    const night = new TestRoom(['Ana', 'Beto']);
    const { claim } = night.command('p1', 'handover', { player: 'p2' });
    loseRole(night);

    expect(night.arrive('Ana again', 'here', { claim })).toEqual({ ok: false, error: 'bad-claim' });
  });

  test('that its owner made outlasts a change of host', () => {
    const night = new TestRoom(['Ana', 'Beto']);
    const { claim } = night.command('p1', 'handover');
    night.command('p1', 'makeHost', { player: 'p2' });

    expect([night.arrive('Tablet', 'here', { claim }), night.room.seatOf('Tablet')]).toEqual([{ ok: true }, 'p1']);
  });
});

test.each(['Ana', 'Beto', 'Newcomer'])(
  'a locked room whose host left it empty is run by %s, who comes first',
  (name) => {
    const night = new TestRoom(['Ana', 'Caro', 'Beto']);
    for (const guest of ['p2', 'p3']) night.depart(guest);
    night.command('p1', 'lock', { locked: true });
    night.command('p1', 'leave');

    expect(night.arrive(name)).toEqual({ ok: true });
    expect(night.view).toMatchObject({ host: night.room.seatOf(name), locked: false });
  },
);

test('the host renames someone who has been removed', () => {
  const night = new TestRoom(['Ana', 'Rude']);
  night.command('p1', 'remove', { player: 'p2' });
  night.command('p1', 'rename', { player: 'p2', name: 'Someone' });

  expect(night.view.removed).toEqual([{ id: 'p2', name: 'Someone' }]);
});

test('a host with no tab open is seen to sit out, or not to', () => {
  const night = new TestRoom(['Ana', 'Beto']);
  night.depart('p1');
  const sitsOut = [false, true].map((plays) => night.command('p1', 'pick', { plays }) && night.view.players[0].sitsOut);

  expect(sitsOut).toEqual([true, false]);
});

describe('in a class', () => {
  function inClass(people) {
    const night = new TestRoom(['Profe', ...people]);
    night.command('p1', 'house', { names: 'suggested', reactions: false });
    return night;
  }

  test('only the teacher moves a pupil to another team', () => {
    const night = inClass(['Beto']);
    night.command('p1', 'teams', { count: 2 });

    expect(night.command('p2', 'setTeam', { team: 0 })).toEqual({ ok: false, error: 'not-host' });
    expect(night.command('p1', 'setTeam', { player: 'p2', team: 0 })).toEqual({ ok: true });
  });

  test('only the room adds a number to a name', () => {
    const night = inClass(['Brave Hen 88']);
    for (const name of ['Loud Duck 69', 'Loud Duck 420']) night.arrive(name);

    expect(names(night)).toEqual(['Profe', 'Brave Hen', 'Loud Duck', 'Loud Duck 2']);
  });

  test('someone who had gone before it began has a suggested name too', () => {
    const night = new TestRoom(['Profe', 'Rude']);
    night.command('p1', 'remove', { player: 'p2' });
    night.command('p1', 'house', { names: 'suggested' });

    expect(isSuggestedName(night.view.removed[0].name)).toBe(true);
  });
});
