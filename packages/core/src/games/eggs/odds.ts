import { allCells, type GridSize, indexOfCell, isInside } from '../../grid/cell.ts';
import { footprint, KINDS, type Kind, SHAPES } from './fleet.ts';
import { type Evidence, isWorthAnEgg, type Reading } from './reading.ts';
import { vehiclesLeft } from './view.ts';

/** For each cell, the chance that an egg there hits. It is 0 where none is worth throwing. */
export type Odds = number[];

const FITTING_ROUNDS = 8;

/** What a hit on a standing vehicle says of the cells beside it. */
export function oddsFromWounds(reading: Reading): Odds {
  const odds: Odds = reading.status.map(() => 0);
  for (const [wound, kind] of reading.wounds) {
    const places = (placesOn(reading.grid, kind).through[wound] ?? []).filter((cells) => fits(cells, kind, reading));
    // A place that explains two hits is taken over one that needs a second vehicle.
    const wounded = (cells: number[]): number => cells.filter((cell) => reading.status[cell] === 'hit').length;
    const likeliest = places.filter((cells) => wounded(cells) === Math.max(...places.map(wounded)));
    for (const cell of likeliest.flat()) {
      const share = likeliest.filter((cells) => cells.includes(cell)).length / likeliest.length;
      if (isWorthAnEgg(reading.status[cell])) odds[cell] = Math.max(odds[cell] ?? 0, share);
    }
  }
  return odds;
}

/** The best that any one clue, hit or Spy says of each cell. It is 0 for a cell that none of them touches. */
export function oddsOneByOne(reading: Reading): Odds {
  const odds = oddsFromWounds(reading);
  for (const { hidden, among } of reading.clues) {
    for (const cell of among) odds[cell] = Math.max(odds[cell] ?? 0, Math.min(1, hidden / among.length));
  }
  return odds.map((chance, cell) => (reading.status[cell] === 'spotted' ? 1 : chance));
}

/**
 * All the evidence together. Every place where a vehicle could stand has a weight, and the weights are scaled over and
 * over until they add up to each clue, each hit and the fleet that is left. It is close to counting every possible
 * plaza, at a cost that a server can pay for each bot's throw. `suspicion` is for cells where a person may have parked.
 */
export function oddsCombined(view: Evidence, reading: Reading, suspicion?: number[]): Odds {
  const { grid, status } = reading;
  const covering: Place[][] = status.map(() => []);
  const over = (cell: number): Place[] => covering[cell] ?? [];
  /** A place is among the `terms` once for each cell that it adds to the total. */
  const sums: { terms: Place[]; total: number }[] = [];
  for (const kind of KINDS) {
    const own = view.parked?.some((vehicle) => vehicle.kind === kind) ? 1 : 0;
    const fleet = { terms: [] as Place[], total: Math.max(0, vehiclesLeft(view, kind) - own) };
    for (const cells of placesOn(grid, kind).all) {
      if (!fits(cells, kind, reading)) continue;
      const place = {
        kind,
        weight: cells.reduce((most, cell) => Math.max(most, suspicion?.[cell] ?? 0), 0.5),
        scaledAt: 0,
      };
      fleet.terms.push(place);
      for (const cell of cells) over(cell).push(place);
    }
    sums.push(fleet);
  }
  for (const { hidden, among } of reading.clues) {
    if (hidden > 0) sums.push({ terms: ([] as Place[]).concat(...among.map(over)), total: hidden });
  }
  for (const [cell, kind] of reading.wounds)
    sums.push({ terms: over(cell).filter((it) => it.kind === kind), total: 1 });
  for (const [row, column, kind] of view.spied ?? []) {
    const cell = indexOfCell(grid, { row, column });
    if (status[cell] === 'spotted') sums.push({ terms: over(cell).filter((it) => it.kind === kind), total: 1 });
  }

  for (let step = 1; step <= FITTING_ROUNDS * sums.length; step++) {
    const { terms, total } = sums[(step - 1) % sums.length] as (typeof sums)[number];
    const factor = total / (weightOf(terms) || 1);
    for (const place of terms) {
      if (place.scaledAt !== step) place.weight *= factor;
      place.scaledAt = step;
    }
  }
  return oddsOneByOne(reading).map((chance, cell) => {
    if (chance === 1) return 1;
    return isWorthAnEgg(status[cell]) ? Math.min(0.99, weightOf(over(cell))) : 0;
  });
}

/** Somewhere that a vehicle could stand, and how many are expected there. */
interface Place {
  kind: Kind;
  weight: number;
  scaledAt: number;
}

function weightOf(places: Place[]): number {
  let weight = 0;
  for (const place of places) weight += place.weight;
  return weight;
}

/** Whether a standing vehicle could be on these cells. */
function fits(cells: number[], kind: Kind, { status, wounds }: Reading): boolean {
  let isStanding = false;
  for (const cell of cells) {
    if (isWorthAnEgg(status[cell]) || status[cell] === 'own') isStanding = true;
    else if (status[cell] !== 'hit' || !wounds.some((wound) => wound[0] === cell && wound[1] === kind)) return false;
  }
  return isStanding;
}

interface Footprints {
  all: number[][];
  /** By cell, those that cover it. */
  through: number[][][];
}

const placesBySize = new Map<string, Footprints>();

/** Every way that a vehicle of this kind can stand on an empty plaza. */
function placesOn(grid: GridSize, kind: Kind): Footprints {
  const key = `${grid.rows} ${grid.columns} ${kind}`;
  const known = placesBySize.get(key);
  if (known) return known;
  const { rows, columns } = SHAPES[kind];
  const all = allCells(grid)
    .filter(({ row, column }) => isInside(grid, { row: row + rows - 1, column: column + columns - 1 }))
    .map((corner) => footprint(kind, corner).map((cell) => indexOfCell(grid, cell)));
  const places = { all, through: allCells(grid).map((_, cell) => all.filter((cells) => cells.includes(cell))) };
  placesBySize.set(key, places);
  return places;
}
