import type { Ms, PlayerId } from '../../game.ts';
import type { SavedEggs } from './match.ts';
import type { SavedRace } from './modes/classic.ts';
import { newEntrant } from './scoreboard.ts';
import { type SavedTablero, Tablero } from './tablero.ts';
import type { EggsOptions, Tally, Timing } from './types.ts';

/** A match as it was saved when Classic was the only mode. Its rules are today's Classic, so only the shape differs. */
export interface SavedByFirstRelease {
  options: Omit<EggsOptions, 'mode'>;
  round: number;
  timing: Timing;
  isOver: boolean;
  tablero: SavedTablero;
  throwers: [PlayerId, { score: number; readyAt: Ms; tally: Tally }][];
}

export function upgraded({ options, round, timing, isOver, tablero, throwers }: SavedByFirstRelease): SavedEggs {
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
    options: { mode: 'classic', ...options },
    round,
    closedAt: timing.endedAt,
    isOver,
    entrants: throwers.map(([id, { score, tally }]) => [id, { ...newEntrant(null), score, tally, gained: gainOf(id) }]),
    plazas: [plaza],
  };
}
