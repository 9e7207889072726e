import type { Ms } from '@oscurilandia/core';
import { drawNumber } from '../../../../art/lettering.ts';
import { prefersStillness } from '../../../../art/motion.ts';
import { palette } from '../../../../art/palette.ts';
import { box, type Context, line, placed, scatter, shape } from '../../../../art/pen.ts';
import { colourOf } from '../../../../art/teams.ts';
import type { Person } from '../../../../ui/player.tsx';
import { drawVehicle } from '../../art/vehicles.ts';

const THERE_AND_BACK_MS: Ms = 7000;
const TARPAULIN = 'M.05.95Q0 .3.5.25Q.8-.1 1.2.12Q1.9.05 1.95.95q-.24-.14-.48 0t-.47 0t-.48 0t-.47 0Z';

/** For those who watch people park: each drives up and down a road until they are ready. It says nothing of where. */
export function drawTraffic(
  ctx: Context,
  side: number,
  drivers: { person: Person; isReady: boolean }[],
  now: Ms,
): void {
  const lane = side / Math.max(5, drivers.length);
  const length = side / lane;
  const top = (side - lane * drivers.length) / 2;
  for (const [index, { person, isReady }] of drivers.entries()) {
    const swing = prefersStillness() ? 0 : (2 * Math.PI * now) / (THERE_AND_BACK_MS * (1 + scatter(index, 0) / 2));
    const phase = swing + index * 2.4;
    const x = length / 2 + (isReady ? 0 : Math.sin(phase) * (length / 2 - 0.9));
    placed(ctx, { y: top + index * lane, scale: lane }, () => {
      box(ctx, -1, 0.42, length + 2, 0.52, 0, palette.dusk, 0.03);
      for (let dash = 0.1; dash < length; dash += 0.6)
        placed(ctx, { x: dash }, () => line(ctx, 'M0 .7h.3', palette.haze, 0.04));
      placed(ctx, { x, y: 0.3, scale: 0.6 }, () => {
        if (!isReady && Math.cos(phase) < 0) ctx.scale(-1, 1);
        ctx.translate(-1, 0);
        if (isReady) {
          shape(ctx, TARPAULIN, colourOf(person));
          line(ctx, 'M.72.55l.2.18l.4-.4', palette.ink, 0.13);
        } else drawVehicle(ctx, 'C', { disabled: false, accent: colourOf(person) });
      });
      placed(ctx, { x, y: 0.16 }, () => drawNumber(ctx, person.name, 0.28, colourOf(person)));
    });
  }
}
