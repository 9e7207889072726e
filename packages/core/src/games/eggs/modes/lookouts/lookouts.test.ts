import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BotMatch } from '../../../../bot-match.ts';
import { isAmong } from '../../../../game.ts';
import { allCells } from '../../../../grid/cell.ts';
import { Random } from '../../../../random.ts';
import { covers } from '../../fleet.ts';
import { eggs } from '../../game.ts';
import { gridOf } from '../../rules.ts';
import { provenCells } from '../../solver/index.ts';
import { at, land, OPEN, seats, startMatch } from '../../testing/matches.ts';
import { nextOrder, pairUp } from './pairing.ts';
import { readRecord } from './view.ts';

const start = (players = 3, options = {}, teams = 0) => startMatch({ mode: 'lookouts', ...options }, players, teams);
const lookoutOf = (match, player) => match.view(player).lookouts[0];
const point = (match, player, fields, now = OPEN) => match.play(player, { type: 'point', ...fields }, at(now));

/** Throws only where the lookout can prove a vehicle. */
function clearYard(match, player, now = OPEN) {
  while (match.view(player).searching.includes(player)) {
    const [{ row, column }] = provenCells(match.view(lookoutOf(match, player)).watching, 2);
    expect(land(match, player, row, column, now).answer.points).toBeGreaterThan(0);
  }
}

/** Takes `ms` over it, and deals the next. */
function clearWave(match, ms = 0) {
  const { searching, opensAt } = match.view(null);
  for (const player of searching) clearYard(match, player, opensAt + ms);
  if (!match.isOver()) match.expire(at(match.deadline()));
}

function miss(match, player, now = match.view(null).opensAt) {
  const { board } = match.view(player);
  const { vehicles } = match.save().plazas[0].yards.find((yard) => yard.player === player).tablero;
  const isEmpty = (cell) => board[cell.row][cell.column] === '.' && !vehicles.some((one) => covers(one, cell));
  const { row, column } = allCells(gridOf(board)).find(isEmpty);
  return { row, column, played: land(match, player, row, column, now) };
}

const secondsLeft = (match) => (match.view(null).endsAt - match.view(null).opensAt) / 1000;

describe('the clock', () => {
  test('a miss costs a second in the lesson, and then five', () => {
    const match = start();
    miss(match, 'p1');
    expect(secondsLeft(match)).toBe(89);
    clearWave(match);
    const before = secondsLeft(match);
    miss(match, 'p2');
    expect(secondsLeft(match)).toBe(before - 5);
  });

  test('a second egg on a cell is refused, and costs nothing', () => {
    const match = start();
    const { row, column } = miss(match, 'p1');
    expect(land(match, 'p1', row, column)).toEqual({ ok: false, error: 'already-egged' });
    expect(land(match, 'p1', 4, 0).detail.reason).toBe('That cell is off the board');
    expect(secondsLeft(match)).toBe(89);
  });

  test('a slow lesson costs nothing, and a slow wave after it does', () => {
    const [quick, slow] = [start(), start()];
    clearWave(quick);
    clearWave(slow, 80_000);
    expect(secondsLeft(slow)).toBe(secondsLeft(quick));
    expect(secondsLeft(slow)).toBeGreaterThan(90);
    clearWave(quick);
    clearWave(slow, 30_000);
    expect(secondsLeft(slow)).toBe(secondsLeft(quick) - 30);
  });

  test('when it runs out the room loses, and its record is the waves cleared', () => {
    const match = start();
    clearWave(match);
    miss(match, 'p1', match.deadline() - 4000);
    expect(match.isOver()).toBe(true);
    expect(match.ending()).toMatchObject({ together: 'lost', reason: 'out-of-time' });
    expect(readRecord(match.ending().record.value)).toEqual({ cleared: 1, spareSeconds: 0 });
  });

  test.each(['easy', 'normal', 'hard'])('six waves of %s need no guess, and win', (level) => {
    const match = start(2, { level });
    for (let wave = 1; wave <= 6; wave++) clearWave(match);
    const { together, record } = match.ending();
    expect([match.isOver(), together, record.key]).toEqual([true, 'won', `lookouts ${level}`]);
    expect(readRecord(record.value)).toEqual({ cleared: 6, spareSeconds: secondsLeft(match) });
  });

  test('it stands while someone is alone, for a minute at most', () => {
    const match = start(2);
    match.attend('p2', false, at(OPEN + 1000));
    expect([match.view('p1').heldAt, match.deadline()]).toEqual([OPEN + 1000, OPEN + 61_000]);
    match.attend('p2', true, at(OPEN + 31_000));
    expect([match.view('p1').heldAt, secondsLeft(match)]).toEqual([null, 120]);
  });
});

