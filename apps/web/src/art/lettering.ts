import { DISPLAY_FONT, palette } from './palette.ts';
import { type Context, placed } from './pen.ts';

/** Outlined, centred on the origin, and `size` tall in the context's units. */
export function drawNumber(ctx: Context, text: string, size: number, colour: string): void {
  // Browsers round tiny font sizes, so it is set large and scaled down.
  placed(ctx, { scale: size / 40 }, () => {
    Object.assign(ctx, { font: `40px ${DISPLAY_FONT}`, textAlign: 'center', textBaseline: 'middle' });
    Object.assign(ctx, { lineJoin: 'round', lineWidth: 11, strokeStyle: palette.ink, fillStyle: colour });
    ctx.strokeText(text, 0, 2);
    ctx.fillText(text, 0, 2);
  });
}
