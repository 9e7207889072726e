import { expect, test } from 'vitest';
import { othersAmong, weekOf, withRival } from './rivals.ts';

const result = (name, day, points) => ({ name, seed: `2027-03-${day}`, points, accuracy: 80, eggs: [points] });
const own = (day, points) => ({ seed: `2027-03-${day}`, isDaily: true, eggs: [points], score: { points } });
const heard = (...results) => results.reduce(withRival, []);

test('the week sums seven days by person, and a second try does not replace the first', () => {
  const rivals = heard(
    result('Ana', '03', 122),
    result('Ana', '04', 100),
    result('ana', 10, 90),
    result('Ana', 10, 120),
  );
  const { days, rows } = weekOf(rivals, [own('09', 110)], '2027-03-10');
  expect([days[0], days[6]]).toEqual(['2027-03-04', '2027-03-10']);
  expect(rows.map(({ name, points, total }) => [name, points.join(), total])).toEqual([
    ['Ana', '100,,,,,,90', 190],
    [undefined, ',,,,,110,', 110],
  ]);
});

test('it runs to tomorrow once a friend further east is there', () => {
  expect(weekOf(heard(result('Ana', 11, 90)), [], '2027-03-10').days.at(-1)).toBe('2027-03-11');
});

test('a link that is followed twice counts once, and one’s own not at all', () => {
  const rivals = heard(result('Ana', 10, 90), result('Me', 10, 110), result('Ana', 10, 90));
  expect(othersAmong(rivals, [own(10, 110)])).toEqual([result('Ana', 10, 90)]);
});
