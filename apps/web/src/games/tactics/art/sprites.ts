import { type Context, placed } from '../../../art/pen.ts';
import { type Costume, drawFigure } from './figures.ts';

/** A figure's share of its cell, and the square about the cell that holds all of it. */
const FIGURE_SCALE = 0.55;
const SIDE = 1.2;
const FEET = 1.05;
const WASHES = { spent: '#8d8fa8a0', struck: '#ffffffd8' } as const;

export type Wash = keyof typeof WASHES;

/** Figures drawn once and stamped, since fifty-six of them in outlines are too much for a phone's every frame. */
export class Sprites {
  readonly #drawn = new Map<string, HTMLCanvasElement>();
  #pixels = 0;

  /** The origin is between the feet. `cellPixels` is the side of a cell in device pixels. */
  stamp(ctx: Context, cellPixels: number, costume: Costume, wash?: Wash): void {
    // At twice the size it stays sharp between pixels.
    const pixels = Math.ceil(cellPixels * SIDE * 2);
    if (pixels !== this.#pixels) this.#drawn.clear();
    this.#pixels = pixels;
    const key = JSON.stringify([costume, wash]);
    const sprite = this.#drawn.get(key) ?? spriteOf(pixels, costume, wash);
    this.#drawn.set(key, sprite);
    ctx.drawImage(sprite, -SIDE / 2, -FEET, SIDE, SIDE);
  }
}

function spriteOf(pixels: number, costume: Costume, wash: Wash | undefined): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const ctx = canvas.getContext('2d') as Context;
  ctx.scale(pixels / SIDE, pixels / SIDE);
  placed(ctx, { x: SIDE / 2, y: FEET, scale: FIGURE_SCALE }, () => drawFigure(ctx, costume));
  if (wash)
    Object.assign(ctx, { globalCompositeOperation: 'source-atop', fillStyle: WASHES[wash] }).fillRect(0, 0, SIDE, SIDE);
  return canvas;
}
