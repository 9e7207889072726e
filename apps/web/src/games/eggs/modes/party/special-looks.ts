import type { Special } from '@oscurilandia/core/games/eggs';
import { palette } from '../../../../art/palette.ts';
import { disc, line, placed, shape } from '../../../../art/pen.ts';
import { drawBurst } from '../../art/bursts.ts';
import { drawSpecial, SLIME } from '../../art/specials.ts';
import type { EggLook } from '../../volley.ts';

const PLUS = 'M-.5-.5Q-.6-1.5 0-1.5T.5-.5Q1.5-.6 1.5 0T.5.5Q.6 1.5 0 1.5T-.5.5Q-1.5.6-1.5 0T-.5-.5Z';
const RING = 'M-1 0A1 1 0 0 1 1 0A1 1 0 0 1-1 0';

/** An Omelette is flipped high, a Spy glides in low, and a Rotten egg wobbles. */
export const LOOKS: Record<Special, EggLook> = {
  omelette: {
    draw: (ctx) => drawSpecial(ctx, 'omelette'),
    lift: 1.7,
    spin: 0.6,
    sound: 'omelette',
    splash: (ctx, progress) =>
      placed(ctx, { scale: Math.min(1, 0.3 + progress * 5), alpha: Math.min(1, (1 - progress) * 2.5) }, () => {
        shape(ctx, PLUS, palette.yolk, 0.08);
        line(ctx, 'M-.1-1l.2.1M.9-.1l.15.15M-.1.9l.2.1M-1.1 0l.2-.1', palette.leaf, 0.12);
        line(ctx, 'M.1-.4h.001M.5.1h.001M-.5.15h.001M0 .45h.001', palette.ember, 0.18);
      }),
  },
  spy: {
    draw: (ctx) => drawSpecial(ctx, 'spy'),
    lift: 0.25,
    spin: 0,
    sound: 'spy',
    splash: (ctx, progress) =>
      placed(ctx, { alpha: 1 - progress ** 3 }, () => {
        disc(ctx, 0, 0, 1.7 * Math.min(1, progress * 3), `${palette.sky}55`, 0);
        placed(ctx, { scale: 0.2 + 1.6 * progress }, () => line(ctx, RING, palette.sky, 0.1));
        placed(ctx, { turn: progress * 9 }, () => line(ctx, 'M0 0H1.6', palette.paper, 0.1));
      }),
  },
  rotten: {
    draw: (ctx) => drawSpecial(ctx, 'rotten'),
    lift: 1.2,
    spin: 0.25,
    sound: 'rotten',
    splash: (ctx, progress) => placed(ctx, { scale: 0.7 }, () => drawBurst(ctx, 'disabled', progress, SLIME, 7)),
  },
};
