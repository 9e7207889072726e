import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BotMatch } from '../../../bot-match.ts';
import { scriptFor } from '../../../bot-scheduler.ts';
import { isAmong } from '../../../game.ts';
import { gameContract } from '../../../testing/game-contract.ts';
import { eggs } from '../game.ts';
import { seats } from '../testing/matches.ts';
import { MODES } from './all.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe('the contract of a tour', () =>
  gameContract(eggs, { mode: 'clues', place: 'tour', rounds: 2, roundSeconds: 15 }));

describe.each(Object.keys(MODES))('the contract of %s', (mode) => {
  gameContract(eggs, { mode, rounds: 1, roundSeconds: 40 });

  test('in a crowd, the events that each viewer is sent lead to their view', () => {
    const crowd = seats(9).map((_, seat) => ({ ...scriptFor(eggs, 'normal'), team: seat % 2 }));
    const bots = new BotMatch(eggs, crowd, 1, { mode, rounds: 1, roundSeconds: 20 });
    const viewers = [null, ...seats(9).slice(0, 4)];
    const views = new Map(viewers.map((viewer) => [viewer, bots.match.view(viewer)]));
    for (let step = bots.step(); step; step = bots.step()) {
      for (const viewer of viewers) {
        const { notices = [], redraw = false } = step.type === 'move' ? step.played : { redraw: true };
        const fresh = bots.match.view(viewer);
        const events = notices.filter(({ to }) => isAmong(to, viewer)).map(({ event }) => throughJson(event));
        const isRedrawn = redraw === true || (redraw !== false && isAmong(redraw, viewer));
        views.set(viewer, isRedrawn ? fresh : events.reduce(eggs.patch, views.get(viewer)));
        if (JSON.stringify(views.get(viewer)) !== JSON.stringify(fresh)) expect(views.get(viewer)).toEqual(fresh);
      }
    }
    expect(bots.match.isOver()).toBe(true);
  });
});

describe('options', () => {
  const parse = (choices) => v.parse(eggs.options, choices);

  test('Classic is the default, and a mode is read as it is typed', () => {
    expect(parse({})).toEqual({
      mode: 'classic',
      rounds: 3,
      roundSeconds: 180,
      reloadMs: 1500,
      flightMs: 400,
      size: 15,
    });
    expect(parse({ mode: ' Clues ' }).mode).toBe('clues');
    expect(() => parse({ mode: 'chess' })).toThrow(/"classic" \| "clues"/);
  });

  test('a mode leaves out or fixes what it has no use for, and accepts its own output', () => {
    const choices = { rounds: 5, reloadMs: 900, size: 21, seed: 'x', rottenEggs: false };
    expect(parse({ ...choices, mode: 'puzzle' })).toMatchObject({ rounds: 1, roundSeconds: 0, reloadMs: 0, size: 15 });
    expect(parse({ ...choices, mode: 'clues' })).not.toHaveProperty('seed');
    for (const mode of Object.keys(MODES)) {
      expect(parse(parse({ ...choices, mode }))).toEqual(parse({ ...choices, mode }));
    }
  });
});

test.each(['clues', 'puzzle', 'party'])('a bot that knows only Classic plays %s, and hears only landings', (mode) => {
  const plan = (_seat, { board, endedAt, eggsLeft }, { random }) => {
    const clean = board.flatMap((line, row) =>
      [...line].flatMap((sign, column) => (sign === '.' ? { row, column } : [])),
    );
    return endedAt === null && eggsLeft !== 0
      ? { command: { type: 'throw', ...random.pick(clean) }, afterMs: 3100 }
      : undefined;
  };
  const bots = new BotMatch(eggs, [{ plan }, 'hard'], 1, { mode, rounds: 1 });
  for (let step = bots.step(); step; step = bots.step()) {
    for (const { event } of step.played?.notices ?? []) {
      expect(event.slice(0, 3)).toEqual([expect.any(String), expect.any(Number), expect.any(Number)]);
    }
  }
  expect(bots.match.view('p1').tallies.p1.thrown).toBeGreaterThan(5);
  expect(bots.match.isOver()).toBe(true);
});
