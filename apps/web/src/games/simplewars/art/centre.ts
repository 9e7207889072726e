import { palette } from '../../../art/palette.ts';
import { type Context, disc, shape } from '../../../art/pen.ts';

const STONE = '#c9b98c';

/** A compass rose in stone about the origin, for the point that settles an even match. */
export function drawCentre(ctx: Context): void {
  disc(ctx, 0, 0, 0.46, STONE, 0);
  disc(ctx, 0, 0, 0.42, palette.paper, 0);
  shape(ctx, 'M-.2-.2L0-.09L.2-.2L.09 0L.2.2L0 .09L-.2.2L-.09 0Z', palette.sand, 0);
  shape(ctx, 'M0-.36L.08-.08L.36 0L.08.08L0 .36L-.08.08L-.36 0L-.08-.08Z', STONE, 0);
}
