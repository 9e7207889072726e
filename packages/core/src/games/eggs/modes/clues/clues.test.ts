import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allCells, surroundings } from '../../../../grid/cell.ts';
import { Random } from '../../../../random.ts';
import { eggs } from '../../game.ts';
import { readPlaza } from '../../reading.ts';
import { Tablero } from '../../tablero.ts';
import { at, land, matchOn, OPEN, scores, seenBy, startMatch, withBoard } from '../../testing/matches.ts';
import { SAMPLE, tableroFrom, twinOf } from '../../testing/sample-board.ts';

const clues = (tablero = tableroFrom(SAMPLE)) => matchOn(tablero, { mode: 'clues', reloadMs: 0 });

describe('a clue', () => {
  test('counts the vehicle cells among the eight around a miss, hit or not', () => {
    const match = clues();
    expect(land(match, 'p1', 1, 2).answer).toEqual({ points: 3 });
    expect(land(match, 'p1', 2, 3).answer).toEqual({ points: 0, clue: 3 });
    expect(land(match, 'p1', 14, 0).answer).toEqual({ points: 0, clue: 1 });
    expect(land(match, 'p1', 14, 6).answer).toEqual({ points: 0, clue: 0 });
  });

  test('is not told again to a second egg on its cell', () => {
    const match = clues();
    land(match, 'p1', 2, 3);
    expect(land(match, 'p2', 2, 3).answer).toEqual({ points: 0, beatenBy: 'p1' });
    expect(match.view('p2').clues).toEqual([]);
  });

  test('is its thrower’s alone until they have landed two more eggs, hits included', () => {
    const match = clues();
    const seen = () => ['p1', 'p2', null].map((viewer) => match.view(viewer).clues.length);
    land(match, 'p1', 2, 3);
    land(match, 'p1', 0, 0);
    for (const column of [0, 1, 2]) land(match, 'p2', 4 + column, 0);
    expect(seen()).toEqual([2, 3, 1]);
    expect(match.view('p1').secrets).toEqual([{ row: 2, column: 3 }]);
    land(match, 'p1', 14, 14);
    expect(seen()).toEqual([2, 4, 2]);
    expect(match.view('p1').secrets).toEqual([]);
  });

  test('is public once the round is over', () => {
    const match = clues();
    land(match, 'p1', 2, 3);
    match.expire(at(183_000));
    expect(match.view(null).clues).toEqual([[2, 3, 3]]);
    expect(match.takeReplays()[0].plazas[0].eggs).toEqual([['p1', 2, 3, OPEN, 3]]);
  });

  test('falls as its cells are hit, and at last clears the rest', () => {
    const match = clues();
    const read = () => readPlaza(match.view('p1'));
    land(match, 'p1', 0, 1);
    expect(read().clues[0].hidden).toBe(2);
    land(match, 'p2', 0, 0);
    expect([read().clues[0].hidden, read().status[2]]).toEqual([1, 'open']);
    land(match, 'p2', 1, 2);
    expect([read().clues[0].hidden, read().status[2]]).toEqual([0, 'cleared']);
  });
});

describe('a vehicle’s bonus', () => {
  test('goes to its finder, with half as much on top for whoever steals the finish', () => {
    const match = clues();
    land(match, 'p1', 1, 2);
    land(match, 'p2', 2, 2);
    expect(land(match, 'p2', 3, 2).answer.points).toBe(3 + 5);
    land(match, 'p2', 1, 13);
    expect(land(match, 'p1', 1, 14).answer.points).toBe(2 + 3);
    expect(scores(match)).toEqual({ p1: 3 + 10 + 5, p2: 3 + 8 + 2 + 7 });
    expect(match.ending().facts.p1).toMatchObject({ steals: 1, robbed: 1 });
  });

  test('is paid once to a finder who finishes it, whoever helped', () => {
    const match = clues();
    land(match, 'p1', 1, 2);
    land(match, 'p2', 2, 2);
    expect(land(match, 'p1', 3, 2).answer.points).toBe(13);
    expect(scores(match)).toEqual({ p1: 16, p2: 3 });
  });
});

test('boards that differ only in what a viewer may not know look the same to them', () => {
  let differingSecrets = 0;
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 3, max: 14 }), (seed, count) => {
      const random = new Random(seed);
      const real = Tablero.deal(random);
      const targets = random.shuffled(allCells(real)).slice(0, count);
      // The last two eggs are p1's, whose clues p2 and spectators may not know.
      const known = [...targets, ...targets.slice(0, -2).flatMap((cell) => surroundings(real, cell))];
      const twin = twinOf(real, known, random);
      fc.pre(twin !== undefined);
      if (targets.slice(-2).some((cell) => real.clueAt(cell) !== twin.clueAt(cell))) differingSecrets++;

      const seenOn = (tablero) => {
        const match = clues(tablero);
        return targets.map(({ row, column }, egg) => {
          const player = egg >= count - 2 || egg % 2 === 0 ? 'p1' : 'p2';
          const played = land(match, player, row, column);
          return [player === 'p2' && played.answer, seenBy('p2', match, played), seenBy(null, match, played)];
        });
      };
      expect(seenOn(twin)).toEqual(seenOn(real));
    }),
    { numRuns: 30 },
  );
  expect(differingSecrets).toBeGreaterThan(5);
});

describe.each(['clues', 'party'])('in teams at %s', (mode) => {
  const afterAMiss = (game) => {
    const match = withBoard(startMatch({ mode }, 4, 2, game), tableroFrom(SAMPLE), undefined, game);
    const played = land(match, 'p1', 2, 3);
    return (viewer) => ({ ...match.view(viewer), told: seenBy(viewer, match, played) });
  };

  test('a teammate sees a secret clue at once, and no rival or spectator does', () => {
    const seenFrom = afterAMiss(eggs);
    expect(seenFrom('p3')).toMatchObject({ clues: [[2, 3, 3]], secrets: [{ row: 2, column: 3 }] });
    for (const viewer of ['p2', 'p4', null]) expect(seenFrom(viewer).told).not.toContain('[2,3,3]');
  });

  test('under version 1 a teammate is still told no more than a rival', () => {
    expect(afterAMiss(eggs.earlier[1])('p3').told).not.toContain('[2,3,3]');
  });
});
