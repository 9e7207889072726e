import { sameCell } from '../../grid/cell.ts';
import { boardWith, cellAhead, isInTrap, LEFT_OF, rocksLeft, TILE, type World } from './world.ts';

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
    world = deed === RESTART ? start : afterDeed(world, deed);
    return world;
  });
}

function afterDeed(world: World, deed: Deeds): World {
  const { robot, bag, status } = world;
  const ahead = cellAhead(robot);
  if (deed === 'l') return { ...world, robot: { ...robot, facing: LEFT_OF[robot.facing] } };
  if (deed === 'f') return { ...world, board: boardWith(world, ahead, TILE.filledTrap), bag: bag - 1 };
  if (deed === 'p') {
    const picked = { ...world, board: boardWith(world, ahead, TILE.ground), bag: bag + 1 };
    return rocksLeft(picked) === 0 ? { ...picked, status: 'won' } : picked;
  }
  const moved = { ...world, robot: { ...robot, ...ahead } };
  return isInTrap(moved) && status !== 'won' ? { ...moved, status: 'trapped' } : moved;
}
