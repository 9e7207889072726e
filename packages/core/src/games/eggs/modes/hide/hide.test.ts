import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allCells } from '../../../../grid/cell.ts';
import { Random } from '../../../../random.ts';
import { at, scores, seats, seenBy, startMatch } from '../../testing/matches.ts';
import { CLEAN_CELL_POINTS, randomParking } from './parking.ts';

const parking = (row, column) => [
  { kind: 'K', row, column },
  { kind: 'C', row, column: column + 1 },
];
const park = (match, player, vehicles) => match.play(player, { type: 'park', vehicles }, at(1));
const aim = (match, player, ...cells) =>
  match.play(player, { type: 'aim', cells: cells.map(([row, column]) => ({ row, column })) }, at(2));
const pass = (match) => match.expire(at(match.deadline()));

/** p1 and p2 have parked in the very same place. */
function parked(places = [parking(0, 0), parking(0, 0), parking(5, 5), parking(8, 0)]) {
  const match = startMatch({ mode: 'hide', rounds: 1 }, places.length);
  for (const [seat, vehicles] of places.entries()) park(match, `p${seat + 1}`, vehicles);
  return match;
}

describe('parking', () => {
  test('ends when everyone has parked, and whoever has not is parked at random', () => {
    expect(parked().view(null)).toMatchObject({ stage: 'aiming', volley: 1 });
    const match = startMatch({ mode: 'hide' });
    park(match, 'p1', parking(0, 0));
    expect([match.view(null).stage, match.deadline()]).toEqual(['parking', 20_000]);
    pass(match);
    expect(match.view('p2').parked.map(({ kind }) => kind)).toEqual(['K', 'C']);
  });

  test.each([
    ['off the plaza', parking(14, 0)],
    ['on each other', [parking(0, 1)[0], { kind: 'C', row: 1, column: 0 }]],
    ['of one kind', [parking(0, 0)[0], parking(5, 5)[0]]],
    ['too few', parking(0, 0).slice(1)],
  ])('refuses vehicles that are %s', (_title, vehicles) => {
    expect(park(startMatch({ mode: 'hide' }), 'p1', vehicles).error).toBe('bad-command');
  });

  test('a move of another stage or mode is refused', () => {
    expect(aim(startMatch({ mode: 'hide' }), 'p1', [3, 3]).error).toBe('wrong-stage');
    expect(park(parked(), 'p1', parking(3, 3)).error).toBe('wrong-stage');
    expect(parked().play('p1', { type: 'throw', row: 3, column: 3 }, at(2)).error).toBe('bad-command');
  });

  test('someone alone hunts the PKS’s own vehicles', () => {
    const match = parked([parking(0, 0)]);
    match.end(at(5));
    expect(match.view(null).owners).toEqual(['p1', 'p1', null, null]);
  });
});

