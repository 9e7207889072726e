import { TILE, type Tile } from '@oscurilandia/core/games/karel';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape } from '../../../art/pen.ts';

/** Everything here is drawn about the centre of its cell. */

const STONE = '#aeb4d6';
const STONE_SHADE = '#8188b8';
const ROCK = 'M-.34.1L-.27-.15L-.07-.3L.17-.26L.33-.05L.34.17L.19.29L-.22.28Z';
const TRAP_TEETH = 8;

export function drawRock(ctx: Context): void {
  shape(ctx, ROCK, STONE, 0);
  shape(ctx, 'M.17-.26L.33-.05L.34.17L.19.29L-.22.28L-.3.16L.08.14L.2-.02Z', STONE_SHADE, 0);
  line(ctx, 'M-.19-.06l.04-.06l.09-.07', '#fff', 0.05);
  line(ctx, ROCK);
}

function drawWall(ctx: Context): void {
  box(ctx, -0.48, -0.48, 0.96, 0.96, 0, palette.haze, 0);
  shape(ctx, 'M-.48-.48h.48v.32h-.48ZM-.24-.16h.48v.32h-.48Z', '#6f7bd0', 0);
  shape(ctx, 'M0 .16h.48v.32h-.48Z', '#47519c', 0);
  line(ctx, 'M-.48-.16h.96M-.48.16h.96M0-.48v.32M-.24-.16v.32M.24-.16v.32M0 .16v.32', palette.dusk, 0.035);
  line(ctx, 'M-.49-.49h.98v.98h-.98Z', palette.ink, 0.04);
}

function drawTrap(ctx: Context): void {
  disc(ctx, 0, 0, 0.42, palette.ember);
  disc(ctx, 0, 0, 0.33, palette.ink, 0);
  for (let tooth = 0; tooth < TRAP_TEETH; tooth++) {
    placed(ctx, { turn: (tooth / TRAP_TEETH) * Math.PI * 2 }, () =>
      shape(ctx, 'M-.065-.295L0-.16L.065-.295Z', palette.paper, 0),
    );
  }
}

function drawFilledTrap(ctx: Context): void {
  disc(ctx, 0, 0, 0.42, palette.leaf);
  disc(ctx, 0, 0, 0.31, STONE, 0.045);
  line(ctx, 'M-.12-.12l.24.24M.12-.12l-.24.24', palette.haze, 0.07);
}

export function drawTile(ctx: Context, tile: Tile): void {
  if (tile === TILE.wall) drawWall(ctx);
  if (tile === TILE.trap) drawTrap(ctx);
  if (tile === TILE.filledTrap) drawFilledTrap(ctx);
  if (tile === TILE.rock) {
    box(ctx, -0.38, 0.18, 0.78, 0.2, 0.1, '#14122b24', 0);
    drawRock(ctx);
  }
}

export function drawBag(ctx: Context): void {
  shape(ctx, 'M-.12-.2L-.22-.4Q0-.33.22-.4L.12-.2Z', '#e0a566');
  shape(ctx, 'M-.12-.2C-.44 0-.46.4-.16.4H.16C.46.4.44 0 .12-.2Z', '#e0a566');
  line(ctx, 'M-.2.08q-.05.1-.02.17', palette.paper, 0.05);
  box(ctx, -0.17, -0.25, 0.34, 0.11, 0.05, palette.ember, 0.05);
}
