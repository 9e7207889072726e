import { describe, expect, test } from 'vitest';
import { allCells } from '../../../../grid/cell.ts';
import { Random } from '../../../../random.ts';
import { Tablero } from '../../tablero.ts';
import { at, land, matchOn, seenBy, startMatch } from '../../testing/matches.ts';
import { SAMPLE, tableroFrom } from '../../testing/sample-board.ts';
import { PUZZLE_EGGS } from './view.ts';

const puzzle = (tablero = tableroFrom(SAMPLE), players = 2) => matchOn(tablero, { mode: 'puzzle' }, players);
const emptyCells = (tablero) => allCells(tablero).filter((cell) => !tablero.carroAt(cell));

function miss(match, player, count) {
  for (const { row, column } of emptyCells(tableroFrom(SAMPLE)).slice(0, count)) land(match, player, row, column);
}

function uncovered(options) {
  const match = startMatch({ mode: 'puzzle', ...options }, 1);
  match.end(at(0));
  return match.view('p1').board;
}

describe('eggs', () => {
  test('a miss costs one, a hit gives it back, and with none left a throw is refused', () => {
    const match = puzzle();
    land(match, 'p1', 0, 0);
    expect(match.view('p1').eggsLeft).toBe(PUZZLE_EGGS);
    miss(match, 'p1', PUZZLE_EGGS);
    expect(land(match, 'p1', 1, 2)).toEqual({ ok: false, error: 'no-eggs' });
    expect([match.view('p1').eggsLeft, match.view('p2').eggsLeft]).toEqual([0, PUZZLE_EGGS]);
  });

  test('everyone scores the same cell on their own copy, and eggs left break a tie', () => {
    const match = puzzle();
    for (const player of ['p1', 'p2']) expect(land(match, player, 1, 2).answer.points).toBe(3);
    miss(match, 'p1', 1);
    expect(match.standings()).toEqual([
      { player: 'p2', score: 3, reserve: PUZZLE_EGGS, rank: 1 },
      { player: 'p1', score: 3, reserve: PUZZLE_EGGS - 1, rank: 2 },
    ]);
  });
});

describe('the end', () => {
  test('it has no clock, and comes when the last player is out of eggs or has cleared the plaza', () => {
    const match = puzzle();
    miss(match, 'p1', PUZZLE_EGGS);
    expect([match.deadline(), match.isOver(), match.view('p1').survivors]).toEqual([undefined, false, []]);
    for (const { row, column } of tableroFrom(SAMPLE).carros.flatMap(({ cells }) => cells))
      land(match, 'p2', row, column);
    expect([match.isOver(), match.standings()[0].score, match.view('p1').survivors.length]).toEqual([true, 122, 18]);
  });

  test('it waits 30 s for someone whose line dropped, and for ever once they are back', () => {
    const match = puzzle();
    miss(match, 'p1', PUZZLE_EGGS);
    match.attend('p2', false, at(5000));
    expect(match.deadline()).toBe(35_000);
    match.attend('p2', true, at(6000));
    expect(match.deadline()).toBeUndefined();
  });
});

describe('a seed', () => {
  test('deals this very plaza, in every release', () => {
    expect(uncovered({ seed: '2026-12-25' })).toMatchInlineSnapshot(`
      [
        "...............",
        "........TK.....",
        "........KK.....",
        "T.......KK.....",
        "..CC....K......",
        "...............",
        ".CC.....T.....K",
        ".CC...........K",
        "........CC....K",
        ".........TCC..T",
        ".....T.........",
        ".T.............",
        "...............",
        ".............T.",
        "......TT.......",
      ]
    `);
  });

  test('is the same however it is typed, and a blank one is none', () => {
    expect(uncovered({ seed: '  Año\u00a0 NUEVO\r\n' })).toEqual(uncovered({ seed: 'an\u0303o nuevo' }));
    expect(uncovered({ seed: 'a' })).not.toEqual(uncovered({ seed: 'b' }));
    expect(startMatch({ mode: 'puzzle', seed: ' ' }).view(null).options).not.toHaveProperty('seed');
  });
});

test('until everyone is done, others see nothing of a copy but its points and eggs left', () => {
  const seenOn = (tablero) => {
    const match = puzzle(tablero);
    const [{ row, column }] = tablero.carros.filter(({ kind }) => kind === 'T');
    return [{ row, column }, ...emptyCells(tablero).slice(0, PUZZLE_EGGS)].map((cell) => {
      const played = land(match, 'p1', cell.row, cell.column);
      return [seenBy('p2', match, played), seenBy(null, match, played)];
    });
  };
  expect(seenOn(Tablero.deal(new Random(1)))).toEqual(seenOn(Tablero.deal(new Random(2))));
});