describe('a volley', () => {
  test('lands early once everyone is ready, and pays every picker for all that is under a cell', () => {
    const match = parked();
    aim(match, 'p1', [5, 5]);
    aim(match, 'p2', [3, 3], [4, 5]);
    aim(match, 'p3', [0, 0], [0, 0]);
    expect(match.view(null)).toMatchObject({ splats: [], ready: ['p1', 'p2', 'p3'] });
    aim(match, 'p4', [0, 0], [5, 5]);
    expect(scores(match)).toEqual({ p1: 3, p2: 0, p3: 6, p4: 9 });
    expect(match.view(null)).toMatchObject({
      stage: 'landing',
      clues: [
        [3, 3, 0],
        [4, 5, 2],
      ],
      finds: [
        ['p3', 5, 5, 'K'],
        ['p1', 0, 0, 'K'],
        ['p2', 0, 0, 'K'],
      ],
    });
  });

  test('pays a bonus once to each who helped to finish a vehicle, and nothing for an old cell', () => {
    const match = parked();
    aim(match, 'p1', [5, 6], [5, 7]);
    aim(match, 'p2', [5, 7]);
    pass(match);
    pass(match);
    aim(match, 'p4', [5, 6]);
    pass(match);
    expect(scores(match)).toEqual({ p1: 2 + 2 + 7, p2: 2 + 7, p3: 0, p4: 0 });
    expect(match.view(null).owners).toEqual(['p3']);
  });

  test('refuses a player’s own cell, and too many', () => {
    const match = parked();
    expect(aim(match, 'p1', [2, 0]).error).toBe('own-vehicle');
    expect(aim(match, 'p1', [4, 0], [4, 1], [4, 2], [4, 3]).error).toBe('bad-command');
  });

  test('the order in which picks arrive changes nothing', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const random = new Random(seed);
        const corner = { rows: 5, columns: 5 };
        const places = seats(4).map(() => randomParking(corner, random));
        const volleys = [1, 2, 3].map(() =>
          seats(4).map((player) => [player, { type: 'aim', cells: random.shuffled(allCells(corner)).slice(0, 2) }]),
        );
        const outcome = (order) => {
          const match = parked(places);
          for (const [index, moves] of volleys.entries()) {
            for (const [player, move] of order(moves)) match.play(player, move, at(2));
            while (match.view(null).volley === index + 1) pass(match);
          }
          return [match.standings(), match.view(null)];
        };
        expect(outcome((moves) => random.shuffled(moves))).toEqual(outcome((moves) => moves));
      }),
      { numRuns: 20 },
    );
  });
});

test('at the end an owner scores for each clean cell', () => {
  const match = parked();
  aim(match, 'p1', [5, 5]);
  while (!match.isOver()) pass(match);
  const clean = (cells) => cells * CLEAN_CELL_POINTS;
  expect(scores(match)).toEqual({ p1: 3 + clean(5), p2: clean(5), p3: clean(4), p4: clean(5) });
});

test('where someone parked, and what they have picked, look the same to everyone else', () => {
  const seenWith = (place, pick) => {
    const match = startMatch({ mode: 'hide' }, 3);
    const moves = [
      () => park(match, 'p1', place),
      () => park(match, 'p2', parking(0, 0)),
      () => park(match, 'p3', parking(0, 4)),
      () => aim(match, 'p2', [4, 4]),
      () => ({ ok: true, notices: pass(match) }),
      () => ({ ok: true, notices: pass(match) }),
      () => aim(match, 'p1', pick),
    ];
    return moves.map((move) => {
      const played = move();
      return ['p2', null].map((viewer) => seenBy(viewer, match, played));
    });
  };
  expect(seenWith(parking(8, 8), [0, 0])).toEqual(seenWith(parking(7, 0), [3, 9]));
});

describe('someone who leaves', () => {
  test.each([15, 21])('scores nothing more, and is not dealt in again (size %i)', (size) => {
    const match = startMatch({ mode: 'hide', rounds: 2, size }, 3);
    for (const [seat, player] of seats(3).entries()) park(match, player, parking(0, 4 * seat));
    aim(match, 'p3', [0, 0]);
    match.leave('p3', at(3));
    aim(match, 'p1', [9, 9]);
    while (match.boardsDealt() === 1) pass(match);
    expect(match.view(null)).toMatchObject({ plaza: ['p1', 'p2'], fleet: { K: 2, C: 2 } });
    while (!match.isOver()) pass(match);
    expect(scores(match)).toEqual({ p1: 5 * CLEAN_CELL_POINTS, p2: 5 * CLEAN_CELL_POINTS, p3: 0 });
  });

  test('is not waited for', () => {
    const match = startMatch({ mode: 'hide' }, 2);
    park(match, 'p1', parking(0, 0));
    match.leave('p2', at(3));
    expect(match.view(null).stage).toBe('aiming');
  });
});

test('someone whose line drops keeps their time to park, and is not waited for in later stages', () => {
  const match = startMatch({ mode: 'hide' }, 2);
  match.attend('p2', false, at(1));
  park(match, 'p1', parking(0, 0));
  expect([match.view(null).stage, match.deadline()]).toEqual(['parking', 20_000]);
  pass(match);
  aim(match, 'p1', [9, 9]);
  expect(match.view(null).stage).toBe('landing');
});
