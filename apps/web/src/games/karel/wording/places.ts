import { select, t } from '@lingui/core/macro';
import { type Cell, sameCell } from '@oscurilandia/core';
import { type Facing, TILE, type Tile, tileAt, type World } from '@oscurilandia/core/games/karel';

const TILES: Record<Tile, () => string> = {
  '.': () => t`ground`,
  '#': () => t`wall`,
  o: () => t`rock`,
  O: () => t`open trap`,
  x: () => t`filled trap`,
};

const ROBOTS: Record<Facing, () => string> = {
  east: () => t`robot facing east`,
  north: () => t`robot facing north`,
  west: () => t`robot facing west`,
  south: () => t`robot facing south`,
};

export function describeCell(world: World, cell: Cell): string {
  const tile = tileAt(world, cell) ?? TILE.ground;
  if (!sameCell(cell, world.robot)) return TILES[tile]();
  const robot = ROBOTS[world.robot.facing]();
  return tile === TILE.ground ? robot : `${robot}, ${TILES[tile]()}`;
}

export function describeRobot({ robot: { row, column, facing } }: World): string {
  return select(facing, {
    east: `Robot at row ${row}, column ${column}, facing east.`,
    north: `Robot at row ${row}, column ${column}, facing north.`,
    west: `Robot at row ${row}, column ${column}, facing west.`,
    other: `Robot at row ${row}, column ${column}, facing south.`,
  });
}
