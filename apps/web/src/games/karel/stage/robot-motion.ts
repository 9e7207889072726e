import { type Ms, manhattan } from '@oscurilandia/core';
import { cellAhead, isInTrap, type World } from '@oscurilandia/core/games/karel';
import { between, prefersStillness, progressOf } from '../../../art/motion.ts';
import { palette, playerColour } from '../../../art/palette.ts';
import { box, type Context, placed, scatter, shape } from '../../../art/pen.ts';
import type { Painter } from '../../../board/layer.tsx';
import { drawRobot, HEADING } from '../art/robot.ts';
import { drawRock } from '../art/tiles.ts';
import { centreOf, FALLEN_SCALE, moodIn } from '../art/world.ts';

const CONFETTI_MS: Ms = 1300;
const CONFETTI_PIECES = 40;
const BURST =
  'M0-.2L.05-.09L.16-.13L.11-.02L.2.05L.09.08L.09.19L0 .11L-.09.19L-.09.08L-.2.05L-.11-.02L-.16-.13L-.05-.09Z';

interface Change {
  before: World;
  after: World;
  /** Whether the command that led here failed. */
  hasFailed: boolean;
  durationMs: Ms;
}

/** Draws the robot going from one world to the next, and then at rest. Further than one cell, it jumps. */
export function robotPainter({ before, after, hasFailed, durationMs }: Change, colour: string): Painter {
  const startedAt = performance.now();
  const isStill = prefersStillness();
  const glides = !isStill && durationMs > 0 && manhattan(before.robot, after.robot) <= 1;
  const celebrates = !isStill && after.status === 'won' && before.status !== 'won';
  const [from, to] = [centreOf(before.robot), centreOf(after.robot)];
  const ahead = centreOf(cellAhead(after.robot));
  const heading = HEADING[after.robot.facing];
  const angle = heading - HEADING[before.robot.facing];
  const shortestTurn = Math.atan2(Math.sin(angle), Math.cos(angle));
  const isBumped = hasFailed && !isInTrap(after);
  const towardsAhead = (share: number): { x: number; y: number } => ({
    x: between(to.x, ahead.x, share),
    y: between(to.y, ahead.y, share),
  });

  return (ctx, { time }) => {
    const progress = glides ? progressOf(time, startedAt, durationMs) : 1;
    const eased = progress * (2 - progress);
    const reaches = isBumped || after.bag !== before.bag;
    const place = reaches
      ? towardsAhead(Math.sin(progress * Math.PI) * 0.16)
      : { x: between(from.x, to.x, eased), y: between(from.y, to.y, eased) };
    if (after.bag > before.bag && progress < 1) {
      placed(ctx, { ...towardsAhead(1 - eased), scale: 1 - eased * 0.5 }, () => drawRock(ctx));
    }
    const fall = isInTrap(after) ? progress ** 3 : 0;
    placed(ctx, { ...place, scale: between(1, FALLEN_SCALE, fall), turn: fall * 0.4 }, () =>
      drawRobot(ctx, heading - shortestTurn * (1 - eased), colour, isBumped ? 'hurt' : moodIn(after)),
    );
    if (isBumped) placed(ctx, { ...towardsAhead(0.66), scale: eased }, () => shape(ctx, BURST, palette.ember, 0.04));

    const cheer = celebrates ? progressOf(time, startedAt, CONFETTI_MS) : 1;
    if (cheer < 1) placed(ctx, to, () => drawConfetti(ctx, cheer));
    return progress < 1 || cheer < 1;
  };
}

function drawConfetti(ctx: Context, progress: number): void {
  for (let piece = 0; piece < CONFETTI_PIECES; piece++) {
    const angle = scatter(1, piece) * Math.PI * 2;
    const reach = (0.6 + scatter(2, piece) * 2) * (1 - (1 - progress) ** 3);
    const place = { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach + progress ** 2 * 0.8 };
    placed(ctx, { ...place, turn: angle + progress * 7, alpha: Math.min(1, 4 * (1 - progress)) }, () =>
      box(ctx, -0.08, -0.045, 0.16, 0.09, 0.02, playerColour(piece), 0.025),
    );
  }
}
