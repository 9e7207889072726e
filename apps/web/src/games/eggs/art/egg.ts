import { palette } from '../../../art/palette.ts';
import { type Context, disc, line, placed, scatter, shape } from '../../../art/pen.ts';

const SHELL = 'M0-.3C.13-.3.23-.08.23.07A.23.23 0 0 1-.23.07C-.23-.08-.13-.3 0-.3Z';
const PUDDLE =
  'M-.06-.26Q.04-.42.14-.33T.27-.15Q.44-.08.34.05T.26.24Q.22.38.07.29T-.16.3Q-.32.33-.28.15T-.34-.06Q-.39-.2-.24-.21T-.06-.26Z';

/** Centred on the origin, 0.6 tall. */
export function drawEgg(ctx: Context): void {
  shape(ctx, SHELL, '#fff', 0);
  shape(ctx, 'M.13-.21Q.36.24 0 .3Q-.12.3-.19.2Q.2.25.13-.21Z', palette.sand, 0);
  line(ctx, SHELL);
}

/** A miss, 1×1. It has no ink, which keeps it behind the hits however many there are. */
export function drawSplat(ctx: Context, colour: string, seed: number): void {
  placed(ctx, { x: 0.5, y: 0.5, turn: scatter(seed, 0) * 7, scale: 0.85 + scatter(seed, 1) * 0.15 }, () => {
    placed(ctx, { alpha: 0.16 }, () => line(ctx, PUDDLE, palette.ink, 0.05));
    placed(ctx, { alpha: 0.75 }, () => {
      shape(ctx, PUDDLE, colour, 0);
      line(ctx, 'M.34-.29h0M-.05.41h0', colour, 0.08);
    });
    disc(ctx, 0.01, 0, 0.15, palette.paper, 0);
    disc(ctx, 0.02, 0.01, 0.095, palette.yolk, 0);
  });
}

/** The egg that stays on a disabled vehicle: centred on the origin, 0.75 across. */
export function drawFriedEgg(ctx: Context): void {
  shape(ctx, PUDDLE, '#fff', 0.05);
  disc(ctx, 0, 0, 0.16, palette.yolk, 0.04);
  disc(ctx, -0.05, -0.05, 0.04, '#fff', 0);
}
