import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, scatter, shape } from '../../../art/pen.ts';

const GROUT = '#dfc592';
const SUN_RAYS = 16;

/** A sun laid into the paving, in a circle of radius 1. */
function drawMosaic(ctx: Context): void {
  for (let ray = 0; ray < SUN_RAYS; ray++) {
    placed(ctx, { turn: (ray / SUN_RAYS) * Math.PI * 2 }, () =>
      shape(ctx, ray % 2 ? 'M-.07-.42L0-.7L.07-.42Z' : 'M-.07-.42L0-.88L.07-.42Z', palette.yolk, 0),
    );
  }
  disc(ctx, 0, 0, 0.36, palette.yolk, 0);
  line(ctx, 'M-.96 0A.96.96 0 0 1 .96 0A.96.96 0 0 1-.96 0', palette.yolk, 0.04);
}

/** The ground of a `size`×`size` board. */
export function drawPlaza(ctx: Context, size: number): void {
  box(ctx, 0, 0, size, size, 0, GROUT, 0);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const stone = (row + column) % 2 ? '#f9e9c6' : palette.paper;
      box(ctx, column + 0.025, row + 0.025, 0.95, 0.95, 0.1, stone, 0);
      const wear = scatter(row, column);
      if (wear < 0.07) {
        placed(ctx, { x: column + 0.5, y: row + 0.5, turn: (Math.floor(wear * 999) * Math.PI) / 2 }, () =>
          line(ctx, 'M-.47-.2l.14.04l.06.12l.12.03', palette.sand, 0.03),
        );
      }
    }
  }
  placed(ctx, { x: size / 2, y: size / 2, scale: size * 0.42, alpha: 0.13 }, () => drawMosaic(ctx));
}
