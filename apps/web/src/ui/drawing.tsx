import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Context } from '../art/pen.ts';
import './drawing.css';

interface DrawingProps {
  /** In cells. The style sheet sets its size on the page. */
  width?: number;
  height?: number;
  /** Canvas pixels to a cell: enough for the largest size it is shown at. */
  detail?: number;
  class?: string;
  /** It is drawn again only when this changes. */
  of: string | number;
  draw(ctx: Context): void;
}

/** A piece of the boards' art, as decoration in the page. */
export function Drawing({ width = 1, height = 1, detail = 96, of, draw, ...rest }: DrawingProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d');
    if (!ctx) return;
    ctx.setTransform(detail, 0, 0, detail, 0, 0);
    ctx.clearRect(0, 0, width, height);
    draw(ctx);
  }, [of, width, height, detail]);
  return (
    <span class={`drawing ${rest.class ?? ''}`} aria-hidden="true">
      <canvas ref={canvas} width={Math.round(width * detail)} height={Math.round(height * detail)} />
    </span>
  );
}
