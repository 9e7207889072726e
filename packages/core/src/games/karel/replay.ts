import type { Ms, PlayerId } from '../../game.ts';
import { type Deeds, worldAfter } from './deeds.ts';
import { LIMITS } from './limits.ts';
import type { StageLabel } from './options.ts';
import type { World } from './world.ts';

/** About how many characters a move takes to store, beside its deeds. */
const MOVE_COST = 10;

/** What one robot did, up to its win. */
export interface Track {
  /** Before the first of the `moves`. */
  from: World;
  moves: readonly (readonly [at: Ms, deeds: Deeds])[];
}

export interface KarelReplay extends StageLabel {
  start: World;
  racers: (Track & { player: PlayerId; wonAt: Ms | null })[];
}

/** Past the limit, the oldest deeds are folded into `from`, so a track always ends as its robot did. */
export function trackWith(track: Track, at: Ms, deeds: Deeds, start: World): Track {
  if (deeds === '') return track;
  const kept = deeds.slice(MOVE_COST - LIMITS.trackLength);
  const moves = [...track.moves, [at, kept] as const];
  let length = moves.reduce((sum, [, done]) => sum + MOVE_COST + done.length, 0);
  let folded = '';
  while (length > LIMITS.trackLength) {
    const oldest = moves.shift()?.[1] ?? '';
    folded += oldest;
    length -= MOVE_COST + oldest.length;
  }
  folded += deeds.slice(0, deeds.length - kept.length);
  return { from: worldAfter(folded, track.from, start), moves };
}
