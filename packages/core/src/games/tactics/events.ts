import type { Ms, PlayerId } from '../../game.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Blow } from './combat.ts';
import type { Held, ItemKind } from './item.ts';
import type { Unit } from './unit.ts';

/** Enough of a unit to draw and name it, even once it has left the field. */
export type Figure = Pick<Unit, 'id' | 'kind' | 'owner' | 'row' | 'column'>;

export type OutReason = 'hero-fell' | 'resigned' | 'left';

export type TacticsEvent =
  | { type: 'move'; unit: Figure; path: Cell[] }
  | ({ type: 'strike' | 'counter'; unit: Figure; target: Figure } & Blow)
  | { type: 'heal'; unit: Figure; target: Figure; amount: number; hp: number }
  | { type: 'equip'; unit: Figure; item: Held['kind'] }
  | { type: 'give'; unit: Figure; target: Figure; item: ItemKind }
  | { type: 'fall'; unit: Figure }
  | { type: 'out'; player: PlayerId; reason: OutReason; units: Figure[] }
  | { type: 'timeout'; player: PlayerId }
  | { type: 'turn'; player: PlayerId; round: number }
  | { type: 'clock'; turnEndsAt: Ms | null }
  | { type: 'over'; winners: readonly PlayerId[] };

export function figureOf({ id, kind, owner, row, column }: Unit): Figure {
  return { id, kind, owner, row, column };
}
