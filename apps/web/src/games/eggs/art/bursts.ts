import { palette } from '../../../art/palette.ts';
import { type Context, cycle, disc, placed, scatter, shape } from '../../../art/pen.ts';

const STAR =
  'M0-1L.2-.52L.66-.76L.52-.26L1-.12L.58.16L.82.62L.32.52L.16 1L-.12.56L-.56.84L-.5.34L-1 .2L-.56-.1L-.8-.56L-.28-.5Z';
const SHARD = 'M-.12-.02l.07-.08l.05.07l.07-.07l.05.08Q0 .2-.12-.02Z';
const CONFETTI = [
  'M-.11-.06h.22v.12h-.22Z',
  'M0-.11l.11.19h-.22Z',
  'M-.17 0q.17-.16.34 0v.08q-.17-.14-.34 0Z',
] as const;

interface Spray {
  count: number;
  reach: number;
  fall: number;
  size: number;
}

/** Throws pieces outward, fast and then slowly, while they spin, fall and shrink away. */
function spray(ctx: Context, style: Spray, progress: number, seed: number, drawPiece: (index: number) => void): void {
  for (let index = 0; index < style.count; index++) {
    const angle = ((index + scatter(seed, index)) / style.count) * Math.PI * 2;
    const speed = 0.45 + 0.55 * scatter(seed + 1, index);
    const distance = style.reach * speed * (1 - (1 - progress) ** 3);
    const x = Math.cos(angle) * distance;
    const y = Math.sin(angle) * distance + style.fall * progress ** 2;
    const turn = angle + progress * (speed - 0.7) * 30;
    placed(ctx, { x, y, turn, scale: style.size * (1 - progress ** 5) }, () => drawPiece(index));
  }
}

/** Pops to `radius` and is gone when `progress` reaches 1. */
function drawStar(ctx: Context, radius: number, progress: number, colour: string, seed: number): void {
  if (progress >= 1) return;
  const scale = radius * Math.min(1, 0.4 + progress * 4) * (1 - progress ** 4);
  placed(ctx, { scale, turn: scatter(seed, 0) * 7 + progress * 0.3 }, () => {
    shape(ctx, STAR, colour, 0.07);
    placed(ctx, { scale: 0.68, turn: 0.1 }, () => shape(ctx, STAR, palette.yolk, 0));
    placed(ctx, { scale: 0.38 }, () => shape(ctx, STAR, '#fff', 0));
  });
}

/** Centred on the origin; nothing is left when `progress` reaches 1. */
export function drawBurst(
  ctx: Context,
  kind: 'miss' | 'hit' | 'disabled',
  progress: number,
  colour: string,
  seed: number,
): void {
  if (progress < 0 || progress >= 1) return;
  if (kind === 'disabled') {
    spray(ctx, { count: 42, reach: 3, fall: 0.9, size: 1.7 }, progress, seed, (index) =>
      shape(ctx, cycle(CONFETTI, index), cycle([colour, colour, palette.yolk, colour, '#fff'], index), 0.02),
    );
    drawStar(ctx, 1.5, progress * 2, colour, seed);
    return;
  }
  if (kind === 'hit') {
    spray(ctx, { count: 8, reach: 1.8, fall: 0, size: 1 }, progress, seed, () =>
      disc(ctx, 0, 0, 0.09, palette.yolk, 0.04),
    );
    drawStar(ctx, 1, progress, colour, seed);
    return;
  }
  spray(ctx, { count: 9, reach: 1, fall: 0.25, size: 1.35 }, progress, seed, (index) =>
    index % 2 ? shape(ctx, SHARD, '#fff', 0.035) : disc(ctx, 0, 0, 0.07, index % 4 ? palette.yolk : colour, 0),
  );
}
