export type { ConfettiColour } from './caguano.ts';
export {
  fleetOf,
  footprint,
  KINDS,
  type Kind,
  MODELS,
  PLAZA_SIZES,
  type PlazaSize,
  WHOLE_PLAZA_POINTS,
} from './fleet.ts';
export { eggs } from './game.ts';
export { MOST_TOGETHER } from './heats.ts';
export { LIMOUSINE_LENGTH, LIMOUSINE_POINTS, limousineAt, MOST_LIMOUSINE_HITS, type Pass } from './limousine.ts';
export { oddsCombined } from './odds.ts';
export {
  CLASSIC_PRESET,
  DEFAULT_OPTIONS,
  INTERMISSION_MS,
  PUZZLE_EGGS,
  SMEAR_MS,
  SMEAR_SHIELD_MS,
  waitAfter,
} from './pace.ts';
export { CLEAN_CELL_POINTS, isLegalParking, randomParking } from './parking.ts';
export { type Evidence, isWorthAnEgg, type Reading, readPlaza } from './reading.ts';
export { MAX_SEED_LENGTH, tidySeed } from './seed.ts';
export { linesOf, Tablero } from './tablero.ts';
export type * from './types.ts';
export type { VehicleCard } from './vehicle.ts';
export { patchView, plazaView, vehiclesLeft } from './view.ts';
