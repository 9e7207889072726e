import { type Cell, sameCell } from '@oscurilandia/core';
import { type Facing, TILE, type Tile, tileAt, type World } from '@oscurilandia/core/games/karel';
import { translated } from '../../../language/language.ts';

interface Texts {
  tiles: Record<Tile, string>;
  facings: Record<Facing, string>;
  robot(facing: string): string;
  robotAt(row: number, column: number, facing: string): string;
}

const t = translated<Texts>({
  en: {
    tiles: { '.': 'ground', '#': 'wall', o: 'rock', O: 'open trap', x: 'filled trap' },
    facings: { east: 'east', north: 'north', west: 'west', south: 'south' },
    robot: (facing) => `robot facing ${facing}`,
    robotAt: (row, column, facing) => `Robot at row ${row}, column ${column}, facing ${facing}.`,
  },
  es: {
    tiles: { '.': 'suelo', '#': 'muro', o: 'roca', O: 'trampa abierta', x: 'trampa tapada' },
    facings: { east: 'este', north: 'norte', west: 'oeste', south: 'sur' },
    robot: (facing) => `robot mirando al ${facing}`,
    robotAt: (row, column, facing) => `Robot en la fila ${row}, columna ${column}, mirando al ${facing}.`,
  },
});

export function describeCell(world: World, cell: Cell): string {
  const tile = tileAt(world, cell) ?? TILE.ground;
  if (!sameCell(cell, world.robot)) return t().tiles[tile];
  const robot = t().robot(t().facings[world.robot.facing]);
  return tile === TILE.ground ? robot : `${robot}, ${t().tiles[tile]}`;
}

export function describeRobot({ robot }: World): string {
  return t().robotAt(robot.row, robot.column, t().facings[robot.facing]);
}
