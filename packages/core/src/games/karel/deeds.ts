import { sameCell } from '../../grid/cell.ts';
import { boardWith, cellAhead, LEFT_OF, TILE, tileAt, type World } from './world.ts';

/**
 * What a robot was seen to do, a letter each: `m`oved, turned `l`eft, `p`icked, `f`illed, or `r`estarted the stage.
 * A command that failed leaves none, so showing them takes neither the program nor the rules.
 */
export type Deeds = string;

export const RESTART: Deeds = 'r';

/** What one step of a run did, if anything. */
export function deedBetween(before: World, after: World): Deeds {
  if (after.bag !== before.bag) return after.bag > before.bag ? 'p' : 'f';
  if (after.robot.facing !== before.robot.facing) return 'l';
  return sameCell(after.robot, before.robot) ? '' : 'm';
}

/** The world after each of the deeds. */
export function worldsThrough(deeds: Deeds, from: World, start: World): World[] {
  let world = from;
  return [...deeds].map((deed) => {
    world = afterDeed(world, deed, start);
    return world;
  });
}

export function worldAfter(deeds: Deeds, from: World, start: World): World {
  let world = from;
  for (const deed of deeds) world = afterDeed(world, deed, start);
  return world;
}

/** The common deeds copy field by field: spreading made an endless walk several times dearer. */
function afterDeed(world: World, deed: Deeds, start: World): World {
  const { board, robot, bag, status } = world;
  const { facing } = robot;
  if (deed === RESTART) return start;
  if (deed === 'l')
    return { board, robot: { row: robot.row, column: robot.column, facing: LEFT_OF[facing] }, bag, status };
  const ahead = cellAhead(robot);
  if (deed === 'f') return { ...world, board: boardWith(world, ahead, TILE.filledTrap), bag: bag - 1 };
  if (deed === 'p') {
    const cleared = boardWith(world, ahead, TILE.ground);
    const wasLast = !cleared.some((tiles) => tiles.includes(TILE.rock));
    return { board: cleared, robot, bag: bag + 1, status: wasLast ? 'won' : status };
  }
  const falls = tileAt(world, ahead) === TILE.trap && status !== 'won';
  return { board, robot: { row: ahead.row, column: ahead.column, facing }, bag, status: falls ? 'trapped' : status };
}
