import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BotMatch } from './bot-match.ts';
import { catalog } from './catalog.ts';
import { Random } from './random.ts';

const MAX_STEPS = 5000;
const SEEDS = [1, 2, 3];
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const viewsOf = (match) => [null, 'p1', 'p2'].map((viewer) => match.view(viewer));
const momentAt = (now) => ({ now, random: new Random('aside') });

describe.each(catalog)('the contract of $id', (game) => {
  const botMatch = (seed) => new BotMatch(game, ['normal', 'normal'], seed);

  function* steps(bots) {
    for (let count = 0; count < MAX_STEPS; count++) {
      const step = bots.step();
      if (!step) return;
      yield step;
    }
  }

  test('options and loadout have defaults, and accept their own output', () => {
    for (const schema of [game.options, game.loadout]) {
      const defaults = v.parse(schema, {});
      expect(v.parse(schema, throughJson(defaults))).toEqual(defaults);
    }
  });

  test.each(SEEDS)('bots move legally and their game ends (seed %i)', (seed) => {
    const bots = botMatch(seed);
    let moves = 0;
    for (const step of steps(bots)) {
      if (step.type !== 'move') continue;
      moves++;
      expect(v.parse(game.command, throughJson(step.command))).toEqual(step.command);
      // A move made just before a round ends may land just after.
      if (!step.played.ok) expect(step.played.error).toBe('round-over');
    }
    expect(moves).toBeGreaterThan(0);
    expect(bots.match.isOver()).toBe(true);
    expect(bots.match.deadline()).toBeUndefined();
    expect(
      bots.match
        .standings()
        .map(({ player }) => player)
        .sort(),
    ).toEqual(['p1', 'p2']);
    expect(bots.match.standings()[0].rank).toBe(1);
  });

  test('the same seed gives the same match, even if it is saved and restored at every step', () => {
    const [plain, restored] = [botMatch(1), botMatch(1)];
    for (const step of steps(plain)) {
      restored.match = game.restore(throughJson(restored.match.save()));
      expect(JSON.stringify(restored.step())).toBe(JSON.stringify(step));
      expect(throughJson(viewsOf(restored.match))).toEqual(throughJson(viewsOf(plain.match)));
    }
    expect(restored.match.standings()).toEqual(plain.match.standings());
  });

  test('a refusal changes nothing', () => {
    const bots = botMatch(2);
    let refusals = 0;
    const tryOnCopy = (player, command, now) => {
      const copy = game.restore(throughJson(bots.match.save()));
      const before = JSON.stringify(copy.save());
      if (copy.play(player, command, momentAt(now)).ok) return;
      refusals++;
      expect(JSON.stringify(copy.save())).toBe(before);
    };
    let lastMove: unknown;
    for (const step of steps(bots)) {
      if (step.type !== 'move') continue;
      lastMove = step.command;
      for (const player of ['p1', 'p2']) tryOnCopy(player, step.command, step.now);
      tryOnCopy(step.player, step.command, 0);
    }
    // In a race with no turns, only a move after the end is sure to be refused.
    bots.match = botMatch(2).match;
    bots.match.end(momentAt(1000));
    tryOnCopy('p1', lastMove, 2000);
    expect(refusals).toBeGreaterThan(0);
  });

  test('a view that was handed out is never changed afterwards', () => {
    const bots = botMatch(3);
    const view = bots.match.view('p1');
    const before = JSON.stringify(view);
    bots.run(MAX_STEPS);
    expect(JSON.stringify(view)).toBe(before);
  });

  test('the host can end it, and a player can leave, at any point', () => {
    const [ended, left] = [botMatch(1), botMatch(1)];
    ended.run(3);
    ended.match.end(momentAt(60_000));
    expect(ended.match.isOver()).toBe(true);
    expect(ended.match.deadline()).toBeUndefined();
    left.run(3);
    left.match.leave('p1', momentAt(60_000));
    expect(left.match.standings().map(({ player }) => player)).toContain('p2');
  });

  if (game.patch) {
    test('patching a view with the events gives the new view', () => {
      const bots = botMatch(3);
      let view = bots.match.view('p1');
      for (const step of steps(bots)) {
        if (step.type === 'deadline' || step.played.redraw) view = bots.match.view('p1');
        else if (step.played.ok) {
          const seen = step.played.notices.filter(({ to }) => to === undefined || to === 'p1');
          view = seen.reduce((patched, { event }) => game.patch(patched, throughJson(event)), view);
          expect(throughJson(view)).toEqual(throughJson(bots.match.view('p1')));
        }
      }
    });
  }
});