describe('lookouts', () => {
  test('the last yard is shown to everyone else', () => {
    const match = start(4);
    for (const player of ['p1', 'p2', 'p3']) clearYard(match, player);
    expect(match.view('p4').lookouts.toSorted()).toEqual(['p1', 'p2', 'p3']);
  });

  test('someone who drops out is replaced as a lookout, and holds up no wave', () => {
    const match = start(3);
    const lookout = lookoutOf(match, 'p1');
    const third = seats(3).find((id) => id !== 'p1' && id !== lookout);
    match.attend(lookout, false, at(OPEN));
    expect(match.view('p1').lookouts).toEqual([third]);
    clearWave(match);
    expect(match.view(null)).toMatchObject({ wave: 2, yards: { length: 2 } });
  });

  test('a latecomer calls at once, and throws from the next wave', () => {
    const match = start(2);
    match.join('late', at(OPEN), null);
    expect(match.view('late').watching.clues.length).toBeGreaterThan(0);
    expect(land(match, 'late', 0, 0).error).toBe('not-yet');
    clearWave(match);
    expect(match.view(null).searching).toContain('late');
  });

  test('whoever is here, done or on a team, each who searches has a lookout: a teammate if there is one', () => {
    const random = new Random(27);
    for (let run = 0; run < 400; run++) {
      const teams = random.between(0, 4);
      const present = seats(random.between(2, 12)).map((id) => ({
        id,
        team: teams === 0 ? null : random.between(0, teams - 1),
        yard: random.pick(['searching', 'searching', 'clear', 'none']),
      }));
      const watching = pairUp(present);
      const teamsOfOne = present.filter(({ team }) => present.filter((other) => other.team === team).length === 1);
      for (const { id, team, yard } of present) {
        const lookouts = present.filter((other) => watching[other.id] === id);
        const hasMate = present.some((other) => other.id !== id && other.team === team);
        expect(watching[id]).not.toBe(id);
        if (yard !== 'searching') continue;
        expect(lookouts.length).toBeGreaterThan(0);
        if (hasMate && teamsOfOne.length !== 1) expect(lookouts.map((one) => one.team)).toContain(team);
      }
    }
  });

  test.each([3, 4, 5, 8, 50])('among %i, nobody calls for the same friend twice running', (count) => {
    const random = new Random(count);
    const pairsOf = (order) => order.map((id, place) => `${id} ${order[(place + 1) % count]}`);
    let last = seats(count);
    for (let wave = 0; wave < 20; wave++) {
      const order = nextOrder(seats(count), last, random);
      expect(pairsOf(order).filter((pair) => pairsOf(last).includes(pair))).toEqual([]);
      last = order;
    }
  });
});

describe('pointing', () => {
  const cell = { row: 1, column: 2 };

  test('is refused between people unless it is on', () => {
    expect(point(start(2), 'p1', cell).error).toBe('no-pointing');
    const match = start(2, { pointing: true });
    expect(point(match, 'p1', { ...cell, player: 'p1' }).error).toBe('not-watching');
    expect(point(match, 'p1', cell).ok).toBe(true);
    expect([match.view('p2').pointed, match.view('p1').pointed]).toEqual([cell, null]);
  });

  test('is always on with a bot, both ways', () => {
    const players = [
      { id: 'p1', team: null },
      { id: 'p2', team: null, isBot: true },
    ];
    const match = eggs.start({ players, options: v.parse(eggs.options, { mode: 'lookouts' }) }, at(0));
    expect([point(match, 'p1', cell).ok, point(match, 'p2', cell).ok]).toEqual([true, true]);
  });

  test('a crew of bots wins', () => {
    const match = new BotMatch(eggs, ['normal', 'normal', 'normal'], 1, { mode: 'lookouts' }).run(5000);
    expect(match.ending().together).toBe('won');
  });
});

test('a clue reaches the lookouts of its yard, and nobody else by any view, event, answer or replay', () => {
  const match = start(4);
  const hasClues = (sent) => /"clue":|"clues":\[\[/.test(JSON.stringify(sent));
  while (!match.isOver()) {
    const { searching, opensAt } = match.view(null);
    for (const player of searching) {
      const { lookouts } = match.view(player);
      const { played } = miss(match, player);
      const told = (viewer) => played.notices.filter(({ to }) => isAmong(to, viewer));
      expect([null, ...seats(4)].filter((viewer) => hasClues(told(viewer)))).toEqual(lookouts.toSorted());
      expect(hasClues(played.answer)).toBe(false);
      clearYard(match, player, opensAt);
      for (const viewer of seats(4)) {
        const { watching, ...own } = match.view(viewer);
        expect([watching.player === viewer, hasClues(own)]).toEqual([false, false]);
      }
      expect(hasClues(match.view(null))).toBe(false);
    }
    const eggsKept = match.takeReplays().flatMap(({ plazas }) => plazas.flatMap((plaza) => plaza.eggs));
    expect(new Set(eggsKept.map(({ length }) => length))).toEqual(new Set([4]));
    if (!match.isOver()) match.expire(at(match.deadline()));
  }
});

test('a seed deals the last wave that it always has, since a stored match deals it again as it replays', () => {
  const match = start(2, { level: 'hard' });
  for (let wave = 1; wave < 6; wave++) clearWave(match);
  expect(match.view('p1').watching.clues.join(' ')).toMatchInlineSnapshot(
    `"0,0,0 0,3,1 0,5,2 1,1,2 1,4,3 2,6,3 3,3,0 4,3,2 4,4,3 5,0,0 5,1,2"`,
  );
});
