import { PLACES, type Place } from './places.ts';
import type { Rules } from './rules.ts';

/** One version of the egg battle's rules. A match goes on by the one that it began with. */
export interface Rulebook {
  places: Record<Place, Rules>;
  /** Whether someone who has left is out at once, and someone whose line has just dropped is waited for. */
  mindsAbsence: boolean;
  /** Whether teammates see each other's secret clues. */
  teamsShareClues: boolean;
}

const FIRST: Rulebook = { places: PLACES, mindsAbsence: false, teamsShareClues: false };
const SECOND: Rulebook = { ...FIRST, mindsAbsence: true, teamsShareClues: true };

/** From version 1. Add to the end, and never edit one that has been released. */
export const RULEBOOKS: readonly Rulebook[] = [FIRST, SECOND];
