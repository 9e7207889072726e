import type { Ms, PlayerId } from '../../game.ts';
import type { SavedEggs } from './match.ts';
import type { SavedRace } from './race.ts';
import { newThrower, type Thrower } from './scoreboard.ts';
import { type SavedTablero, Tablero } from './tablero.ts';
import type { Tally, Timing } from './types.ts';

/** From when Classic was the only mode. */
interface SavedByFormat1 {
  round: number;
  timing: Timing;
  isOver: boolean;
  tablero: SavedTablero;
  throwers: [PlayerId, { score: number; readyAt: Ms; tally: Tally }][];
}

/** From before there were places, when Party's special eggs were kept with the scores. */
interface SavedByFormat2 extends Pick<SavedEggs, 'round' | 'closedAt' | 'isOver' | 'plazas'> {
  entrants: [PlayerId, Thrower & { pocket?: string | null }][];
}

/** A saved match of any release, in today's shape. */
export function upgraded(stored: unknown): SavedEggs {
  const saved = stored as SavedEggs | SavedByFormat2 | SavedByFormat1;
  if ('visited' in saved) return saved;
  const { round, closedAt, isOver, plazas, entrants } = 'plazas' in saved ? saved : fromFormat1(saved);
  const kept = { pockets: Object.fromEntries(entrants.map(([player, { pocket }]) => [player, pocket])) };
  const throwers = entrants.map(([player, { pocket: _moved, ...rest }]): [PlayerId, Thrower] => [player, rest]);
  return { round, closedAt, isOver, plazas, throwers, kept, visited: ['plaza'], choice: null };
}

function fromFormat1({ round, timing, isOver, tablero, throwers }: SavedByFormat1): SavedByFormat2 {
  const { huevos } = Tablero.restore(tablero);
  const gainOf = (player: PlayerId): number =>
    huevos.reduce((sum, { thrower, points }) => sum + (thrower === player ? points : 0), 0);
  const plaza: SavedRace = {
    players: throwers.map(([player]) => player),
    fullSize: throwers.length,
    timing,
    tablero,
    readyAt: Object.fromEntries(throwers.map(([player, { readyAt }]) => [player, readyAt])),
  };
  return {
    round,
    closedAt: timing.endedAt,
    isOver,
    entrants: throwers.map(([id, { score, tally }]) => [id, { ...newThrower(null), score, tally, gained: gainOf(id) }]),
    plazas: [plaza],
  };
}
