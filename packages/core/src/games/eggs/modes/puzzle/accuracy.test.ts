import { expect, test } from 'vitest';
import { Random } from '../../../../random.ts';
import { SAMPLE, tableroFrom, twinOf } from '../../testing/sample-board.ts';
import { accuracyOf, evidenceOf, judgeEgg, judgeEggs } from './accuracy.ts';
import { replaySolo, soloOfBot } from './solo.ts';
import { PUZZLE_EGGS } from './view.ts';

const cell = (row, column) => ({ row, column });

function after(...cells) {
  const tablero = tableroFrom(SAMPLE);
  for (const at of cells) tablero.lanzarHuevo(at, 'p1', 0);
  return tablero;
}

const verdictAt = (tablero, at) => judgeEgg(evidenceOf(tablero), at).verdict;

test('a lucky egg and an unlucky one are judged alike', () => {
  const lucky = cell(8, 11);
  const tableros = [tableroFrom(SAMPLE), twinOf(tableroFrom(SAMPLE), [], new Random(1))];
  expect(tableros.map((tablero) => Boolean(tablero.carroAt(lucky)))).toEqual([true, false]);
  const [hit, miss] = tableros.map((tablero) => judgeEggs({ ...tablero.save(), eggs: [['p1', 8, 11, 0]] }));
  expect(hit).toEqual(miss);
});

test('with a sure hit waiting, an egg into new ground scouts, and one on a cleared or egged cell is loose', () => {
  const tablero = after(cell(1, 2), cell(2, 2), cell(0, 1), cell(0, 2), cell(11, 6));
  const verdicts = [cell(3, 2), cell(7, 9), cell(11, 7), cell(11, 6)].map((at) => verdictAt(tablero, at));
  expect(verdicts).toEqual(['best', 'scouting', 'loose', 'loose']);
});

test('an egg that settles which way a vehicle lies may come before a sure hit', () => {
  const misses = [cell(12, 7), cell(12, 9), cell(14, 7), cell(14, 9)];
  const tablero = after(cell(0, 2), cell(1, 2), ...misses, cell(12, 1), cell(14, 2), cell(8, 11));
  const { verdict, best } = judgeEgg(evidenceOf(tablero), cell(7, 11));
  expect([verdict, best.chance > 0.95]).toEqual(['scouting', true]);
});

test('a more careful bot is more accurate', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) =>
    accuracyOf(judgeEggs(soloOfBot('2027-03-05', level).recording)),
  );
  expect([easy < normal, normal < hard]).toEqual([true, true]);
});

test('a replay ends with the last egg in hand, and a second egg on a cell is spent', () => {
  expect(replaySolo('2026-12-25', Array(50).fill(45))).toMatchObject({
    points: 1,
    eggsLeft: 0,
    thrown: PUZZLE_EGGS + 1,
    isFinished: true,
  });
});

test('a second egg on a cell is worth nothing, whether the first hit or missed', () => {
  const [hit, miss] = [45, 112];
  const judged = (...eggs) => judgeEggs(replaySolo('2026-12-25', eggs).recording);
  const [first, again, next, nextAgain] = judged(hit, hit, miss, miss);

  expect([again, nextAgain]).toMatchObject(Array(2).fill({ verdict: 'loose', quality: 0 }));
  expect([first, next]).toEqual(judged(hit, miss));
  expect(accuracyOf(judged(hit, hit, miss))).toBeLessThan(accuracyOf(judged(hit, miss)));
});
