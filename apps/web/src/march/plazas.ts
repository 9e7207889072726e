import type { Place } from '@oscurilandia/core/games/eggs';
import type { Grade, WrittenPlaza } from '@oscurilandia/core/games/eggs/solver';
import stored from './march-plazas.json' with { type: 'json' };

export interface Plaza extends WrittenPlaza {
  grade: Grade;
  place: Place;
  /** Its first step is explained unasked. */
  isLesson?: boolean;
}

/** In order, with ids from 1. Stars refer to them, so they never change. */
export const PLAZAS = stored as unknown as (Plaza & { id: number })[];
