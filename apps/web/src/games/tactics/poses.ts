import { type Cell, manhattan } from '@oscurilandia/core';
import { areAllies, type TacticsEvent, type Unit } from '@oscurilandia/core/games/tactics';
import { along } from '../../art/route.ts';
import { isThrown } from './art/effects.ts';
import { LANDS_AT } from './timeline.ts';

/** How a unit stands at one instant. Its row and column may lie between cells. */
export interface Pose extends Cell {
  facesLeft: boolean;
  hop?: number;
  tilt?: number;
  alpha?: number;
  isStruck?: boolean;
}

/** At rest a unit keeps an eye on its nearest enemy. */
export function restingPose(unit: Unit, units: readonly Unit[]): Pose {
  const enemies = units.filter((other) => !areAllies(unit, other) && other.column !== unit.column);
  const [nearest] = enemies.sort((a, b) => manhattan(unit, a) - manhattan(unit, b));
  return { row: unit.row, column: unit.column, facesLeft: (nearest?.column ?? unit.column) < unit.column };
}

/** A unit's part in an event that is `progress` of the way through. */
export function poseDuring(unit: Unit, rest: Pose, event: TacticsEvent, progress: number): Pose {
  const isActor = 'unit' in event && event.unit.id === unit.id;
  if (event.type === 'move' && isActor) {
    const { row, column, heading } = along(event.path, progress);
    const bounce = Math.sin(progress * (event.path.length - 1) * Math.PI);
    const hop = Math.abs(bounce) * (unit.kind === 'alpaca' ? 0.3 : 0.1);
    return {
      row,
      column,
      hop,
      tilt: bounce * 0.12,
      facesLeft: heading === Math.PI || (heading !== 0 && rest.facesLeft),
    };
  }
  if ((event.type === 'fall' && isActor) || (event.type === 'out' && event.player === unit.owner)) {
    return { ...rest, tilt: -progress * 1.4, alpha: 1 - progress };
  }
  if (!('target' in event)) return rest;
  const weapon = 'weapon' in event ? event.weapon : undefined;
  if (isActor) {
    const thrust = (1 - Math.abs(progress - LANDS_AT) / LANDS_AT) ** 2;
    const lunge = weapon && !isThrown(weapon) ? thrust * 0.55 : 0;
    const { row, column } = along([unit, event.target], lunge);
    const facesLeft = event.target.column === unit.column ? rest.facesLeft : event.target.column < unit.column;
    return { row, column, facesLeft, tilt: thrust * 0.35, hop: lunge ? 0 : thrust * 0.1 };
  }
  if (!weapon || event.target.id !== unit.id || progress < LANDS_AT) return rest;
  return { ...rest, isStruck: progress < 0.8, tilt: (progress - 1) * 0.7 };
}

export function takesPart({ id }: Unit, event: TacticsEvent): boolean {
  return ('unit' in event && event.unit.id === id) || ('target' in event && event.target.id === id);
}
