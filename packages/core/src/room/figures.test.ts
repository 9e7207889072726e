import { expect, test } from 'vitest';
import { TestRoom } from './testing/test-room.ts';

const FIGURE = { skin: 1, hair: 2, hairColour: 3, hat: 4 };

test('a result keeps the figure that a player had, whatever they choose afterwards', () => {
  const night = new TestRoom(['Ana', 'Beto']);
  night.command('p1', 'figure', FIGURE);
  night.command('p1', 'start');
  night.command('p1', 'end');
  night.command('p1', 'figure', { ...FIGURE, hat: 0 });
  expect(night.view.result?.placings.map(({ figure }) => figure)).toEqual([FIGURE, undefined]);
  expect(night.view.players[0]?.figure).toEqual({ ...FIGURE, hat: 0 });
});

test('an egg is lobbed only at someone in the room, and no faster than a reaction', () => {
  const night = new TestRoom(['Ana', 'Beto']);
  const lob = (at: string) => night.command('p1', 'react', { reaction: 'laugh', at });
  expect(lob('p9')).toEqual({ ok: false, error: 'unknown-player' });
  expect(lob('p2')).toEqual({ ok: true });
  expect(lob('p2')).toEqual({ ok: false, error: 'rate-limited' });
});
