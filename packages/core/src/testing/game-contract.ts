import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BotMatch } from '../bot-match.ts';
import { type Game, isAmong } from '../game.ts';
import { Random } from '../random.ts';

const MAX_STEPS = 5000;
const CROWD = 4;
const SEEDS = [1, 2, 3];
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const viewsOf = (match) => [null, 'p1', 'p2'].map((viewer) => match.view(viewer));
const momentAt = (now) => ({ now, random: new Random('aside') });

function* steps(bots, most = MAX_STEPS) {
  for (let count = 0; count < most; count++) {
    const step = bots.step();
    if (!step) return;
    yield step;
  }
}

/** Bots stand in for people, so one that is in `idle` makes no plans. The last `late` of them are not dealt in. */
function seatBots(game: Game, options: object, seats: number, late = 0) {
  const ids = Array.from({ length: seats }, (_, seat) => `p${seat + 1}`);
  const idle = new Set(ids.slice(seats - late));
  const standIn: Game = {
    ...game,
    start: (setup, moment) => game.start({ ...setup, players: setup.players.slice(0, seats - late) }, moment),
    bot: (seat, ...rest) => (idle.has(seat) ? undefined : game.bot(seat, ...rest)),
  };
  const bots = new BotMatch(standIn, Array(seats).fill('normal'), 4, options);
  /** Says whose moves were accepted. */
  const play = (most = MAX_STEPS) => {
    const movers = new Set();
    for (const step of steps(bots, most)) {
      if (step.type === 'move' && step.played.ok) movers.add(step.player);
    }
    return [...movers];
  };
  return { bots, ids, idle, play };
}

/** Over, with each of these ranked once, best first, and with a view for everyone that survives a restore. */
function expectFinished(restore, match, players: string[]) {
  const standings = match.standings();
  const ranks = standings.map(({ rank }) => rank);
  expect([match.isOver(), match.deadline()]).toEqual([true, undefined]);
  expect(standings.map(({ player }) => player).sort()).toEqual(players.toSorted());
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
  expect(ranks[0] ?? 1).toBe(1);
  const restored = restore(match);
  expect(restored.standings()).toEqual(standings);
  for (const viewer of [null, ...players]) {
    expect(throughJson(restored.view(viewer))).toEqual(throughJson(match.view(viewer)));
  }
}

/** What the room relies on in any game. Call it inside a `describe`, with the options that the host would set. */
export function gameContract(game: Game, options: object = {}): void {
  const botMatch = (seed) => new BotMatch(game, ['normal', 'normal'], seed, options);
  const restore = (match) => game.restore(throughJson(match.save()), v.parse(game.options, options));
  const crowd = Math.min(game.seats.max, CROWD);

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
    expectFinished(restore, bots.match, ['p1', 'p2']);
  });

  test('the same seed gives the same match, even if it is saved and restored at every step', () => {
    const [plain, restored] = [botMatch(1), botMatch(1)];
    for (const step of steps(plain)) {
      restored.match = restore(restored.match);
      expect(JSON.stringify(restored.step())).toBe(JSON.stringify(step));
      expect(throughJson(viewsOf(restored.match))).toEqual(throughJson(viewsOf(plain.match)));
    }
    expect(restored.match.standings()).toEqual(plain.match.standings());
  });

  test('a refusal changes nothing', () => {
    const bots = botMatch(2);
    let refusals = 0;
    const tryOnCopy = (player, command, now) => {
      const copy = restore(bots.match);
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

  test('the host can end it at any point', () => {
    const { bots, ids, play } = seatBots(game, options, crowd);
    play(3);
    bots.steer((runner, step) => runner.end(step));
    expectFinished(restore, bots.match, ids);
  });

  test(`with ${crowd} seats, the game ends and ranks them all`, () => {
    const { bots, ids, play } = seatBots(game, options, crowd);
    expect(play().length).toBeGreaterThan(1);
    expectFinished(restore, bots.match, ids);
  });

  test.each([0, 3])('one who leaves after %i steps lets the rest play to the end', (count) => {
    const { bots, ids, idle, play } = seatBots(game, options, crowd);
    play(count);
    idle.add('p1');
    bots.steer((runner, step) => runner.release('p1', step));
    play();
    expectFinished(restore, bots.match, ids);
  });

  test('it can still be ended after everyone has left', () => {
    const { bots, ids, play } = seatBots(game, options, crowd);
    play(3);
    for (const id of ids) if (!bots.match.isOver()) bots.steer((runner, step) => runner.release(id, step));
    if (!bots.match.isOver()) bots.steer((runner, step) => runner.end(step));
    expectFinished(restore, bots.match, ids);
  });

  test('it does not wait for ever for someone who is away, and they keep a place', () => {
    const { bots, ids, idle, play } = seatBots(game, options, crowd);
    idle.add('p1');
    bots.steer((runner, step) => runner.attend('p1', false, step));
    play();
    expectFinished(restore, bots.match, ids);
  });

  test('someone who was away plays on when they are back', () => {
    const { bots, ids, idle, play } = seatBots(game, options, crowd);
    idle.add('p1');
    bots.steer((runner, step) => runner.attend('p1', false, step));
    play(1);
    idle.clear();
    bots.steer((runner, step) => runner.attend('p1', true, step));
    expect(play()).toContain('p1');
    expectFinished(restore, bots.match, ids);
  });

  if (botMatch(1).match.join) {
    test('a latecomer plays and is ranked, and so is someone who left and came back', () => {
      const { bots, ids, idle, play } = seatBots(game, options, crowd, 1);
      play(2);
      bots.steer((runner, step) => runner.release('p1', step));
      bots.steer((runner, step) => {
        runner.welcome('p1', null, step);
        for (const id of idle) step.effects.redraw(runner.match.join(id, step, null, true));
      });
      idle.clear();
      expect(play()).toEqual(expect.arrayContaining(['p1', ids.at(-1)]));
      expectFinished(restore, bots.match, ids);
    });
  }

  if (game.patch) {
    test('patching a view with the events gives the new view', () => {
      const bots = botMatch(3);
      let view = bots.match.view('p1');
      for (const step of steps(bots)) {
        if (step.type === 'deadline' || step.played.redraw) view = bots.match.view('p1');
        else if (step.played.ok) {
          const seen = step.played.notices.filter(({ to }) => isAmong(to, 'p1'));
          view = seen.reduce((patched, { event }) => game.patch(patched, throughJson(event)), view);
          expect(throughJson(view)).toEqual(throughJson(bots.match.view('p1')));
        }
      }
    });
  }
}
