export { ARMY_LIMITS, type Army, type ArmyProblem, type ArmyUnit, armyProblem, DEFAULT_ARMY } from './army.ts';
export { type Battle, unitAt } from './battle.ts';
export { type Blow, forecast, healing } from './combat.ts';
export type { Figure, TacticsEvent } from './events.ts';
export { areLinked, type Field, pathBetween } from './field.ts';
export { tactics } from './game.ts';
export { type Held, ITEM_KINDS, type Item, type ItemKind, makeItem } from './item.ts';
export type { LogEntry } from './log.ts';
export { type Edge, TRIANGLES } from './match-ups.ts';
export { carryOut, type Order } from './orders.ts';
export { attackTargets, canStillAct, giveTargets, healTargets, itemRange, moveRange } from './ranges.ts';
export { eventIn, type TacticsReplay, unitsAfter } from './replay.ts';
export { OPTION_LIMITS } from './schemas.ts';
export { fieldSizeFor } from './start-areas.ts';
export type { Tally } from './tallies.ts';
export {
  ENDLESS,
  type TacticsCommand,
  type TacticsOptions,
  type TacticsReason,
  type TacticsRefusal,
  type TacticsTypes,
  type TacticsView,
} from './types.ts';
export {
  areAllies,
  canEquip,
  heldBy,
  UNIT_CLASSES,
  UNIT_KINDS,
  type Unit,
  type UnitId,
  type UnitKind,
} from './unit.ts';
