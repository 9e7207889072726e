import { FULL_HP, type PieceKind } from '@oscurilandia/core/games/simplewars';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape } from '../../../art/pen.ts';

const { ink, dusk, haze, paper, ember, yolk, rose } = palette;
const SKIN = '#ffd0a6';
const STEEL = '#e4eaf8';
const ROT = '#62d17f';
const ROBE = '#8a55d6';
/** Finer than the pen's own outline, which would drown figures this small. */
const EDGE = 0.04;
const HEART = 'M0 .085C-.17-.02-.09-.14 0-.055C.09-.14.17-.02 0 .085Z';

export interface Pose {
  /** 1 is to the right. */
  facing: 1 | -1;
  /** From -1 to 1 through a step. */
  stride?: number;
  /** From 0, at rest, to 1, at the height of a blow. */
  swing?: number;
}

/** A limb, thinner in outline than the pen's `tube`. */
function limb(ctx: Context, svgPath: string, colour: string, width: number): void {
  line(ctx, svgPath, ink, width + EDGE * 2);
  line(ctx, svgPath, colour, width);
}

function drawLegs(ctx: Context, colour: string, stride: number): void {
  for (const side of [-1, 1]) {
    placed(ctx, { x: side * 0.09, y: 0.2, turn: side * stride * 0.7 }, () => limb(ctx, 'M0 0v.1h.03', colour, 0.06));
  }
}

function drawSoldier(ctx: Context, stride: number, swing: number): void {
  drawLegs(ctx, dusk, stride);
  placed(ctx, { x: 0.29, y: 0.14, turn: 0.16 + swing * 1.4 }, () => {
    shape(ctx, 'M-.045-.06v-.3L0-.44l.045.08v.3Z', STEEL, EDGE);
    limb(ctx, 'M-.07-.07h.14', yolk, 0.025);
    disc(ctx, 0, 0.01, 0.055, SKIN, EDGE);
  });
  shape(ctx, 'M-.21.24L-.2.1Q-.18.01 0 .01T.24.1L.21.24Z', ember, EDGE);
  line(ctx, 'M.13.08L-.07.2', paper, 0.045);
  box(ctx, -0.19, -0.24, 0.38, 0.33, 0.15, SKIN, EDGE);
  line(ctx, 'M-.05-.085v.02M.1-.085v.02', ink, 0.055);
  shape(ctx, 'M.025-.02Q-.04-.04-.09.025Q-.02.05.025.01Q.07.05.14.025Q.09-.04.025-.02Z', '#8a4b2a', 0);
  shape(ctx, 'M-.22-.11C-.33-.59.33-.59.22-.11Q0-.2-.22-.11Z', dusk, EDGE);
  line(ctx, 'M-.13-.3q.01-.08.07-.1', haze, 0.04);
  shape(ctx, 'M.05-.36l.06.07l-.06.07l-.06-.07Z', yolk, 0);
  shape(ctx, 'M-.4.01L-.27-.03L-.14.01Q-.13.2-.27.27Q-.41.2-.4.01Z', ember, EDGE);
  disc(ctx, -0.27, 0.1, 0.055, yolk, 0);
}

function drawZombie(ctx: Context, stride: number, swing: number): void {
  drawLegs(ctx, ROT, stride);
  const drawArm = (x: number, y: number): void =>
    placed(ctx, { x: x + swing * 0.08, y, turn: -0.12 - swing * 0.5 }, () => {
      limb(ctx, 'M.1 0h.14l.025.05', ROT, 0.06);
      shape(ctx, 'M-.03-.05h.17l-.02.05l.02.06h-.17', ROBE, EDGE);
    });
  drawArm(0.14, 0.06);
  shape(ctx, 'M-.26.27L-.2.06Q0-.04.18.06L.21.27l-.09-.04l-.08.05l-.08-.05l-.07.05l-.07-.05Z', ROBE, EDGE);
  drawArm(0, 0.18);
  placed(ctx, { x: -0.02, y: -0.08, turn: -0.13 }, () => {
    box(ctx, -0.22, -0.18, 0.44, 0.36, 0.13, ROT, EDGE);
    disc(ctx, -0.07, -0.02, 0.075, '#fff', 0.028);
    disc(ctx, 0.115, -0.015, 0.05, yolk, 0.028);
    line(ctx, 'M-.055-.015h.001M.125-.015h.001', ink, 0.045);
    line(ctx, 'M-.08.115l.22-.02M-.03.085v.055M.03.08v.055M.09.075v.055', ink, 0.022);
    shape(ctx, 'M-.18-.17L-.1-.3L-.23-.3Q-.1-.43.05-.37L.18-.17Z', ROBE, EDGE);
    line(ctx, 'M.02-.26h.001', rose, 0.06);
    limb(ctx, 'M-.28-.13Q0-.19.28-.14', ROBE, 0.035);
  });
}

/** It fills the cell around the origin, but for the strip where `drawHearts` goes. */
export function drawFighter(ctx: Context, kind: PieceKind, { facing, stride = 0, swing = 0 }: Pose): void {
  ctx.save();
  ctx.scale(facing, 1);
  (kind === 'Soldier' ? drawSoldier : drawZombie)(ctx, stride, swing);
  ctx.restore();
}

export function drawHeart(ctx: Context, fill: string): void {
  shape(ctx, HEART, fill, 0);
}

export function drawBrokenHeart(ctx: Context): void {
  shape(ctx, HEART, ember, 0.018);
  line(ctx, 'M0-.055l-.022.04l.038.025l-.024.035l.008.035', ink, 0.018);
}

/** Under a fighter. A lost heart shrinks to a dot, and one `atRisk` is only an outline. */
export function drawHearts(ctx: Context, hp: number, atRisk = false): void {
  box(ctx, -0.39, 0.285, 0.78, 0.21, 0.105, ink, 0);
  for (let heart = 1; heart <= FULL_HP; heart++) {
    placed(ctx, { x: (heart - 2) * 0.235, y: 0.39, scale: 0.98 }, () => {
      if (heart > hp) disc(ctx, 0, 0, 0.028, haze, 0);
      else if (atRisk && heart === hp) line(ctx, HEART, yolk, 0.028);
      else drawHeart(ctx, '#ff8fa3');
    });
  }
}
