import { canStillAct, DEFAULT_ARMY } from '@oscurilandia/core/games/tactics';
import { expect, test } from 'vitest';
import { battleOf, wielder } from '../../../../../packages/core/src/games/tactics/testing/scenes.ts';
import { OrderQueue } from './order-queue.ts';
import { plansOf } from './plans.ts';
import { withClass } from './refit.ts';

test.each([
  [true, ['move', 'attack', 'endTurn']],
  [false, ['move']],
])('End turn, pressed twice, waits behind a walk and an attack (the walk works: %s)', async (ok, expected) => {
  const [sent, answers] = [[], []];
  const queue = new OrderQueue(({ type }) => new Promise((answer) => sent.push(type) && answers.push(answer)));
  queue.add({ type: 'move' }, { type: 'attack' });
  queue.add({ type: 'endTurn' });
  queue.add({ type: 'endTurn' });
  while (answers.length > 0) await answers.shift()({ ok });
  expect(sent).toEqual(expected);
});

test('a unit that has moved and stowed its weapon can act exactly when it is offered an attack', () => {
  const outlook = (column) => {
    const battle = battleOf([
      wielder('a', 'sword', [0, 0], { moved: true, equipped: null }),
      wielder('b', 'axe', [0, column]),
    ]);
    return [canStillAct(battle, battle.units[0]), plansOf(battle, battle.units[0]).length];
  };
  expect([outlook(1), outlook(2)]).toEqual([
    [true, 1],
    [false, 0],
  ]);
});

test.each([
  [['axe'], 'archer', ['bow', 'axe'], []],
  [['axe', 'bow'], 'archer', ['bow', 'axe'], []],
  [['axe'], 'alpaca', ['axe'], []],
  [['axe', 'dark', 'soul', 'staff'], 'cleric', ['staff', 'axe', 'dark'], ['soul']],
])('a unit with %j that becomes %s carries %j, and drops %j', (items, kind, kept, dropped) => {
  const hero = DEFAULT_ARMY[0];
  expect(withClass([hero, { kind: 'alpaca', items }], 1, kind)).toEqual({
    army: [hero, { kind, items: kept }],
    dropped,
  });
});
