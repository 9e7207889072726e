import { allCells, type Cell, type GridSize } from '@oscurilandia/core';
import { isInTrap, sizeOf, TILE, tileAt, type World } from '@oscurilandia/core/games/karel';
import { palette } from '../../../art/palette.ts';
import { box, type Context, placed } from '../../../art/pen.ts';
import { drawPointer, drawRobot, HEADING, type Mood } from './robot.ts';
import { drawTile } from './tiles.ts';

/** The size of a robot that has fallen into a trap. */
export const FALLEN_SCALE = 0.62;

export function centreOf({ row, column }: Cell): { x: number; y: number } {
  return { x: column + 0.5, y: row + 0.5 };
}

export function drawPaving(ctx: Context, size: GridSize): void {
  box(ctx, 0, 0, size.columns, size.rows, 0, '#dfc592', 0);
  for (const { row, column } of allCells(size)) {
    box(ctx, column + 0.02, row + 0.02, 0.96, 0.96, 0.08, (row + column) % 2 ? '#f9e9c6' : palette.paper, 0);
  }
}

export function drawTiles(ctx: Context, world: World): void {
  for (const cell of allCells(sizeOf(world))) {
    const tile = tileAt(world, cell) ?? TILE.ground;
    if (tile !== TILE.ground) placed(ctx, centreOf(cell), () => drawTile(ctx, tile));
  }
}

export function moodIn(world: World): Mood {
  if (isInTrap(world)) return 'hurt';
  return world.status === 'won' ? 'happy' : 'keen';
}

/** A whole world, standing still. */
export function drawWorld(ctx: Context, world: World, colour: string): void {
  drawPaving(ctx, sizeOf(world));
  drawTiles(ctx, world);
  placed(ctx, { ...centreOf(world.robot), scale: isInTrap(world) ? FALLEN_SCALE : 1 }, () =>
    drawRobot(ctx, HEADING[world.robot.facing], colour, moodIn(world)),
  );
}

export function drawTinyWorld(ctx: Context, world: World, colour: string): void {
  drawPaving(ctx, sizeOf(world));
  drawTiles(ctx, world);
  placed(ctx, centreOf(world.robot), () => drawPointer(ctx, HEADING[world.robot.facing], colour));
}
