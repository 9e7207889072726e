import { type Ms, manhattan, type PlayerId } from '@oscurilandia/core';
import { BOARD, type Piece, type PlayedMove } from '@oscurilandia/core/games/simplewars';
import { drawMeadow } from '../../art/meadow.ts';
import { progressOf } from '../../art/motion.ts';
import { palette } from '../../art/palette.ts';
import { type Context, placed } from '../../art/pen.ts';
import { drawRoute } from '../../art/route.ts';
import type { Painter } from '../../board/layer.tsx';
import { drawCentre } from './art/centre.ts';
import { drawBrokenHeart, drawFighter, drawHearts, type Pose } from './art/fighters.ts';
import { drawBurst, drawGrave, drawSights, drawTarget, drawTile, drawTrail, onCell } from './art/marks.ts';
import { isHitBy, type Plan, type Target } from './plan.ts';
import { BLOW_MS, HIT_MS, isShowing, piecesSeenAt, STEP_MS, type Walk } from './walks.ts';

export interface Scene {
  pieces: readonly Piece[];
  lastMove: PlayedMove | null;
  walks: readonly Walk[];
  /** Whose pieces are lit, as waiting to be picked. */
  ready: PlayerId | undefined;
  plan: Plan | undefined;
  aimed: Target | undefined;
}

export const paintGround: Painter = (ctx) => {
  drawMeadow(ctx, BOARD);
  placed(ctx, { x: BOARD.columns / 2, y: BOARD.rows / 2 }, () => drawCentre(ctx));
};

/** Returns whether anything still moves. */
export function paintScene(ctx: Context, scene: Scene, time: Ms): boolean {
  const { lastMove, walks, plan, aimed } = scene;
  const pieces = piecesSeenAt(scene.pieces, walks, time);
  const walking = walks.find(({ endsAt }) => time < endsAt);
  if (walking) drawTrail(ctx, walking.move.path);
  else if (lastMove && !plan) drawLastMove(ctx, lastMove);
  if (plan) drawPlan(ctx, plan, aimed);
  if (!walking && !plan?.isOwn) {
    for (const piece of pieces.filter(({ owner }) => owner === scene.ready)) {
      onCell(ctx, piece, () => drawTile(ctx, `${palette.yolk}cc`));
    }
  }
  for (const piece of pieces.toSorted((a, b) => a.row - b.row)) {
    const isAtRisk = aimed !== undefined && isHitBy(aimed, piece);
    const pose = { facing: facingOf(piece, pieces), ...(walking?.move.piece.id === piece.id && gaitOf(walking, time)) };
    onCell(ctx, piece, () => {
      if (isAtRisk) drawTile(ctx, palette.ember, 0.06);
      else if (!aimed && plan?.targets.some((target) => isHitBy(target, piece))) drawSights(ctx);
      const sway = { y: -0.07 * Math.abs(pose.stride ?? 0), turn: reelOf(piece, walks, time) };
      placed(ctx, sway, () => drawFighter(ctx, piece.kind, pose));
      drawHearts(ctx, piece.hp, isAtRisk);
    });
  }
  if (aimed) {
    const facing = facingOf({ ...aimed.piece, ...aimed.to }, pieces);
    onCell(ctx, aimed.to, () => {
      drawTile(ctx, palette.paper, 0.045);
      placed(ctx, { y: 0.05, alpha: 0.65 }, () => drawFighter(ctx, aimed.piece.kind, { facing }));
    });
  }
  const showing = walks.filter((walk) => isShowing(walk, time));
  for (const { move, landsAt } of showing) {
    if (time < landsAt) continue;
    for (const hit of move.hits) onCell(ctx, hit, () => drawHit(ctx, hit, progressOf(time, landsAt, HIT_MS)));
  }
  return showing.length > 0;
}

function drawLastMove(ctx: Context, { path, to, hits }: PlayedMove): void {
  drawTrail(ctx, path);
  onCell(ctx, to, () => drawTile(ctx, `${palette.haze}55`));
  for (const hit of hits.filter(({ hp }) => hp === 0)) onCell(ctx, hit, () => drawGrave(ctx));
}

function drawPlan(ctx: Context, { piece, targets, isOwn }: Plan, aimed: Target | undefined): void {
  for (const { to, hits } of targets) onCell(ctx, to, () => drawTarget(ctx, hits.length, isOwn));
  if (aimed) drawRoute(ctx, aimed.path);
  onCell(ctx, piece, () => drawTile(ctx, isOwn ? palette.yolk : palette.paper, 0.06));
}

/** A burst, and the lost heart floating off. A piece that has none left topples. */
function drawHit(ctx: Context, { kind, hp, row }: Piece, progress: number): void {
  const fading = Math.min(1, (1 - progress) * 2.5);
  if (hp === 0) {
    const fall = { x: progress * 0.5, y: -Math.sin(progress * Math.PI) * 0.6, turn: progress * 3, alpha: fading };
    placed(ctx, fall, () => drawFighter(ctx, kind, { facing: -1 }));
  }
  if (progress < 0.4) {
    placed(ctx, { scale: Math.sin((progress / 0.4) * Math.PI) * 1.15, turn: progress }, () => drawBurst(ctx));
  }
  const rise = Math.sqrt(progress) * (row === 0 ? -0.9 : 0.9);
  placed(ctx, { y: -rise, scale: 2.6, alpha: fading }, () => drawBrokenHeart(ctx));
}

/** Towards the nearest enemy. */
function facingOf(piece: Piece, pieces: readonly Piece[]): Pose['facing'] {
  const [nearest] = pieces
    .filter(({ owner }) => owner !== piece.owner)
    .sort((a, b) => manhattan(a, piece) - manhattan(b, piece));
  return nearest && nearest.column < piece.column ? -1 : 1;
}

function gaitOf({ move: { from, to }, startsAt, arrivesAt }: Walk, time: Ms): Partial<Pose> {
  if (time >= arrivesAt) return { swing: Math.sin(progressOf(time, arrivesAt, BLOW_MS) * Math.PI) };
  const stride = Math.sin(((time - startsAt) / STEP_MS) * Math.PI);
  return to.column === from.column ? { stride } : { stride, facing: to.column > from.column ? 1 : -1 };
}

/** The angle of a piece that has just been hit. */
function reelOf(piece: Piece, walks: readonly Walk[], time: Ms): number {
  const blow = walks.findLast(({ move, landsAt }) => time >= landsAt && isHitBy(move, piece));
  const progress = blow ? progressOf(time, blow.landsAt, HIT_MS) : 1;
  return Math.sin(progress * Math.PI * 5) * (1 - progress) * 0.35;
}
