import { fieldSizeFor, OPTION_LIMITS, type TacticsOptions } from '@oscurilandia/core/games/tactics';
import { clamp } from '../../art/motion.ts';

/** In seconds, if every turn runs to its end. */
const LONGEST_WAIT = 140;
const LONGEST_MATCH = 20 * 60;

/** Short turns, few rounds, and the smallest field, so that armies meet at once. */
export function quickOptions(players: number): Pick<TacticsOptions, 'size' | 'maxRounds' | 'turnSeconds'> {
  const turnSeconds = clamp(Math.floor(LONGEST_WAIT / (players - 1) / 5) * 5, 20, 45);
  const maxRounds = clamp(Math.floor(LONGEST_MATCH / (players * turnSeconds)), 5, 10);
  return { size: fieldSizeFor(players, OPTION_LIMITS.size.min), maxRounds, turnSeconds };
}
