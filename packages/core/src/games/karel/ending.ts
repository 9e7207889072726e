import type { Ending, Ms, PlayerId } from '../../game.ts';
import type { StageLabel } from './options.ts';
import { hasWon, programOf, type Racer } from './racer.ts';
import { rocksLeft, type World } from './world.ts';

export type KarelReason = 'cleared' | 'out-of-time' | 'given-up' | 'practice' | 'host-ended' | 'lesson';

export interface KarelFacts extends StageLabel {
  /** `timeMs` is null for someone who did not clear it. */
  players: Record<PlayerId, { timeMs: Ms | null; steps: number; length: number }>;
}

/** Alone, only clearing the stage counts: there is nobody to be ahead of. */
export function endingOf(
  label: StageLabel,
  start: World,
  racers: Racer[],
  cause: 'cleared' | 'clock' | 'host',
): Ending {
  const rocks = rocksLeft(start);
  const isAlone = racers.length === 1;
  const isWon = racers.some(hasWon);
  const reason = (): KarelReason => {
    if (rocks === 0) return 'practice';
    if (cause === 'clock') return 'out-of-time';
    if (cause === 'cleared') return isWon ? 'cleared' : 'given-up';
    return isAlone ? 'given-up' : 'host-ended';
  };
  const players = racers.map((racer) => {
    const { steps, length } = programOf(racer);
    return [racer.player, { timeMs: racer.wonAt, steps, length }];
  });
  const facts: KarelFacts = { ...label, players: Object.fromEntries(players) };
  return { reason: reason(), counts: isWon || (!isAlone && racers.some((racer) => racer.rocksLeft < rocks)), facts };
}
