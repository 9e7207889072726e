import type { BotLevel, Moment, Ms, PlayerId } from '../../../../game.ts';
import { allCells, type Cell, type GridSize, indexOfCell, surroundings } from '../../../../grid/cell.ts';
import type { Random } from '../../../../random.ts';
import { appealOfCells, bestCell, TEMPERAMENTS, type Temperament } from '../../bot.ts';
import { footprint } from '../../fleet.ts';
import { readPlaza } from '../../reading.ts';
import { randomParking } from './parking.ts';
import type { HideTypes, HideView, Parking } from './view.ts';

const PARKING_MS: [Ms, Ms] = [2000, 5000];
const AIMING_MS: [Ms, Ms] = [2000, 5000];
/** A Hard bot takes the least exposed of so many places: mostly an edge, and never for certain. */
const HARD_PARKING_TRIES = 25;
/** By how many edges a cell lies on. A corner needs less, since the edges that meet there draw eggs to it. */
const SUSPICION_BY_EDGES = [1, 1.6, 1.3];
/** How far a hunch sways that, so that bots spread their eggs and nobody can park by their habits. */
const HUNCH = 0.6;

export function planHideMove(
  seat: PlayerId,
  view: HideView,
  level: BotLevel,
  { random }: Moment,
): { command: HideTypes['command']; afterMs: Ms } | undefined {
  if (view.ready.includes(seat)) return undefined;
  if (view.stage === 'parking') {
    const { grid } = readPlaza(view);
    const tries = Array.from({ length: level === 'hard' ? HARD_PARKING_TRIES : 1 }, () => randomParking(grid, random));
    const vehicles = tries.reduce((best, next) => (exposure(grid, next) < exposure(grid, best) ? next : best));
    return { command: { type: 'park', vehicles }, afterMs: random.between(...PARKING_MS) };
  }
  if (view.stage !== 'aiming') return undefined;
  const suspicion = suspicionOn(readPlaza(view).grid, random);
  const cells = pickCells(view, { ...TEMPERAMENTS[level], suspicion }, random);
  return { command: { type: 'aim', cells }, afterMs: random.between(...AIMING_MS) };
}

/** How many clues could count each of these vehicles' cells, added up. */
function exposure(grid: GridSize, vehicles: Parking[]): number {
  const cells = vehicles.flatMap((vehicle) => footprint(vehicle.kind, vehicle));
  return cells.flatMap((cell) => surroundings(grid, cell)).length;
}

/** Fewer clues touch an edge, so people park there. */
function suspicionOn(grid: GridSize, random: Random): number[] {
  return allCells(grid).map(({ row, column }) => {
    const edges = Number(row % (grid.rows - 1) === 0) + Number(column % (grid.columns - 1) === 0);
    return (SUSPICION_BY_EDGES[edges] ?? 1) * (1 + HUNCH * (random.fraction() - 0.5));
  });
}

export function pickCells(view: HideView, temperament: Temperament, random: Random): Cell[] {
  const reading = readPlaza(view);
  const picks: Cell[] = [];
  const suspicion = temperament.suspicion?.slice();
  while (picks.length < view.picksAllowed) {
    const cell = bestCell(appealOfCells(view, reading, { ...temperament, suspicion }, random), reading, random);
    if (!cell) break;
    picks.push(cell);
    // Like a cell of its own, a picked one may hold a vehicle, and is not to be picked.
    reading.status[indexOfCell(reading.grid, cell)] = 'own';
    // Its clue will speak for the cells around it, so the next pick looks elsewhere.
    if (suspicion) for (const near of surroundings(reading.grid, cell)) suspicion[indexOfCell(reading.grid, near)] = 0;
  }
  return picks;
}
