import type { PlayerId } from '../../game.ts';
import type { TacticsEvent } from './events.ts';

export interface Tally {
  damage: number;
  healed: number;
  /** Enemy units that fell to their blows. */
  felled: number;
}

export type Tallies = Readonly<Record<PlayerId, Tally>>;

export function noTallies(players: readonly PlayerId[]): Tallies {
  return Object.fromEntries(players.map((player) => [player, { damage: 0, healed: 0, felled: 0 }]));
}

export function tallied(tallies: Tallies, event: TacticsEvent): Tallies {
  const tally = 'hp' in event && tallies[event.unit.owner];
  if (!tally) return tallies;
  const { damage, healed, felled } = tally;
  const change =
    event.type === 'heal'
      ? { healed: healed + event.amount }
      : { damage: damage + event.damage, felled: felled + Number(event.hp === 0) };
  return { ...tallies, [event.unit.owner]: { ...tally, ...change } };
}
