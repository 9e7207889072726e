import { manhattan } from '../../grid/cell.ts';
import { boardWith, cellAhead, countTiles, isSafe, LEFT_OF, TILE, type Tile, tileAt, type World } from './world.ts';

export type Failure =
  | 'blocked-by-edge'
  | 'blocked-by-wall'
  | 'blocked-by-rock'
  | 'no-rock'
  | 'rock-fills-trap'
  | 'bag-empty'
  | 'no-trap'
  | 'trap-already-filled';

export interface Information {
  /** Loose rocks on the map. */
  rocks: number;
  bag: number;
  openTraps: number;
  filledTraps: number;
  /** Manhattan distance to the nearest loose rock. */
  distance: number | null;
}

/** What the robot can do. Each gives the world afterwards, or why it failed. `move` takes one step. */
export const ACTIONS = { move, turnLeft, pickRock, putRock } satisfies Record<
  string,
  (world: World) => World | Failure
>;
export type ActionName = keyof typeof ACTIONS;

/** What the robot can ask. */
export const TESTS = {
  noRockPresent: (world: World): boolean => tileAhead(world) !== TILE.rock && tileAhead(world) !== TILE.filledTrap,
  noRockInBag: (world: World): boolean => world.bag === 0,
  trapAhead: (world: World): boolean => tileAhead(world) === TILE.trap,
  frontIsClear: (world: World): boolean => isSafe(tileAhead(world)),
};
export type TestName = keyof typeof TESTS;

export function informationOn(world: World): Information {
  return {
    rocks: countTiles(world, TILE.rock),
    bag: world.bag,
    openTraps: countTiles(world, TILE.trap),
    filledTraps: countTiles(world, TILE.filledTrap),
    distance: distanceToRock(world),
  };
}

/** In each row, only the first rock on either side of the robot's column can be the nearest. */
function distanceToRock({ board, robot }: World): number | null {
  const distances: number[] = [];
  board.forEach((tiles, row) => {
    for (const column of [tiles.lastIndexOf(TILE.rock, robot.column), tiles.indexOf(TILE.rock, robot.column)]) {
      if (column >= 0) distances.push(manhattan(robot, { row, column }));
    }
  });
  return distances.length > 0 ? Math.min(...distances) : null;
}

function move(world: World): World | Failure {
  const tile = tileAhead(world);
  if (tile === undefined) return 'blocked-by-edge';
  if (tile === TILE.wall) return 'blocked-by-wall';
  if (tile === TILE.rock) return 'blocked-by-rock';
  const { row, column } = cellAhead(world.robot);
  const status = tile === TILE.trap && world.status !== 'won' ? 'trapped' : world.status;
  return { board: world.board, robot: { row, column, facing: world.robot.facing }, bag: world.bag, status };
}

function turnLeft({ board, robot, bag, status }: World): World {
  return { board, robot: { row: robot.row, column: robot.column, facing: LEFT_OF[robot.facing] }, bag, status };
}

function pickRock(world: World): World | Failure {
  const tile = tileAhead(world);
  if (tile === TILE.filledTrap) return 'rock-fills-trap';
  if (tile !== TILE.rock) return 'no-rock';
  const board = boardWith(world, cellAhead(world.robot), TILE.ground);
  const wasLast = !board.some((tiles) => tiles.includes(TILE.rock));
  return { board, robot: world.robot, bag: world.bag + 1, status: wasLast ? 'won' : world.status };
}

function putRock(world: World): World | Failure {
  const tile = tileAhead(world);
  if (world.bag === 0) return 'bag-empty';
  if (tile === TILE.filledTrap) return 'trap-already-filled';
  if (tile !== TILE.trap) return 'no-trap';
  return { ...world, board: boardWith(world, cellAhead(world.robot), TILE.filledTrap), bag: world.bag - 1 };
}

function tileAhead(world: World): Tile | undefined {
  return tileAt(world, cellAhead(world.robot));
}
