import type { Held } from './item.ts';

type Kind = Held['kind'];

/** How a hit fares against what its target holds. */
export type Edge = 'strong' | 'even' | 'weak';

/** Each beats the next, and the last beats the first. */
export const TRIANGLES = [
  ['sword', 'axe', 'spear'],
  ['light', 'dark', 'soul'],
] as const;

const STRONG_AGAINST: Record<Kind, readonly Kind[]> = {
  sword: ['axe', 'light', 'dark', 'soul'],
  axe: ['spear', 'light', 'dark', 'soul'],
  spear: ['sword', 'light', 'dark', 'soul'],
  bow: ['light', 'dark', 'soul'],
  light: ['dark', 'sword', 'axe', 'spear', 'bow', 'staff'],
  dark: ['soul', 'sword', 'axe', 'spear', 'bow', 'staff'],
  soul: ['light', 'sword', 'axe', 'spear', 'bow', 'staff'],
  staff: [],
  none: [],
};

const STRONG_FACTOR = 1.5;
const WEAK_PENALTY = 20;

export function isWeapon({ kind }: Held): boolean {
  return STRONG_AGAINST[kind].length > 0;
}

export function isStaff({ kind }: Held): boolean {
  return kind === 'staff';
}

/** Strength comes first: a book and a physical weapon are each strong against the other, and neither is weak. */
export function edgeOf(weapon: Kind, against: Kind): Edge {
  if (STRONG_AGAINST[weapon].includes(against)) return 'strong';
  return STRONG_AGAINST[against].includes(weapon) ? 'weak' : 'even';
}

export function damageOf(power: number, edge: Edge): number {
  if (edge === 'strong') return Math.floor(power * STRONG_FACTOR);
  return edge === 'weak' ? Math.max(0, power - WEAK_PENALTY) : power;
}
