import { palette } from './palette.ts';
import { type Context, cycle, disc, line, placed, scatter, shape } from './pen.ts';
import { drawSign } from './teams.ts';

export const SHELL = 'M0-.3C.13-.3.23-.08.23.07A.23.23 0 0 1-.23.07C-.23-.08-.13-.3 0-.3Z';
/** Lopsided on purpose: even lobes round a yolk read as a flower. */
const PUDDLES = [
  'M.26-.07Q.22 0 .33 .06 .44 .12 .41 .19 .37 .25 .26 .2 .14 .16 .1 .27 .07 .37-.01 .31-.09 .24-.19 .24-.29 .24-.33 .11-.38-.03-.28-.08-.18-.13-.23-.24-.28-.36-.22-.38-.15-.4-.08-.31-.01-.22 .1-.26 .21-.3 .26-.22 .31-.14 .26-.07Z',
  'M.28-.07Q.37 0 .32 .11 .27 .22 .18 .21 .1 .19 .1 .31 .11 .44 .03 .44-.04 .45-.06 .34-.08 .23-.21 .21-.34 .19-.34 .07-.33-.06-.31-.17-.28-.28-.15-.25-.03-.22 .04-.32 .11-.43 .17-.38 .23-.33 .21-.24 .19-.15 .28-.07Z',
] as const;
const FRIED_WHITE = 'M-.34 0C-.36-.22-.16-.35.02-.3S.22-.24.32-.15S.36.1.27.17S.14.35-.04.31S-.32.2-.34 0Z';

/** Centred on the origin, 0.6 tall. */
export function drawEgg(ctx: Context): void {
  shape(ctx, SHELL, '#fff', 0);
  shape(ctx, 'M.13-.21Q.36.24 0 .3Q-.12.3-.19.2Q.2.25.13-.21Z', palette.sand, 0);
  line(ctx, SHELL);
}

/**
 * A miss, 1×1. It has no bold outline, which keeps it behind the hits however many there are. A team's has its sign
 * for a yolk.
 */
export function drawSplat(ctx: Context, colour: string, seed: number, team: number | null = null): void {
  const puddle = cycle(PUDDLES, Math.floor(scatter(seed, 2) * PUDDLES.length));
  placed(ctx, { x: 0.5, y: 0.5, turn: scatter(seed, 0) * 7, scale: 0.88 + scatter(seed, 1) * 0.14 }, () => {
    shape(ctx, puddle, colour, 0);
    line(ctx, 'M.22.36h.001M-.36-.22h.001', colour, 0.075);
    placed(ctx, { scale: 0.62, turn: 1 }, () => shape(ctx, FRIED_WHITE, '#fff', 0));
    if (team === null) disc(ctx, -0.03, 0, 0.115, palette.yolk, 0);
  });
  if (team !== null) placed(ctx, { x: 0.5, y: 0.5 }, () => drawSign(ctx, team, 0.34));
}

/** The egg that stays on a disabled vehicle: centred on the origin, 0.75 across. */
export function drawFriedEgg(ctx: Context): void {
  shape(ctx, FRIED_WHITE, '#fff', 0.05);
  disc(ctx, -0.03, 0, 0.16, palette.yolk, 0.04);
  disc(ctx, -0.08, -0.05, 0.04, '#fff', 0);
}
