import type { Ms } from '@oscurilandia/core';
import { limousineAt, type Pass } from '@oscurilandia/core/games/eggs';
import { prefersStillness } from '../../../../art/motion.ts';
import { palette } from '../../../../art/palette.ts';
import { box, type Context, disc, line, placed } from '../../../../art/pen.ts';
import { drawLimousine } from '../../art/specials.ts';

/** The roads that are still to be driven, and the limousine on one of them. */
export function drawChase(ctx: Context, passes: Pass[], size: number, now: Ms): void {
  for (const [index, { row, heading }] of passes
    .filter(({ to }) => now < to)
    .slice(0, 2)
    .entries()) {
    placed(ctx, { y: row, alpha: index === 0 ? 1 : 0.25 }, () => {
      box(ctx, -1, 0.02, size + 2, 0.96, 0, palette.dusk, 0.06);
      for (let column = 0; column < size; column++) {
        placed(ctx, { x: column + 0.5, y: 0.5, scale: heading }, () =>
          line(ctx, 'M-.08-.16L.1 0L-.08.16', palette.haze, 0.1),
        );
      }
    });
  }
  const place = limousineAt(passes, size, now);
  if (!place) return;
  // It has to move, but it can do so a cell at a time.
  const isStill = prefersStillness();
  const x = isStill ? Math.floor(place.middle) + 0.5 : place.middle;
  placed(ctx, { x, y: place.row + 0.42 + (isStill ? 0 : Math.sin(now / 45) * 0.025) }, () => {
    ctx.scale(place.heading, 1.3);
    for (let puff = 0; puff < 3 && !isStill; puff++) {
      const age = (now / 400 + puff / 3) % 1;
      placed(ctx, { alpha: 1 - age }, () =>
        disc(ctx, -1.6 - age, 0.2 - age * 0.2, 0.08 + age * 0.15, palette.paper, 0),
      );
    }
    drawLimousine(ctx);
  });
}
