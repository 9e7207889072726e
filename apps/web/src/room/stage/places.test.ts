import { expect, test } from 'vitest';
import { stage } from './places.ts';

const PLAZAS = { television: [1900, 450], projector: [1267, 300], phone: [347, 184] };

test.each(Object.entries(PLAZAS))('on a %s, no two placards meet and none leaves the plaza', (_, [width, height]) => {
  for (let people = 1; people <= 50; people++) {
    const staging = stage(people, { width, height, least: 60, most: 200 });
    const { size, places } = staging;
    expect(size).toBeGreaterThanOrEqual(60);
    for (const [index, { x, y }] of places.entries()) {
      expect(Math.abs(x - width / 2) + staging.width / 2).toBeLessThan(width / 2 + 0.01);
      expect(y + size * 1.35).toBeLessThan(height);
      const near = places.slice(0, index).filter((other) => Math.abs(other.x - x) < staging.width - 0.01);
      expect(near.filter((other) => Math.abs(other.y - y) < size)).toEqual([]);
    }
  }
});

test('an arrival, who walks in from the right, passes nobody, and nobody changes row for them', () => {
  const stagings = Array.from({ length: 50 }, (_, index) =>
    stage(index + 1, { width: 1900, height: 450, least: 60, most: 200 }),
  );
  for (const [index, { rows, places }] of stagings.entries()) {
    const [arrival, others] = [places[index], places.slice(0, index)];
    expect(others.filter(({ row, x }) => row === arrival.row && x > arrival.x)).toEqual([]);
    const before = stagings[index - 1];
    if (before?.rows === rows) expect(others.map(({ row }) => row)).toEqual(before.places.map(({ row }) => row));
  }
});

test('a big screen has room for fifty, and a phone shows those that fit', () => {
  const shown = ([width, height]) => stage(50, { width, height, least: 60, most: 200 }).places.length;
  expect(Object.values(PLAZAS).map(shown)).toEqual([50, 50, 10]);
});
