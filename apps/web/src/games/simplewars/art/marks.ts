import type { Cell } from '@oscurilandia/core';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape } from '../../../art/pen.ts';

const { ink, dusk, paper, ember, yolk, sky } = palette;
const BURST =
  'M0-.5L.11-.27L.35-.35L.27-.11L.5 0L.27.11L.35.35L.11.27L0 .5L-.11.27L-.35.35L-.27.11L-.5 0L-.27-.11L-.35-.35L-.11-.27Z';
const CORNERS = 'M-.46-.24v-.22h.22M.24-.46h.22v.22M.46.24v.22h-.22M-.24.46h-.22v-.22';

/** Runs `draw` about the middle of a cell, which may lie between whole ones. */
export function onCell(ctx: Context, { row, column }: Cell, draw: () => void): void {
  placed(ctx, { x: column + 0.5, y: row + 0.5 }, draw);
}

export function drawTile(ctx: Context, fill: string, outline = 0): void {
  box(ctx, -0.46, -0.46, 0.92, 0.92, 0.16, fill, outline);
}

export function drawBurst(ctx: Context): void {
  shape(ctx, BURST, ember, 0.07);
  placed(ctx, { scale: 0.55 }, () => shape(ctx, BURST, yolk, 0));
}

/** A cell that a piece can reach: a dot, or a burst for each enemy that it would hit from there. */
export function drawTarget(ctx: Context, hits: number, isOwn: boolean): void {
  if (hits === 0) {
    drawTile(ctx, isOwn ? `${sky}99` : '#b79ae880');
    if (isOwn) disc(ctx, 0, 0, 0.075, dusk, 0);
    else line(ctx, 'M-.07-.07l.14.14M.07-.07l-.14.14', dusk, 0.045);
    return;
  }
  drawTile(ctx, '#ffb199');
  for (let hit = 0; hit < hits; hit++) {
    const offset = (hit - (hits - 1) / 2) * (0.66 / hits);
    placed(ctx, { x: offset, y: -offset, scale: hits === 1 ? 0.58 : 0.46 }, () => drawBurst(ctx));
  }
}

/** Around an enemy that a move would hit. */
export function drawSights(ctx: Context): void {
  line(ctx, CORNERS, ink, 0.13);
  line(ctx, CORNERS, ember, 0.07);
}

export function drawGrave(ctx: Context): void {
  shape(ctx, 'M-.22.3V-.08a.22.22 0 0 1 .44 0V.3Z', '#c3cde6', 0.045);
  line(ctx, 'M0-.14v.28M-.09-.04h.18', dusk, 0.05);
  box(ctx, -0.31, 0.26, 0.62, 0.11, 0.05, '#a9835a', 0.045);
}

function strokePath(ctx: Context, path: readonly Cell[], colour: string, width: number, dashes: number[] = []): void {
  ctx.save();
  ctx.beginPath();
  for (const { row, column } of path) ctx.lineTo(column + 0.5, row + 0.5);
  ctx.setLineDash(dashes);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' }).stroke();
  ctx.restore();
}

/** The walk that the last move took, from a ring where it began. */
export function drawTrail(ctx: Context, path: readonly Cell[]): void {
  strokePath(ctx, path, palette.haze, 0.11, [0.001, 0.249]);
  if (!path[0]) return;
  onCell(ctx, path[0], () => {
    disc(ctx, 0, 0, 0.17, palette.haze, 0);
    disc(ctx, 0, 0, 0.1, paper, 0);
  });
}
