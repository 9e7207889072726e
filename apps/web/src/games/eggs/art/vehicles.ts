import type { ConfettiColour, Kind } from '@oscurilandia/core/games/eggs';
import { drawFriedEgg } from '../../../art/egg.ts';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape, tube } from '../../../art/pen.ts';

const { ink, paper, yolk, ember, rose, sky, haze } = palette;
const KROMI_GREEN = '#27ad76';
const KROMI_SHADE = '#157552';
const TRUPALLA_BLUE = '#4f6bed';
const STEEL = '#c3cde6';

function drawCrossedEye(ctx: Context, x: number, y: number): void {
  placed(ctx, { x, y }, () => line(ctx, 'M-.07-.07l.14.14m0-.14l-.14.14'));
}

function drawEggOn(ctx: Context, x: number, y: number, scale: number): void {
  placed(ctx, { x, y, scale, turn: x * 9 + y }, () => drawFriedEgg(ctx));
}

/** Seen from above and ahead, driving down the board. */
function drawKromi(ctx: Context, disabled: boolean): void {
  line(ctx, 'M.11.4v.26M.89.4v.26M.11 1.6v.26M.89 1.6v.26M.23 2.7v.16M.77 2.7v.16', ink, 0.19);
  box(ctx, 0.1, 0.07, 0.8, 2.7, 0.16, KROMI_GREEN);
  shape(ctx, 'M.1.24Q.1.07.26.07V1.8L.1 2ZM.9.24Q.9.07.74.07V1.8L.9 2Z', KROMI_SHADE, 0.04);
  line(ctx, 'M.18.32v.16m0 .2v.16m0 .2v.16m0 .2v.2M.82.32v.16m0 .2v.16m0 .2v.16m0 .2v.2', disabled ? haze : sky, 0.08);
  box(ctx, 0.42, 0.1, 0.16, 1.8, 0, paper, 0);
  disc(ctx, 0.5, 0.52, 0.17, STEEL, 0.05);
  box(ctx, 0.35, 0.95, 0.3, 0.42, 0.05, STEEL, 0.05);
  line(ctx, 'M.43.52h.14M.43 1.07h.14m0 .09h-.14m0 .09h.14', ink, 0.04);
  box(ctx, 0.26, 1.64, 0.24, 0.19, 0.07, disabled ? STEEL : ember, 0.05);
  box(ctx, 0.5, 1.64, 0.24, 0.19, 0.07, disabled ? STEEL : sky, 0.05);
  box(ctx, 0.16, 1.96, 0.68, 0.38, 0.08, paper);
  line(ctx, 'M.5 1.96v.38', ink, 0.04);
  box(ctx, 0.06, 2.66, 0.88, 0.14, 0.06, STEEL);
  for (const x of [0.21, 0.79]) disc(ctx, x, 2.5, 0.07, disabled ? KROMI_SHADE : yolk, 0.04);
  box(ctx, 0.33, 2.43, 0.34, 0.17, 0.04, disabled ? ink : '#fff', 0.04);
  if (disabled) {
    shape(ctx, 'M.42 2.53v.27a.11.11 0 0 0 .22 0v-.27Z', rose, 0.05);
    drawCrossedEye(ctx, 0.33, 2.15);
    drawCrossedEye(ctx, 0.67, 2.15);
    drawEggOn(ctx, 0.44, 0.48, 0.9);
    drawEggOn(ctx, 0.58, 1.34, 0.85);
  } else {
    line(ctx, 'M.44 2.43v.17m.12 0v-.17', ink, 0.035);
    line(ctx, 'M.37 2.21h.001M.63 2.21h.001', ink, 0.14);
    shape(ctx, 'M.17 1.97H.83L.5 2.13Z', ink);
  }
}

function drawCaguano(ctx: Context, disabled: boolean, accent: string): void {
  placed(ctx, { x: 0.92, y: 0.43, turn: disabled ? -0.1 : 0.24 }, () => {
    shape(ctx, 'M.06-.15a.15.15 0 0 1 0 .3H-.25Q-.45.15-.58.23V-.23Q-.45-.15-.25-.15Z', accent);
    box(ctx, -0.26, -0.17, 0.11, 0.34, 0.03, yolk, 0.04);
    shape(ctx, 'M-.58-.24a.1.24 0 0 0 0 .48a.1.24 0 0 0 0-.48Z', yolk, 0.05);
    line(ctx, 'M-.59-.1v.2', ink, 0.09);
  });
  if (!disabled) {
    line(ctx, 'M.07.1l.06.04M.06.47l.05-.02', accent, 0.08);
    line(ctx, 'M.12.29h.001', ember, 0.09);
  }
  shape(ctx, 'M.16.6H1.22V.24q0-.1.1-.1h.3q.08 0 .11.08l.09.26q.11.03.11.14v.19H.16Z', ember);
  line(ctx, 'M.26.69h.001M.78.7h.001M.96.7h.001M1.14.7h.001', yolk, 0.08);
  shape(ctx, 'M1.33.24h.3l.09.27h-.39Z', paper, 0.045);
  for (const x of [0.5, 1.46]) {
    disc(ctx, x, 0.81, 0.17, ink, 0);
    disc(ctx, x, 0.81, 0.075, STEEL, 0);
  }
  if (disabled) {
    drawCrossedEye(ctx, 1.51, 0.38);
    shape(ctx, 'M1.74.68v.17a.075.075 0 0 0 .15 0V.68Z', rose, 0.045);
    drawEggOn(ctx, 1, 0.38, 0.85);
  } else {
    disc(ctx, 1.56, 0.42, 0.065, ink, 0);
    line(ctx, 'M1.35.26l.31.1', ink, 0.07);
    box(ctx, 1.7, 0.62, 0.23, 0.11, 0.03, '#fff', 0.04);
  }
}

