import { palette } from './palette.ts';

/**
 * The poster style: flat fills inside an ink outline. Lengths are in cells, an `outline` of 0 draws none, and every
 * helper leaves the context as it found it.
 */
export type Context = CanvasRenderingContext2D;

const OUTLINE = 0.06;
const parsedPaths = new Map<string, Path2D>();

function parsed(svgPath: string): Path2D {
  const path = parsedPaths.get(svgPath) ?? new Path2D(svgPath);
  parsedPaths.set(svgPath, path);
  return path;
}

function paint(ctx: Context, path: Path2D, fill: string | undefined, width: number, stroke: string): void {
  ctx.save();
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill(path);
  }
  if (width > 0) {
    ctx.strokeStyle = stroke;
    ctx.lineWidth = width;
    ctx.lineJoin = 'round';
    ctx.lineCap = 'round';
    ctx.stroke(path);
  }
  ctx.restore();
}

export function box(
  ctx: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  fill: string,
  outline = OUTLINE,
): void {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  paint(ctx, path, fill, outline, palette.ink);
}

export function disc(ctx: Context, x: number, y: number, radius: number, fill: string, outline = OUTLINE): void {
  const path = new Path2D();
  path.arc(x, y, radius, 0, Math.PI * 2);
  paint(ctx, path, fill, outline, palette.ink);
}

/** Each distinct `svgPath` is cached for good, so pass a constant and move it with `placed`. */
export function shape(ctx: Context, svgPath: string, fill: string, outline = OUTLINE): void {
  paint(ctx, parsed(svgPath), fill, outline, palette.ink);
}

/** Strokes a constant `svgPath` with round ends. For a dot write `h.001`: a canvas may drop `h0`. */
export function line(ctx: Context, svgPath: string, colour: string = palette.ink, width = OUTLINE): void {
  paint(ctx, parsed(svgPath), undefined, width, colour);
}

/** A thick line with an outline of its own: a limb, a pipe, a pole. */
export function tube(ctx: Context, svgPath: string, colour: string, width: number): void {
  line(ctx, svgPath, palette.ink, width + OUTLINE * 2);
  line(ctx, svgPath, colour, width);
}

interface Placement {
  x?: number;
  y?: number;
  /** Radians, clockwise. */
  turn?: number;
  scale?: number;
  /** Multiplies the context's own. */
  alpha?: number;
}

/** Runs `draw` with the origin moved to `x`, `y`, then turned and scaled about it. */
export function placed(
  ctx: Context,
  { x = 0, y = 0, turn = 0, scale = 1, alpha = 1 }: Placement,
  draw: () => void,
): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(turn);
  ctx.scale(scale, scale);
  ctx.globalAlpha *= alpha;
  draw();
  ctx.restore();
}

/** Looks random, from 0 up to 1, but is the same for the same arguments, so a drawing holds still between frames. */
export function scatter(seed: number, index: number): number {
  const wave = Math.sin(seed * 12.9898 + index * 78.233 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

/** The item at `index`, counting round and round the list. */
export function cycle<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[index % items.length] ?? items[0];
}
