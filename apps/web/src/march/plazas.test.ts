import { createHash } from 'node:crypto';
import { Random } from '@oscurilandia/core';
import { GRADES, gradeOf, readWritten, traceOf } from '@oscurilandia/core/games/eggs/solver';
import { expect, test } from 'vitest';
import { dealEndless } from './deal-endless.ts';
import { PLAZAS } from './plazas.ts';

test.each(PLAZAS)('plaza $id needs no guess, and needs grade $grade', (plaza) => {
  expect(gradeOf(readWritten(plaza))).toBe(plaza.grade);
  for (const side of [plaza.rows.length, plaza.rows[0].length]) expect(side).toSatisfy((n) => n >= 4 && n <= 11);
});

test('the sixty never change, since stars and half-played plazas refer to them', () => {
  expect(PLAZAS.map(({ id }) => id)).toEqual(Array.from({ length: 60 }, (_, index) => index + 1));
  const text = JSON.stringify(PLAZAS.map(({ rows, counts }) => [rows, counts]));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe('c7e8733f3977a615');
});

test('each chapter opens on a lesson, and takes more hard steps than the one before', () => {
  const hardSteps = PLAZAS.map((plaza) => traceOf(readWritten(plaza)).filter(({ proof }) => GRADES[proof.reason] > 1));
  const chapters = [0, 10, 20, 30, 40, 50].map((first) => {
    expect(PLAZAS[first].isLesson).toBe(true);
    return hardSteps.slice(first, first + 10).flat().length;
  });
  expect(chapters).toEqual([...new Set(chapters)].sort((a, b) => a - b));
});

test.each([
  ['overflow', 11],
  ['shared', 13],
  ['cramped', 21],
  ['lastRoom', 24],
  ['accounted', 41],
  ['remainder', 41],
])('no plaza leans on %s before its lesson, plaza %i', (reason, lesson) => {
  const leans = (plaza) => traceOf(readWritten(plaza)).some(({ proof }) => proof.reason === reason);
  expect(PLAZAS[lesson - 1].isLesson).toBe(true);
  expect(PLAZAS.filter((plaza) => plaza.id < lesson && leans(plaza))).toEqual([]);
});

test('no two neighbours have the same ground', () => {
  const grounds = PLAZAS.map(({ rows }) => rows.join().replace(/[^#,]/g, '.'));
  expect(grounds.filter((ground, index) => ground === grounds[index + 1])).toEqual([]);
});

test.each([1, 2, 3])('endless plazas of grade %i need that grade, and differ', async (grade) => {
  const random = new Random('endless');
  const dealt = new Set();
  for (let deal = 0; deal < 8; deal++) {
    const plaza = await dealEndless(random, grade);
    expect(gradeOf(readWritten(plaza))).toBe(grade);
    dealt.add(plaza.rows.join());
  }
  expect(dealt.size).toBe(8);
});
