import type { Held } from '@oscurilandia/core/games/tactics';
import { palette } from '../../../art/palette.ts';
import { type Context, disc, line, placed, shape, tube } from '../../../art/pen.ts';
import { BOOK_COLOURS, isBook, STEEL, WOOD } from './items.ts';

const STAR = 'M0-.42L.1-.2L.32-.3L.22-.07L.44.04L.2.13L.26.36L.04.23L-.1.43L-.15.19L-.4.2L-.23 0L-.38-.2L-.14-.19Z';
const HEART = 'M0 .1Q-.16 0-.1-.08Q-.04-.12 0-.05Q.04-.12.1-.08Q.16 0 0 .1Z';
const SPARKLE = 'M0-.12Q.02-.02.12 0Q.02.02 0 .12Q-.02.02-.12 0Q-.02-.02 0-.12Z';

/** Whether a weapon sends something through the air, where the others lunge. */
export function isThrown(weapon: Held['kind']): boolean {
  return weapon === 'bow' || isBook(weapon);
}

/** An arrow or a spell, flying right. */
export function drawMissile(ctx: Context, weapon: Held['kind']): void {
  if (isBook(weapon)) {
    shape(ctx, 'M0-.14A.14.14 0 1 1 0 .14L-.42 0Z', BOOK_COLOURS[weapon], 0.04);
    disc(ctx, 0, 0, 0.07, '#fff', 0);
    return;
  }
  placed(ctx, { scale: 0.6 }, () => {
    tube(ctx, 'M-.5 0H.2', WOOD, 0.03);
    shape(ctx, 'M.15-.13L.42 0L.15.13Z', STEEL);
    line(ctx, 'M-.56-.12l.12.12l-.12.12', palette.ember, 0.08);
  });
}

/** These four are drawn about the origin, with `progress` from 0 to 1. */
export function drawImpact(ctx: Context, progress: number, size: number): void {
  placed(ctx, { scale: size * (0.5 + progress * 0.6), alpha: 1 - progress ** 3, turn: progress * 0.5 }, () => {
    shape(ctx, STAR, palette.yolk, 0.04);
    placed(ctx, { scale: 0.5 }, () => shape(ctx, STAR, '#fff', 0));
  });
}

export function drawSparkles(ctx: Context, progress: number): void {
  for (const [index, x] of [-0.3, 0.28, -0.08, 0.14].entries()) {
    const y = 0.3 - index * 0.12 - progress * 0.4;
    placed(ctx, { x, y, scale: Math.sin(progress * Math.PI) * 1.2 }, () => shape(ctx, SPARKLE, '#a9ffd6', 0.025));
  }
}

export function drawDust(ctx: Context, progress: number): void {
  for (let puff = 0; puff < 7; puff++) {
    placed(ctx, { turn: puff * 0.9 }, () => disc(ctx, 0.12 + progress * 0.34, 0, 0.15 * (1 - progress), '#fff', 0.025));
  }
}

export function drawHearts(ctx: Context, progress: number): void {
  for (const side of [-1, 1]) {
    const place = { x: side * (0.3 + progress * 0.15), y: -0.15 - progress * 0.35, turn: side * 0.3 };
    placed(ctx, { ...place, scale: Math.sin(progress * Math.PI) * 1.3 }, () => shape(ctx, HEART, palette.rose, 0.025));
  }
}
