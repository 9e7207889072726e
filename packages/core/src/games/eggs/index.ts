export type { ConfettiColour } from './caguano.ts';
export { footprint, KINDS, type Kind, MODELS, PLAZA_SIZES, type PlazaSize } from './fleet.ts';
export { eggs } from './game.ts';
export { CLASSIC_PRESET, DEFAULT_OPTIONS, INTERMISSION_MS, waitAfter } from './pace.ts';
export { Tablero } from './tablero.ts';
export type * from './types.ts';
export type { VehicleCard } from './vehicle.ts';
export { type PlazaView, patchView, plazaView, vehiclesLeft } from './view.ts';
