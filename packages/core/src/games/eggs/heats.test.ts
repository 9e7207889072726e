import { describe, expect, test } from 'vitest';
import { at, land, matchOn, OPEN, startMatch } from './testing/matches.ts';
import { SAMPLE, tableroFrom } from './testing/sample-board.ts';

const heatsOf = (match) => [match.view(null), ...match.view(null).otherPlazas].map(({ plaza }) => plaza);
const sizesOf = (match) => heatsOf(match).map(({ length }) => length);
const sample = (players, options = {}) =>
  matchOn(tableroFrom(SAMPLE), { mode: 'clues', reloadMs: 0, ...options }, players);
const vehicleCells = tableroFrom(SAMPLE).carros.flatMap(({ cells }) => cells);

function nextRound(match) {
  while (!match.view(null).report) match.expire(at(match.deadline()));
  match.skip(at(200_000));
}

describe('dealing', () => {
  test.each([
    [8, [8]],
    [9, [5, 4]],
    [13, [5, 4, 4]],
    [30, [6, 6, 6, 6, 6]],
    [50, [6, 6, 6, 6, 6, 5, 5, 5, 5]],
  ])('%i players make plazas of %j', (players, sizes) => {
    for (const mode of ['clues', 'party', 'hide']) expect(sizesOf(startMatch({ mode }, players))).toEqual(sizes);
  });

  test('Classic, and a larger size, keep everyone on one plaza', () => {
    expect(sizesOf(startMatch({}, 30))).toEqual([30]);
    expect(sizesOf(startMatch({ mode: 'clues', size: 21 }, 30))).toEqual([30]);
  });

  test('each plaza has its own fleet, and a player sees and hears only theirs', () => {
    const match = startMatch({ mode: 'clues' }, 12);
    const [first, second] = match.save().plazas;
    expect(first.tablero.vehicles).not.toEqual(second.tablero.vehicles);
    const { notices } = land(match, second.players[0], 7, 7);
    expect(new Set(notices.flatMap(({ to }) => to))).toEqual(new Set([...second.players, null]));
    expect(match.view(first.players[0])).toMatchObject({ splats: [], otherPlazas: [], plaza: first.players });
    expect(match.view(null).otherPlazas[0].splats).toHaveLength(1);
  });

  test('leaders meet leaders in the next round', () => {
    const match = sample(12);
    const scorers = heatsOf(match).flatMap((heat) => heat.slice(0, 3));
    for (const [index, player] of scorers.entries()) land(match, player, 1 + (index % 3), 2);
    nextRound(match);
    expect(heatsOf(match)[0].toSorted()).toEqual(scorers.toSorted());
  });

  test.each([2, 3, 4])('%i teams are spread evenly over the plazas', (teams) => {
    for (const heat of heatsOf(startMatch({ mode: 'clues' }, 24, teams))) {
      const counts = Array.from(
        { length: teams },
        (_, team) => heat.filter((id) => (id.slice(1) - 1) % teams === team).length,
      );
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    }
  });

  test('those who are away take no place, and get one when they are back', () => {
    const match = sample(12);
    for (const player of ['p1', 'p2']) match.attend(player, false, at(OPEN));
    nextRound(match);
    expect(sizesOf(match)).toEqual([5, 5]);
    match.attend('p1', true, at(201_000));
    expect(land(match, 'p1', 7, 7, 204_000).ok).toBe(true);
  });

  test('a latecomer fills the emptiest plaza, and full ones get a new one beside them', () => {
    const match = sample(11);
    for (const player of ['p12', 'p13', 'p14']) match.join(player, at(OPEN), null);
    expect(sizesOf(match)).toEqual([6, 6, 2]);
    expect(match.view('p14').endsAt).toBe(match.view('p1').endsAt);
  });
});

describe('the end of a round', () => {
  test('nobody waits over 15 s for other plazas, even with no clock', () => {
    const match = sample(12, { roundSeconds: 0 });
    const [[quick], [slow]] = heatsOf(match);
    for (const { row, column } of vehicleCells) land(match, quick, row, column, 10_000);
    expect(match.view(quick)).toMatchObject({ endedAt: 10_000, report: null });
    expect(match.view(slow)).toMatchObject({ endedAt: null, endsAt: 25_000, survivors: [] });
    expect(match.takeReplays()).toEqual([]);
    match.expire(at(match.deadline()));
    expect(match.view(quick).report).toMatchObject({ at: 25_000, gains: { [quick]: 122, [slow]: 0 } });
  });

  test('a smaller plaza gets a last call once it has paid out its share', () => {
    const match = sample(9);
    const [[inFull], [inSmall]] = heatsOf(match);
    for (const player of [inFull, inSmall]) {
      for (const { row, column } of tableroFrom(SAMPLE)
        .carros.filter(({ kind }) => kind !== 'T')
        .flatMap(({ cells }) => cells)) {
        land(match, player, row, column, 10_000);
      }
    }
    expect([match.view(inFull).endsAt, match.view(inSmall).endsAt]).toEqual([25_000, 13_000]);
  });
});
