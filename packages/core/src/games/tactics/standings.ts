import type { PlayerId, Standing } from '../../game.ts';
import { ranked } from '../../ranking.ts';
import type { TacticsState } from './types.ts';

/** A player and their allies, in or out. */
export function sideOf({ seats, teams }: TacticsState, player: PlayerId): PlayerId[] {
  return teams ? seats.filter((other) => teams[other] === teams[player]) : [player];
}

/**
 * The score is the number of units on the field. Allies share a rank, by their units together. Among sides that are
 * out, lasting longer ranks higher.
 */
export function standingsOf(state: TacticsState): Standing[] {
  const unitsOf = (owners: PlayerId[]): number => state.units.filter(({ owner }) => owners.includes(owner)).length;
  const rows = state.seats.map((player) => {
    const side = sideOf(state, player);
    const strength = unitsOf(side);
    const lasted = strength > 0 ? 0 : state.out.map((exit) => side.includes(exit.player)).lastIndexOf(true);
    return { player, strength, lasted };
  });
  return ranked(rows, (a, b) => b.strength - a.strength || b.lasted - a.lasted).map(({ player, rank }) => ({
    player,
    score: unitsOf([player]),
    rank,
  }));
}
