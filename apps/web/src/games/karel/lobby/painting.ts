import { type Cell, type GridSize, sameCell } from '@oscurilandia/core';
import { boardWith, LEFT_OF, TILE, type Tile, type World } from '@oscurilandia/core/games/karel';

export type Brush = keyof typeof TILE | 'robot';

/** There is always one robot, on bare ground: its brush moves it, or turns it on the spot, and no other covers it. */
export function painted(world: World, cell: Cell, brush: Brush): World {
  const isRobot = sameCell(cell, world.robot);
  if (brush !== 'robot') return isRobot ? world : withTile(world, cell, TILE[brush]);
  const { facing } = world.robot;
  return { ...withTile(world, cell, TILE.ground), robot: { ...cell, facing: isRobot ? LEFT_OF[facing] : facing } };
}

/** Adds or drops rows at the bottom and columns at the right. A robot that would fall off moves in. */
export function resized(world: World, { rows, columns }: GridSize): World {
  const board = Array.from({ length: rows }, (_, row) =>
    (world.board[row] ?? '').slice(0, columns).padEnd(columns, TILE.ground),
  );
  const { row, column, facing } = world.robot;
  const robot = { row: Math.min(row, rows - 1), column: Math.min(column, columns - 1), facing };
  return withTile({ ...world, board, robot }, robot, TILE.ground);
}

export function cleared(world: World): World {
  return { ...world, board: world.board.map((tiles) => TILE.ground.repeat(tiles.length)) };
}

function withTile(world: World, cell: Cell, tile: Tile): World {
  return { ...world, board: boardWith(world, cell, tile) };
}