function drawTrupalla(ctx: Context, disabled: boolean): void {
  shape(ctx, 'M.12.95Q.12.72.35.72h.3Q.88.72.88.95Z', TRUPALLA_BLUE);
  placed(ctx, { x: 0.5, y: 0.52, turn: disabled ? 0.2 : 0 }, () => {
    tube(ctx, 'M-.35 0v.08M.35 0v.08', yolk, 0.07);
    box(ctx, -0.31, -0.25, 0.62, 0.58, 0.14, STEEL);
    shape(ctx, 'M0-.25h-.31v.44q0 .14.14.14H0Z', '#f2b78c', 0.04);
    shape(ctx, 'M-.36-.15C-.36-.47.36-.47.36-.15Z', TRUPALLA_BLUE);
    if (disabled) {
      drawCrossedEye(ctx, -0.15, 0.01);
      drawCrossedEye(ctx, 0.15, 0.01);
      shape(ctx, 'M-.04.2v.11a.08.08 0 0 0 .16 0V.2Z', rose, 0.04);
      line(ctx, 'M-.14.2h.3');
      drawEggOn(ctx, -0.08, -0.29, 0.62);
    } else {
      disc(ctx, 0, -0.4, 0.07, ember, 0.045);
      disc(ctx, 0.15, -0.02, 0.105, ember, 0.045);
      disc(ctx, 0.15, -0.02, 0.035, paper, 0);
      disc(ctx, -0.14, 0.01, 0.05, ink, 0);
      line(ctx, 'M-.25-.1l.19.07');
      box(ctx, -0.16, 0.12, 0.32, 0.17, 0.06, ink, 0);
      line(ctx, 'M-.09.16h.18', '#fff', 0.045);
    }
  });
}

/** A Kromi is 1×3, a Caguano 2×1 and a Trupalla 1×1. `accent` is a Caguano's confetti colour. */
export function drawVehicle(ctx: Context, kind: Kind, options: { disabled: boolean; accent?: string }): void {
  if (kind === 'K') drawKromi(ctx, options.disabled);
  else if (kind === 'C') drawCaguano(ctx, options.disabled, options.accent ?? rose);
  else drawTrupalla(ctx, options.disabled);
}

/** A 1×1 badge, the same for every part of a vehicle: a bus on a square, a truck on a disc, a head on a diamond. */
export function drawHitMark(ctx: Context, kind: Kind): void {
  if (kind === 'K') {
    box(ctx, 0.06, 0.06, 0.88, 0.88, 0.12, KROMI_SHADE, 0.09);
    line(ctx, 'M.34.7v.09M.66.7v.09', paper, 0.13);
    box(ctx, 0.23, 0.18, 0.54, 0.56, 0.1, paper, 0);
    box(ctx, 0.3, 0.28, 0.4, 0.22, 0.03, KROMI_SHADE, 0);
    line(ctx, 'M.35.62h.001M.65.62h.001', KROMI_SHADE, 0.11);
  } else if (kind === 'C') {
    disc(ctx, 0.5, 0.5, 0.45, ember, 0.09);
    shape(ctx, 'M.18.52h.38V.33h.15l.11.17v.17H.18ZM.19.35l.12-.14l.2.2l-.08.08Z', paper, 0);
    shape(ctx, 'M.61.39h.07l.07.11H.61Z', ink, 0);
    line(ctx, 'M.34.69h.001M.66.69h.001', ink, 0.18);
  } else {
    shape(ctx, 'M.5.03L.97.5L.5.97L.03.5Z', TRUPALLA_BLUE, 0.08);
    box(ctx, 0.3, 0.35, 0.4, 0.33, 0.08, paper, 0);
    line(ctx, 'M.5.23v.14', paper, 0.07);
    line(ctx, 'M.41.49h.001M.59.49h.001', ink, 0.11);
  }
}

export const CONFETTI_INKS: Record<ConfettiColour, string> = {
  pink: '#ff8fc7',
  green: '#6fdc8c',
  blue: '#4cc9f0',
  orange: '#ffab4a',
  violet: '#c792ff',
};
