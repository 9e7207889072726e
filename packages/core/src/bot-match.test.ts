import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BotMatch } from './bot-match.ts';

/** A move is passed on as it says, and the view counts the moves so far. */
const relay = {
  id: 'relay',
  seats: { min: 1, max: 3 },
  options: v.object({}),
  loadout: v.object({}),
  command: v.looseObject({ type: v.string() }),
  flight: () => 400,
  patch: (moves) => moves + 1,
  start({ players }) {
    let moves = 0;
    return {
      teams: players.map(({ team }) => team),
      play(_player, { to, redraw }) {
        moves++;
        return { ok: true, notices: [{ event: 'moved', to }], redraw };
      },
      view: () => moves,
      deadline: () => undefined,
      standings: () => [],
      boardsDealt: () => 1,
      isOver: () => false,
    };
  },
};

const move = (afterMs, fields = {}) => ({ command: { type: 'move', ...fields }, afterMs });
/** Makes these moves and no more. */
const playing = (...plans) => ({ plan: () => plans.shift() });

function movesOf(seats, count) {
  const bots = new BotMatch(relay, seats, 1);
  return Array.from({ length: count }, () => bots.step()).map(({ player, now, view }) => [player, now, view]);
}

test('a bot rests before each move, and aims from the view as it is after its rest', () => {
  const rested = { rest: () => 1000, plan: () => move(100) };
  expect(movesOf([rested, playing(move(100))], 3)).toEqual([
    ['p2', 500, 0],
    ['p1', 1500, 1],
    ['p1', 3000, 2],
  ]);
});

test('a bot with nothing to do is asked again at the next notice that is for it', () => {
  const waiter = { plan: (_seat, moves) => (moves > 0 ? move(100) : undefined) };
  const talker = playing(move(100, { to: ['p2', null] }), move(100, { to: ['p1', 'p2'] }));
  expect(movesOf([waiter, talker], 3).at(-1)).toEqual(['p1', 1500, 2]);
});

test.each([
  ['keeps its aim through a notice', undefined, ['p1', 1400, 0]],
  ["keeps its aim when another's view is redrawn", ['p2'], ['p1', 1400, 0]],
  ['aims afresh when its own view is redrawn', ['p1'], ['p1', 1900, 1]],
])('a bot %s', (_title, redraw, expected) => {
  expect(movesOf([{ plan: () => move(1000) }, playing(move(100, { redraw }))], 2).at(-1)).toEqual(expected);
});

test.each([
  [0, 500],
  [200, 500],
  [500, 700],
])('at a ping of %i ms, a move lands %i ms after the view it came from left the server', (pingMs, landsAt) => {
  const seenAt = [];
  const plan = (_seat, _view, { now }) => seenAt.push(now) && move(100);
  expect(movesOf([{ plan, pingMs }], 1)).toEqual([['p1', landsAt, 0]]);
  expect(seenAt).toEqual([pingMs / 2]);
});

test('a scripted seat plays for its team', () => {
  expect(new BotMatch(relay, [{ ...playing(), team: 1 }, 'easy'], 1).match.teams).toEqual([1, null]);
});
