import type { PlayerId } from '../../../../game.ts';
import type { Cell } from '../../../../grid/cell.ts';
import type { CluedView } from '../../clues.ts';
import type { Kind } from '../../fleet.ts';
import type { ModeTypes, PlazaRecording } from '../../types.ts';

export interface HideTypes extends ModeTypes {
  command: { type: 'park'; vehicles: Parking[] } | { type: 'aim'; cells: Cell[] };
  plaza: HideView;
  event: Readiness;
}

export interface Parking extends Cell {
  kind: Kind;
}

/** A player has parked or aimed. Only they are told where. */
export type Readiness = { player: PlayerId } & Partial<Pick<HideView, 'parked' | 'picks'>>;

/** A parked vehicle's cell that an egg has hit. Without an owner, the vehicle is the PKS's own. */
export type Find = [owner: PlayerId | null, row: number, column: number, kind: Kind];

export interface HideView extends CluedView {
  stage: 'parking' | 'aiming' | 'landing' | 'over';
  volley: number;
  volleys: number;
  picksAllowed: number;
  /** Who has parked, or aimed this volley. */
  ready: PlayerId[];
  /** The viewer's own. */
  parked: Parking[];
  picks: Cell[];
  finds: Find[];
  /** Whose each of `wrecks` is, and then each of `survivors`. */
  owners: (PlayerId | null)[];
  /** The eggs of the latest volley that landed. */
  lastVolley: [player: PlayerId, row: number, column: number, points: number][];
}

export interface HideRecording extends PlazaRecording {
  /** Whose each of `vehicles` is. */
  owners: (PlayerId | null)[];
}

export function afterReadiness({ ready }: HideView, { player, ...own }: Readiness): Partial<HideView> {
  return { ...own, ready: ready.includes(player) ? ready : [...ready, player] };
}
