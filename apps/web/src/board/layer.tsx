import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Context } from '../art/pen.ts';
import type { Box } from '../ui/use-box.ts';
import { inPixels, type Rect, type Viewport } from './viewport.ts';

export interface Frame {
  /** On the clock of `performance.now()`. */
  time: number;
  viewport: Viewport;
}

export interface Painter {
  /** Returns true to be called again on the next frame. Otherwise it rests until it is replaced or the board moves. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most painters draw once and have nothing to say.
  (ctx: Context, frame: Frame): boolean | void;
  /** All that it draws on, in pixels. Its canvas is then no larger. */
  area?(viewport: Viewport): Rect;
}

interface LayerProps {
  box: Box;
  viewport: Viewport;
  /** Cells are clipped to the board's window. Pixels cover the whole element. */
  units: 'cells' | 'pixels';
  paint: Painter;
}

/** One canvas of a board, drawn only on demand. Without a graphics card even an empty one is copied in every frame. */
export function Layer({ box, viewport, units, paint }: LayerProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x, y, ...size } = paint.area?.(viewport) ?? { x: 0, y: 0, ...box };
  const width = Math.round(size.width * box.pixelRatio);
  const height = Math.round(size.height * box.pixelRatio);

  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d');
    if (!ctx) return undefined;
    const draw = (): void => {
      ctx.clearRect(0, 0, width, height);
      ctx.save();
      ctx.scale(box.pixelRatio, box.pixelRatio);
      ctx.translate(-x, -y);
      if (units === 'cells') enterBoard(ctx, viewport);
      if (paint(ctx, { time: performance.now(), viewport })) request = requestAnimationFrame(draw);
      ctx.restore();
    };
    let request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, [paint, viewport]);

  const style = inPixels({ x, y, width: width / box.pixelRatio, height: height / box.pixelRatio });
  return <canvas ref={canvas} data-units={units} width={width} height={height} style={style} />;
}

function enterBoard(ctx: Context, viewport: Viewport): void {
  const { x, y, width, height } = viewport.window;
  const origin = viewport.pointAt(0, 0);
  ctx.beginPath();
  ctx.rect(x, y, width, height);
  ctx.clip();
  ctx.translate(origin.x, origin.y);
  ctx.scale(viewport.cell, viewport.cell);
}
