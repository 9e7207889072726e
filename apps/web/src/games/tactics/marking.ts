import { type Cell, indexOfCell, sameCell } from '@oscurilandia/core';
import { areAllies, type Battle, canEquip, giveTargets, moveRange } from '@oscurilandia/core/games/tactics';
import type { Mark } from './art/marks.ts';
import { reachOf } from './plans.ts';
import type { Command } from './use-command.ts';

/** What to mark on each cell, by its place in reading order. */
export function marksOf(battle: Battle, { selected, plans, plan, giving }: Command): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  const put = (mark: Mark, cells: readonly Cell[]): void => {
    for (const cell of cells) marks.set(indexOfCell(battle.field, cell), mark);
  };
  if (!selected) return marks;
  if (giving !== undefined) {
    put('give', giveTargets(battle, selected, giving));
  } else if (plan) {
    const alike = plans.filter(
      ({ actor, target }) => sameCell(target, plan.target) && actor.equipped === plan.actor.equipped,
    );
    put(
      'move',
      alike.map(({ actor }) => actor),
    );
    put(plan.type, [plan.target]);
  } else {
    const isHealer = canEquip(selected.kind, 'staff');
    const reach = reachOf(battle, selected).filter(
      (cell) => isHealer || !battle.units.some((unit) => sameCell(unit, cell) && areAllies(unit, selected)),
    );
    put(isHealer ? 'healRange' : 'attackRange', reach);
    put('move', moveRange(battle, selected));
    for (const { type, target } of plans) put(type, [target]);
  }
  put('selected', [selected]);
  return marks;
}
