import { sameCell } from '@oscurilandia/core';
import {
  type Clue,
  covers,
  fleetOf,
  footprint,
  gridOf,
  linesOf,
  type PlazaRecording,
  square,
} from '@oscurilandia/core/games/eggs';
import type { Ground } from './plaza-contents.ts';

/** A recorded plaza after this many of its eggs. It is worked out from shapes alone, so no change of rules can alter it. */
export function groundAfter(
  { size, vehicles, eggs, place = 'plaza', ground = square(size), counts }: PlazaRecording,
  count: number,
  isUncovered: boolean,
): Ground {
  // A second egg on a cell leaves no mark.
  const thrown = eggs
    .slice(0, count)
    .map(([by, row, column, , clue]) => ({ by, row, column, clue }))
    .filter((egg, _, all) => all.find((first) => sameCell(first, egg)) === egg);
  const placed = vehicles.map((vehicle) => {
    const hits = thrown.filter((egg) => covers(vehicle, egg));
    return { vehicle, finisher: hits[footprint(vehicle.kind, vehicle).length - 1]?.by };
  });
  const wrecks = placed.flatMap(({ vehicle, finisher }) => (finisher === undefined ? [] : { vehicle, by: finisher }));
  const standing = isUncovered ? placed.filter(({ finisher }) => finisher === undefined) : [];
  const survivors = standing.map(({ vehicle }) => vehicle);
  const clues = thrown.flatMap(({ row, column, clue }): Clue[] => (clue === undefined ? [] : [[row, column, clue]]));
  return {
    board: linesOf(gridOf(ground), thrown, survivors, ground),
    place,
    counts,
    fleet: fleetOf(vehicles),
    splats: thrown.map((egg) => {
      const kind = vehicles.find((vehicle) => covers(vehicle, egg))?.kind;
      return kind ? [egg.by, egg.row, egg.column, kind] : [egg.by, egg.row, egg.column];
    }),
    wrecks,
    survivors,
    ...(eggs.some((egg) => egg[4] !== undefined) && { clues }),
  };
}
