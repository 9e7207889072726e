import type { Cell } from '@oscurilandia/core';
import { clamp } from '../art/motion.ts';
import { DISPLAY_FONT, palette } from '../art/palette.ts';
import { box, type Context, disc } from '../art/pen.ts';
import type { Aim } from './gestures.ts';
import type { Point, Viewport } from './viewport.ts';

const LOUPE_RADIUS = 40;
/** From the fingertip to the loupe's centre. */
const LOUPE_REACH = 78;
const LOUPE_CELL = 38;

/** The board's mount, with the numbers of its rows and columns. */
export function drawMount(ctx: Context, viewport: Viewport): void {
  const { window, ruler, rim, size, cell } = viewport;
  const border = ruler + rim;
  box(
    ctx,
    window.x - ruler,
    window.y - ruler,
    window.width + border,
    window.height + border,
    rim * 2.2,
    palette.ink,
    0,
  );
  const step = Math.ceil((ruler * 0.95) / cell);
  for (let row = 0; row < size.rows; row += step) drawNumber(ctx, viewport, 'y', row, false);
  for (let column = 0; column < size.columns; column += step) drawNumber(ctx, viewport, 'x', column, false);
}

function drawNumber(ctx: Context, viewport: Viewport, axis: 'x' | 'y', line: number, isAimed: boolean): void {
  const { window, ruler } = viewport;
  const along = viewport.pointAt(line + 0.5, line + 0.5)[axis];
  if (along < window[axis] || along > window[axis] + (axis === 'x' ? window.width : window.height)) return;
  const x = axis === 'x' ? along : window.x - ruler / 2;
  const y = axis === 'y' ? along : window.y - ruler / 2;
  if (isAimed) box(ctx, x - ruler * 0.47, y - ruler * 0.45, ruler * 0.94, ruler * 0.9, ruler / 4, palette.yolk, 0);
  ctx.font = `${Math.round(ruler * 0.64)}px ${DISPLAY_FONT}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.fillStyle = isAimed ? palette.ink : palette.sand;
  const { columnName = String, firstRow = 0 } = viewport.size;
  ctx.fillText(axis === 'x' ? columnName(line) : String(line + firstRow), x, y + 0.5);
}

/** `below` are the canvases that the loupe magnifies. */
export function drawAim(ctx: Context, viewport: Viewport, aim: Aim, below: HTMLCanvasElement[]): void {
  const { window, cell } = viewport;
  const corner = viewport.pointAt(aim.cell.column, aim.cell.row);
  drawNumber(ctx, viewport, 'y', aim.cell.row, true);
  drawNumber(ctx, viewport, 'x', aim.cell.column, true);
  ctx.save();
  ctx.beginPath();
  ctx.rect(window.x - 2, window.y - 2, window.width + 4, window.height + 4);
  ctx.clip();
  ctx.fillStyle = `${palette.ink}${aim.finger ? '26' : '10'}`;
  ctx.fillRect(window.x, corner.y, window.width, cell);
  ctx.fillRect(corner.x, window.y, cell, window.height);
  drawSight(ctx, corner, cell);
  ctx.restore();
  if (aim.finger) drawLoupe(ctx, viewport, aim.cell, aim.finger, below);
}

function drawSight(ctx: Context, { x, y }: Point, side: number): void {
  const width = clamp(side * 0.07, 2, 4);
  ctx.beginPath();
  ctx.roundRect(x, y, side, side, side * 0.16);
  for (const [colour, lineWidth] of [
    [palette.ink, width + 3],
    [palette.yolk, width],
  ] as const) {
    Object.assign(ctx, { strokeStyle: colour, lineWidth }).stroke();
  }
}

/** Shows the cell that the finger hides: above it, or beside it at the top of the board. */
function drawLoupe(ctx: Context, viewport: Viewport, cell: Cell, finger: Point, below: HTMLCanvasElement[]): void {
  const { window } = viewport;
  const y = Math.max(finger.y - LOUPE_REACH, LOUPE_RADIUS + 3);
  const aside = Math.sqrt(Math.max(0, LOUPE_REACH ** 2 - (finger.y - y) ** 2));
  const towardsMiddle = finger.x < window.x + window.width / 2 ? 1 : -1;
  const x = clamp(finger.x + aside * towardsMiddle, window.x + LOUPE_RADIUS, window.x + window.width - LOUPE_RADIUS);
  const side = Math.max(LOUPE_CELL, viewport.cell);
  const centre = viewport.centreOf(cell);
  const pixelRatio = ctx.getTransform().a;
  disc(ctx, x, y, LOUPE_RADIUS, palette.ink, 6);
  ctx.save();
  ctx.beginPath();
  ctx.arc(x, y, LOUPE_RADIUS, 0, Math.PI * 2);
  ctx.clip();
  ctx.translate(x, y);
  ctx.save();
  ctx.scale(side / viewport.cell, side / viewport.cell);
  ctx.translate(-centre.x, -centre.y);
  for (const layer of below)
    ctx.drawImage(layer, layer.offsetLeft, layer.offsetTop, layer.width / pixelRatio, layer.height / pixelRatio);
  ctx.restore();
  drawSight(ctx, { x: -side / 2, y: -side / 2 }, side);
  ctx.restore();
}
