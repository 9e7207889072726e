import type { BotLevel, BotPlan, Moment, Ms, PlayerId } from '../../game.ts';
import { type Cell, sameCell } from '../../grid/cell.ts';
import { pathTo, reach } from '../../grid/reach.ts';
import type { KarelTypes } from './types.ts';
import type { KarelView } from './view.ts';
import { cellAhead, isSafe, rocksLeft, sizeOf, TILE, type Tile, tileAt, type World } from './world.ts';

/** How long a bot studies the stage at the start, and about how long it takes over each command. */
const PACE: Record<BotLevel, { studyMs: Ms; commandMs: Ms }> = {
  easy: { studyMs: 15_000, commandMs: 4000 },
  normal: { studyMs: 8000, commandMs: 2200 },
  hard: { studyMs: 3000, commandMs: 1000 },
};

/** Heads for the nearest rock, and fills a trap only when no rock is within safe reach. Two searches a move at most. */
export function bot(
  seat: PlayerId,
  view: KarelView,
  level: BotLevel,
  { now, random }: Moment,
): BotPlan<KarelTypes> | undefined {
  if (view.over || view.seat !== seat) return undefined;
  const { studyMs, commandMs } = PACE[level];
  const hasStageAhead = view.lesson?.own && view.lesson.own.marks.length < view.lesson.stages.length;
  if (hasStageAhead && rocksLeft(view) === 0) return { command: { type: 'nextStage' }, afterMs: commandMs };
  if (view.status !== 'playing') return undefined;
  const path = pathToRock(view, isSafe) ?? (view.bag > 0 ? pathToRock(view, isSafeOrFillable) : undefined);
  if (!path) return undefined;
  return {
    command: { type: 'run', source: commandAlong(path, view) },
    afterMs: Math.max(0, studyMs - now) + random.between(commandMs * 0.75, commandMs * 1.25),
  };
}

function isSafeOrFillable(tile: Tile | undefined): boolean {
  return isSafe(tile) || tile === TILE.trap;
}

/** The cells after the robot's, up to the nearest rock. */
function pathToRock(world: World, canCross: (tile: Tile | undefined) => boolean): Cell[] | undefined {
  const isRock = (cell: Cell): boolean => tileAt(world, cell) === TILE.rock;
  const canStep = (from: Cell, to: Cell): boolean => !isRock(from) && (isRock(to) || canCross(tileAt(world, to)));
  const nearest = [...reach(sizeOf(world), world.robot, canStep).values()].find(({ cell }) => isRock(cell));
  return nearest && pathTo(nearest).slice(1);
}

function commandAlong(path: Cell[], world: World): string {
  let robot = world.robot;
  let steps = 0;
  for (const cell of path) {
    if (!sameCell(cell, cellAhead(robot))) break;
    const tile = tileAt(world, cell);
    if (steps === 0 && tile === TILE.rock) return 'pickRock()';
    if (steps === 0 && tile === TILE.trap) return 'putRock()';
    if (!isSafe(tile)) break;
    robot = { ...robot, ...cell };
    steps++;
  }
  return steps === 0 ? 'turnLeft()' : `move(${steps === 1 ? '' : steps})`;
}
