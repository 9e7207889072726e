import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BotMatch } from '../../bot-match.ts';
import { allCells } from '../../grid/cell.ts';
import { eggs } from './game.ts';
import { INTERMISSION_MS } from './pace.ts';
import { PLACE_NAMES, PLACES } from './places.ts';
import { gridOf } from './rules.ts';
import { at, land, startMatch } from './testing/matches.ts';

const pass = (match) => match.expire(at(match.deadline()));
const choose = (match, player, place, now) => match.play(player, { type: 'choosePlace', place }, at(now));

/** A tour whose first round is over, with the second player last. */
function betweenRounds(options = {}, players = 2) {
  const match = startMatch({ mode: 'clues', place: 'tour', roundSeconds: 10, ...options }, players);
  const [{ row, column }] = match.save().plazas[0].tablero.vehicles;
  land(match, match.view(null).plaza[0], row, column);
  while (!match.view(null).report) pass(match);
  return { match, closedAt: match.view(null).report.at, choice: match.view(null).choice };
}

describe.each(PLACE_NAMES)('the %s', (place) => {
  const { ground, fleet, counts } = PLACES[place];

  test.each(['clues', 'party'])('is played out by bots in %s, and every clue is true to its view', (mode) => {
    const bots = new BotMatch(eggs, ['easy', 'normal', 'hard'], 1, { mode, place, rounds: 1 });
    expect(bots.match.view(null)).toMatchObject({ place, board: ground, fleet, counts });
    for (let step = bots.step(); !bots.match.view(null).report; step = bots.step()) {
      if (step.type === 'move' && !step.played.ok) expect(step.played.error).not.toBe('bad-command');
    }
    const { board, splats, clues } = bots.match.view(null);
    const isTaken = (row, column) =>
      /[KCT]/.test(board[row]?.[column] ?? '') || splats.some((it) => it[1] === row && it[2] === column && it[3]);
    expect(clues.length).toBeGreaterThan(5);
    for (const [row, column, count] of clues) {
      expect(counts.filter(([rows, columns]) => isTaken(row + rows, column + columns))).toHaveLength(count);
    }
    expect(board.map((line) => line.replace(/[^#]/g, '.'))).toEqual(ground);
  });

  test('refuses an egg where there is no ground, and says why', () => {
    const match = startMatch({ mode: 'clues', place });
    const holes = allCells(gridOf(ground)).filter(({ row, column }) => ground[row][column] === '#');
    for (const { row, column } of holes) expect(land(match, 'p1', row, column).detail.reason).toMatch(/no ground/);
    expect(land(match, 'p1', ground.length, 0).detail.reason).toMatch(/off the board/);
  });
});

test('a place is read as it is typed, only Clues and Party have one, and a wrong one is named', () => {
  const parse = (choices) => v.parse(eggs.options, choices);
  expect([parse({ mode: 'clues' }).place, parse({ mode: 'party', place: ' Depot ' }).place]).toEqual([
    'plaza',
    'depot',
  ]);
  for (const mode of ['classic', 'puzzle', 'hide']) expect(parse({ mode, place: 'depot' })).not.toHaveProperty('place');
  expect(() => parse({ mode: 'clues', place: 'moon' })).toThrow(/"fountain".*"moon"/);
});

describe('a tour', () => {
  test('begins on the plaza, and lets only whoever is last choose, once, among three new places', () => {
    const { match, closedAt, choice } = betweenRounds();
    const unoffered = PLACE_NAMES.find((place) => !choice.places.includes(place));
    expect([match.view(null).place, choice.player, new Set(choice.places).size]).toEqual(['plaza', 'p2', 3]);
    expect(choice.places).not.toContain('plaza');
    expect(choose(match, 'p1', choice.places[0], closedAt).error).toBe('not-your-turn');
    expect(choose(match, 'p2', unoffered, closedAt).detail.reason).toContain(choice.places[0]);
    expect(choose(match, 'p2', choice.places[1], closedAt).ok).toBe(true);
    expect(choose(match, 'p2', choice.places[2], closedAt).error).toBe('wrong-stage');
    expect(match.deadline()).toBe(closedAt + INTERMISSION_MS);
    pass(match);
    expect(match.view('p1')).toMatchObject({ round: 2, place: choice.places[1], choice: null });
  });

  test('leaves it to chance after five more seconds, and takes every heat to the same place', () => {
    const { match, closedAt, choice } = betweenRounds({}, 13);
    expect(match.deadline()).toBe(closedAt + INTERMISSION_MS + 5000);
    pass(match);
    const { place, otherPlazas } = match.view(null);
    expect(choice.places).toContain(place);
    expect(otherPlazas.map((heat) => heat.place)).toEqual([place, place]);
  });

  test('does not give the choice to someone who has gone', () => {
    const match = startMatch({ mode: 'clues', place: 'tour', roundSeconds: 10 }, 3);
    match.leave('p1', at(1));
    match.attend('p3', false, at(1));
    pass(match);
    expect(match.view(null).choice.player).toBe('p2');
  });

  test('goes everywhere before it repeats a place, and ends Party on the plaza with nothing to choose', () => {
    const match = startMatch({ mode: 'party', place: 'tour', rounds: 16, roundSeconds: 10 });
    const places = [];
    while (!match.isOver()) {
      const { place, report, next, choice } = match.view(null);
      if (report) expect(choice !== null).toBe(next === 'round');
      else places.push(place);
      pass(match);
    }
    expect(places.slice(0, PLACE_NAMES.length).sort()).toEqual(PLACE_NAMES.toSorted());
    expect(places.slice(0, 16).filter((place, round) => place === places[round - 1])).toEqual([]);
    expect(places.slice(16)).toEqual(['plaza']);
  });
});
