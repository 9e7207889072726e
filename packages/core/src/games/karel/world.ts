import type { Cell, GridSize } from '../../grid/cell.ts';

export const TILE = { ground: '.', wall: '#', rock: 'o', trap: 'O', filledTrap: 'x' } as const;
export type Tile = (typeof TILE)[keyof typeof TILE];

export type Facing = 'east' | 'north' | 'west' | 'south';
type Status = 'playing' | 'won' | 'trapped';

export interface Robot extends Cell {
  facing: Facing;
}

/** One player's copy of the stage. It is never changed in place, so views and traces can share it. */
export interface World {
  /** A string a row, of `TILE` characters. The robot is not on it. */
  readonly board: readonly string[];
  readonly robot: Readonly<Robot>;
  readonly bag: number;
  /** `won` is for good: it outlasts a fall and a reset. */
  readonly status: Status;
}

export const LEFT_OF: Record<Facing, Facing> = { east: 'north', north: 'west', west: 'south', south: 'east' };

export function sizeOf({ board }: World): GridSize {
  return { rows: board.length, columns: board[0]?.length ?? 0 };
}

/** Nothing, beyond the edge. */
export function tileAt({ board }: World, { row, column }: Cell): Tile | undefined {
  return board[row]?.[column] as Tile | undefined;
}

export function boardWith({ board }: World, { row, column }: Cell, tile: Tile): string[] {
  return board.map((tiles, index) => (index === row ? tiles.slice(0, column) + tile + tiles.slice(column + 1) : tiles));
}

export function countTiles({ board }: World, tile: Tile): number {
  const code = tile.charCodeAt(0);
  let count = 0;
  for (const tiles of board) {
    for (let column = 0; column < tiles.length; column++) if (tiles.charCodeAt(column) === code) count++;
  }
  return count;
}

export function cellAhead({ row, column, facing }: Robot): Cell {
  switch (facing) {
    case 'east':
      return { row, column: column + 1 };
    case 'north':
      return { row: row - 1, column };
    case 'west':
      return { row, column: column - 1 };
    case 'south':
      return { row: row + 1, column };
  }
}

export function isSafe(tile: Tile | undefined): boolean {
  return tile === TILE.ground || tile === TILE.filledTrap;
}

export function rocksLeft(world: World): number {
  return countTiles(world, TILE.rock);
}

/** Whether the robot needs a reset. `status` does not tell, when it fell after winning. */
export function isInTrap(world: World): boolean {
  return tileAt(world, world.robot) === TILE.trap;
}

export function resetWorld(world: World, start: World): World {
  return world.status === 'won' ? { ...start, status: 'won' } : start;
}
