import { type Context, placed } from '../../../art/pen.ts';
import type { Sprites } from '../../../art/sprites.ts';
import { type Costume, drawFigure } from './figures.ts';

/** A figure's share of its cell, and the square about its feet that holds all of it. */
const FIGURE_SCALE = 0.55;
const EXTENT = { x: -0.6, y: -1.05, width: 1.2, height: 1.2 };
const WASHES = { spent: '#8d8fa8a0', struck: '#ffffffd8' } as const;

/** The origin is between the feet. `cellPixels` is the side of a cell in device pixels. */
export function stampFigure(
  ctx: Context,
  sprites: Sprites,
  cellPixels: number,
  costume: Costume,
  wash?: keyof typeof WASHES,
): void {
  // At twice the size it stays sharp between pixels.
  sprites.stamp(ctx, 2 * cellPixels, JSON.stringify([costume, wash]), EXTENT, (own) => {
    placed(own, { scale: FIGURE_SCALE }, () => drawFigure(own, costume));
    if (!wash) return;
    Object.assign(own, { globalCompositeOperation: 'source-atop', fillStyle: WASHES[wash] });
    own.fillRect(EXTENT.x, EXTENT.y, EXTENT.width, EXTENT.height);
  });
}
