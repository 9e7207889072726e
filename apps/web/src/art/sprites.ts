import type { Context } from './pen.ts';

/** All that a drawing covers, in its own units. */
export interface Extent {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Pictures that are drawn once and then stamped, since dozens of them in outlines are too much for a phone's frame. */
export class Sprites {
  readonly #drawn = new Map<string, HTMLCanvasElement>();
  #pixels = 0;

  /** The same `key` must mean the same picture. It has so many `pixels` to a unit, and is sharp if the context has too. */
  stamp(ctx: Context, pixels: number, key: string, extent: Extent, draw: (ctx: Context) => void): void {
    if (pixels !== this.#pixels) this.#drawn.clear();
    this.#pixels = pixels;
    const [left, top] = [Math.floor(extent.x * pixels), Math.floor(extent.y * pixels)];
    let sprite = this.#drawn.get(key);
    if (!sprite) {
      sprite = document.createElement('canvas');
      sprite.width = extent.width * pixels + 2;
      sprite.height = extent.height * pixels + 2;
      const own = sprite.getContext('2d') as Context;
      own.setTransform(pixels, 0, 0, pixels, -left, -top);
      draw(own);
      this.#drawn.set(key, sprite);
    }
    ctx.drawImage(sprite, left / pixels, top / pixels, sprite.width / pixels, sprite.height / pixels);
  }
}
