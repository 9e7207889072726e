import { t } from '@lingui/core/macro';
import { type Cell, isInside } from '@oscurilandia/core';
import {
  areLinked,
  type Field,
  type Figure,
  heldBy,
  type TacticsEvent,
  type Unit,
} from '@oscurilandia/core/games/tactics';
import { isolated } from '../../language/language.ts';
import type { Mark } from './art/marks.ts';
import { itemName, unitName } from './names.ts';
import type { Cast } from './pictures.tsx';

const SIDES = [
  [-1, 0, () => t`wall above`],
  [0, 1, () => t`wall on the right`],
  [1, 0, () => t`wall below`],
  [0, -1, () => t`wall on the left`],
] as const;

export function nameOf({ player }: Cast, { kind, owner }: Figure): string {
  return t({
    message: `${{ owner: isolated(player(owner).name) }}’s ${{ unit: unitName(kind) }}`,
    comment: 'It is the {unit} or {target} of the battle log’s sentences',
  });
}

/** An event as a sentence, if it is worth one. */
export function narrate(cast: Cast, event: TacticsEvent): string | undefined {
  const unit = 'unit' in event ? nameOf(cast, event.unit) : '';
  const target = 'target' in event ? nameOf(cast, event.target) : '';
  const name = 'player' in event ? isolated(cast.player(event.player).name) : '';
  switch (event.type) {
    case 'move':
      return t`${unit} moves to row ${{ row: event.unit.row }}, column ${{ column: event.unit.column }}.`;
    case 'strike':
      return t`${unit} hits ${target} for ${{ damage: event.damage }}.`;
    case 'counter':
      return t`${unit} strikes back for ${{ damage: event.damage }}.`;
    case 'heal':
      return t`${unit} heals ${target} by ${{ amount: event.amount }}.`;
    case 'give':
      return t`${unit} gives ${target} an item: ${{ item: itemName(event.item) }}.`;
    case 'fall':
      return t`${unit} falls.`;
    case 'out':
      return { 'hero-fell': t`${name} is out.`, resigned: t`${name} resigns.`, left: t`${name} has left.` }[
        event.reason
      ];
    case 'timeout':
      return t`${name} runs out of time.`;
    case 'turn':
      return t`Round ${{ round: event.round }}: ${name} to play.`;
    default:
      return undefined;
  }
}

interface Sight {
  unit: Unit | undefined;
  isReady: boolean;
  mark: Mark | undefined;
}

/** All that the board shows on a cell, for a screen reader. */
export function describeCell(cast: Cast, field: Field, cell: Cell, { unit, isReady, mark }: Sight): string {
  const walls = SIDES.filter(([down, across]) => {
    const beside = { row: cell.row + down, column: cell.column + across };
    return isInside(field, beside) && !areLinked(field, cell, beside);
  });
  return [
    ...(unit
      ? [nameOf(cast, unit), t`${{ hp: unit.hp }} of ${{ maxHp: unit.maxHp }} hit points`, itemName(heldBy(unit).kind)]
      : [t({ message: 'empty', context: 'cell' })]),
    ...(isReady ? [t`can still act`] : []),
    ...(mark ? [wordMark(mark)] : []),
    ...walls.map(([, , words]) => words()),
  ].join(', ');
}

function wordMark(mark: Mark): string {
  return {
    move: t`can move here`,
    attackRange: t`in attack range`,
    healRange: t`in healing range`,
    attack: t`can be attacked`,
    heal: t`can be healed`,
    give: t`can take the item`,
    selected: t({ message: 'selected', context: 'unit' }),
  }[mark];
}
