export type { ConfettiColour } from './caguano.ts';
export { afterNews, type CluedView } from './clues.ts';
export {
  cellsOfFleet,
  covers,
  type Fleet,
  fleetOf,
  footprint,
  KINDS,
  type Kind,
  PLAZA_SIZES,
  type PlazaSize,
  SHAPES,
} from './fleet.ts';
export { type EggsOptions, type EggsTypes, type EggsView, eggs, type Move } from './game.ts';
export { MOST_TOGETHER } from './heats.ts';
export type { ModeName } from './modes/all.ts';
export type { ClassicTypes, EggsReplay } from './modes/classic/mode.ts';
export type { CluesTypes } from './modes/clues/mode.ts';
export { CLEAN_CELL_POINTS, isLegalParking, randomParking } from './modes/hide/parking.ts';
export * from './modes/hide/view.ts';
export * from './modes/lookouts/view.ts';
export { LAST_WAVE } from './modes/lookouts/waves.ts';
export {
  LIMOUSINE_LENGTH,
  LIMOUSINE_POINTS,
  limousineAt,
  MOST_LIMOUSINE_HITS,
  type Pass,
} from './modes/party/limousine.ts';
export * from './modes/party/view.ts';
export { accuracyOf, type Judgement, judgeEgg, judgeEggs } from './modes/puzzle/accuracy.ts';
export { MAX_SEED_LENGTH, tidySeed } from './modes/puzzle/seed.ts';
export { replaySolo, type Solo, soloOfBot } from './modes/puzzle/solo.ts';
export * from './modes/puzzle/view.ts';
export { oddsCombined } from './odds.ts';
export { CLASSIC_PRESET, DEFAULT_OPTIONS, INTERMISSION_MS, waitAfter } from './pace.ts';
export { PLACE_NAMES, PLACES, type Place } from './places.ts';
export { type Evidence, isWorthAnEgg, type Reading, readPlaza } from './reading.ts';
export * from './released.ts';
export { CLASSIC, countedFrom, gridOf, hasGround, type Offset, type Rules, square } from './rules.ts';
export { linesOf, Tablero } from './tablero.ts';
export type * from './types.ts';
export type { VehicleCard } from './vehicle.ts';
export { afterLanding, patched, plazaView, vehiclesLeft } from './view.ts';
