import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BotMatch } from '../../../bot-match.ts';
import { BOT_LEVELS } from '../../../game.ts';
import { armyProblem } from '../army.ts';
import { distance } from '../field.ts';
import { tactics } from '../index.ts';
import { ITEM_KINDS, makeItem } from '../item.ts';
import { at, matchAt, start, unit, wielder } from '../testing/scenes.ts';
import { UNIT_KINDS } from '../unit.ts';

const armed = (owner, kind, place, rest) => wielder(owner, kind, place, { items: [makeItem(kind)], ...rest });
/** Heroes that keep out of a scene. */
const onlookers = [unit('a', 'hero', [0, 8], { movement: 0 }), unit('b', 'hero', [8, 0], { movement: 0 })];

/** Lets the bot play the turn of `a`. */
function playTurn(units, level) {
  const match = matchAt('ab', units);
  const commands = [];
  while (match.view('a').turn === 'a' && commands.length < 50) {
    const { command } = tactics.bot('a', match.view('a'), level, at());
    expect(match.play('a', command, at()).ok).toBe(true);
    commands.push(command);
  }
  return { commands, view: match.view('a') };
}

describe.each(['normal', 'hard'])('the %s bot', (level) => {
  test('attacks the enemy that its weapon beats', () => {
    const units = [armed('a', 'sword', [4, 4]), armed('b', 'spear', [4, 3]), armed('b', 'axe', [4, 5]), ...onlookers];
    expect(playTurn(units, level).commands.find(({ type }) => type === 'attack').target).toBe(2);
  });

  test('fetches the right book from the Alpaca', () => {
    const { commands } = playTurn(
      [
        armed('a', 'dark', [4, 4], { movement: 0 }),
        unit('a', 'alpaca', [4, 3], { items: [makeItem('soul')], movement: 0 }),
        armed('b', 'light', [4, 5]),
        ...onlookers,
      ],
      level,
    );
    expect(commands).toMatchObject([
      { type: 'give' },
      { type: 'equip', slot: 1 },
      { type: 'attack' },
      { type: 'endTurn' },
    ]);
  });

  test('walks over to heal', () => {
    const { view } = playTurn(
      [armed('a', 'staff', [4, 0]), armed('a', 'axe', [4, 5], { hp: 5, movement: 0 }), ...onlookers],
      level,
    );
    expect(view.units[1].hp).toBe(29);
  });

  test('takes a wounded Hero out of reach', () => {
    const { view } = playTurn(
      [armed('a', 'spear', [4, 4], { hp: 20 }), armed('b', 'axe', [4, 6]), onlookers[1]],
      level,
    );
    expect(distance(view.field, view.units[0], view.units[1])).toBeGreaterThan(4);
  });

  test('takes a win over any other prey', () => {
    const units = [
      armed('a', 'sword', [4, 4]),
      armed('b', 'axe', [4, 5], { hp: 40 }),
      armed('b', 'spear', [4, 0], { hp: 5 }),
    ];
    expect(playTurn([...units, onlookers[0]], level).view.winners).toEqual(['a']);
  });
});

test('the hard bot gangs up on a Hero that no one unit can fell', () => {
  const pair = [armed('a', 'bow', [4, 2]), armed('a', 'bow', [4, 6])];
  const enemies = [armed('b', 'spear', [4, 4], { hp: 45 }), armed('b', 'light', [2, 2], { hp: 30 })];
  expect(playTurn([...pair, ...enemies, onlookers[0]], 'hard').view.winners).toEqual(['a']);
});

test('a bot waits for its turn', () => {
  expect(tactics.bot('b', matchAt('ab', onlookers).view('b'), 'normal', at())).toBeUndefined();
});

test.each([3, 8])('%i bots of all levels fight an endless match to its end, and are never refused', (count) => {
  const levels = Array.from({ length: count }, (_, seat) => BOT_LEVELS[seat % BOT_LEVELS.length]);
  const bots = new BotMatch(tactics, levels, 1, { maxRounds: -1 });
  const steps = Array.from({ length: 5000 }, () => bots.step()).filter(Boolean);
  expect(steps.filter(({ played }) => !played?.ok)).toEqual([]);
  expect(bots.match.view(null).winners).toHaveLength(1);
});

test('whatever the army, a bot gives legal orders and ends its turns', () => {
  const items = fc.array(fc.constantFrom(...ITEM_KINDS), { maxLength: 3 });
  const followers = fc.array(fc.record({ kind: fc.constantFrom(...UNIT_KINDS.slice(1)), items }), { maxLength: 6 });
  const armies = fc
    .tuple(items, followers)
    .map(([carried, rest]) => [{ kind: 'hero', items: carried }, ...rest])
    .filter((army) => !armyProblem(army));
  fc.assert(
    fc.property(armies, fc.constantFrom(...BOT_LEVELS), fc.nat(), (army, level, seed) => {
      const match = start('abc', { seed, size: 7, maxRounds: 6 }, { army });
      const moment = at();
      for (let commands = 0; commands < 1000 && !match.isOver(); commands++) {
        const view = match.view(null);
        expect(match.play(view.turn, tactics.bot(view.turn, view, level, moment).command, moment).ok).toBe(true);
      }
      expect(match.isOver()).toBe(true);
    }),
    { numRuns: 25 },
  );
});
