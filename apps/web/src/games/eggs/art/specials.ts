import type { Special } from '@oscurilandia/core/games/eggs';
import { drawEgg, SHELL } from '../../../art/egg.ts';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape } from '../../../art/pen.ts';

const { ink, yolk, sky, ember, paper, leaf } = palette;
export const SLIME = '#9ccb3b';
const GOLD_SHADE = '#e09a12';

/** Centred on the origin, about 0.7 across. */
export function drawSpecial(ctx: Context, special: Special): void {
  if (special === 'omelette') {
    shape(ctx, 'M-.38.14C-.36-.36.36-.36.38.14Q0 .28-.38.14Z', yolk, 0.055);
    line(ctx, 'M-.27.08Q0 .18.27.08', GOLD_SHADE, 0.05);
    line(ctx, 'M-.14-.06l.05-.04M.12-.02l.06.02', leaf, 0.06);
    line(ctx, 'M.03-.13h.001M-.03.03h.001', ember, 0.07);
  } else if (special === 'spy') {
    drawEgg(ctx);
    shape(ctx, 'M-.19-.02H.19v.07q-.08.11-.17.01h-.04q-.09.1-.17-.01Z', ink, 0.03);
    shape(ctx, 'M-.31-.12H.31L.17-.18L.13-.37L0-.33L-.13-.37L-.17-.18Z', palette.dusk, 0.05);
    line(ctx, 'M-.14-.2H.14', sky, 0.04);
  } else {
    shape(ctx, SHELL, SLIME, 0.06);
    line(ctx, 'M-.14-.04l.08.08m0-.08l-.08.08M.06-.04l.08.08m0-.08l-.08.08M-.1.17q.05-.06.1 0t.1 0', ink, 0.04);
    line(ctx, 'M-.3-.1q-.08-.08 0-.15t0-.15M.3-.1q.08-.08 0-.15t0-.15', SLIME, 0.05);
  }
}

/** Centred on the origin, 3 long, driving right. */
export function drawLimousine(ctx: Context): void {
  shape(ctx, 'M-1.05-.05L-.9-.42H.62L.92-.05Z', yolk);
  for (const [index, x] of [-0.8, -0.42, -0.04].entries()) {
    box(ctx, x, -0.34, 0.32, 0.27, 0.04, sky, 0.04);
    disc(ctx, x + 0.16, -0.15, 0.09, index === 1 ? '#c98e62' : '#f2b78c', 0.03);
    placed(ctx, { x: x + 0.16, y: -0.22, turn: (index - 1) * 0.2 }, () =>
      shape(ctx, 'M-.13 0h.26v-.03h-.05v-.25h-.16v.25h-.05Z', ink, 0.02),
    );
  }
  shape(ctx, 'M.36-.34h.22l.2.27H.36Z', paper, 0.04);
  shape(ctx, 'M-1.46.28V.04q0-.1.12-.1H1.2q.26.02.26.2v.14Z', yolk);
  line(ctx, 'M-1.36.16H1.36', GOLD_SHADE, 0.07);
  line(ctx, 'M1.24-.07v-.25', ink, 0.035);
  shape(ctx, 'M1.24-.33l-.22.06l.22.08Z', ember, 0.03);
  disc(ctx, 1.38, 0.06, 0.055, '#fff', 0.03);
  for (const x of [-1, 0.98]) {
    disc(ctx, x, 0.29, 0.19, ink, 0);
    disc(ctx, x, 0.29, 0.1, '#fff', 0);
    disc(ctx, x, 0.29, 0.05, GOLD_SHADE, 0);
  }
}
