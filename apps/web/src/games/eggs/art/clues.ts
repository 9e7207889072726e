import { CLASSIC, type Offset, type Place } from '@oscurilandia/core/games/eggs';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape } from '../../../art/pen.ts';
import { SCENERY } from './scenery.ts';

/** Strokes and not a font, so that they are as bold and as well centred at 22 px as on a wall. */
const DIGITS = [
  'M0-.24a.15.24 0 0 0 0 .48a.15.24 0 0 0 0-.48',
  'M-.12-.13L.03-.24V.24',
  'M-.15-.13C-.12-.31.18-.28.15-.08C.13.04-.08.12-.15.24H.16',
  'M-.14-.19C0-.32.22-.19.09-.05L-.02-.01C.27-.02.19.37-.15.2',
  'M.08.24V-.24L-.18.11H.19',
  'M.13-.24H-.1L-.13-.02C.26-.16.24.39-.15.2',
  'M.1-.23C-.22-.24-.24.25 0 .25C.22.25.2-.14-.14.04',
  'M-.15-.24H.16L-.04.24',
  'M0-.03a.12.11 0 0 1 0-.22a.12.11 0 0 1 0 .22a.15.14 0 0 0 0 .28a.15.14 0 0 0 0-.28',
  'M-.1.23C.22.24.24-.25 0-.25C-.22-.25-.2.14.14-.04',
] as const;
/** Clockwise from the top. */
const SIDES: Offset[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** A paving stone, which leaves a line of grout round its cell. */
export function drawStone(ctx: Context, colour: string, { row, column } = { row: 0, column: 0 }): void {
  box(ctx, column + 0.025, row + 0.025, 0.95, 0.95, 0.1, colour, 0);
}

/** Ground that can hide nothing more falls into dusk, so that what is left to search is all that shines. */
export function drawShade(ctx: Context, place: Place = 'plaza'): void {
  const [grout, stone] = SCENERY[place].dusk;
  ctx.fillStyle = grout;
  ctx.fillRect(-0.01, -0.01, 1.02, 1.02);
  drawStone(ctx, stone);
}

/** Tells a used cell from a free one at a glance, however small the cell or pale the splat. */
export function drawStain(ctx: Context): void {
  drawStone(ctx, '#8a5a2b40');
}

/** 1×1. More to find is hotter, and a secret is the same token at night, with a spark. */
export function drawClue(ctx: Context, hidden: number, isSecret: boolean): void {
  const heat = hidden >= 3 ? '#ff8a5c' : hidden === 2 ? palette.yolk : '#fff';
  placed(ctx, { x: 0.5, y: 0.5 }, () => {
    if (isSecret) box(ctx, -0.43, -0.43, 0.86, 0.86, 0.2, palette.ink, 0);
    else disc(ctx, 0, 0, 0.41, heat, 0.06);
    const digits = [...String(hidden)];
    for (const [index, digit] of digits.entries()) {
      const spot = digits.length > 1 ? { x: 0.3 * index - 0.16, scale: 0.8 } : {};
      placed(ctx, spot, () => line(ctx, DIGITS[Number(digit)] ?? '', isSecret ? heat : palette.ink, 0.125));
    }
    if (isSecret) drawSpark(ctx);
  });
}

/** The sign of a secret, at the corner of a cell whose middle is the origin. */
export function drawSpark(ctx: Context): void {
  shape(ctx, 'M.36-.58Q.39-.39.58-.36Q.39-.33.36-.14Q.33-.33.14-.36Q.33-.39.36-.58Z', palette.sky, 0.04);
}

/** Round the cell at the origin and those that its clue counts. */
export function drawReach(ctx: Context, counts: readonly Offset[] = CLASSIC.counts): void {
  const isIn = (row: number, column: number): boolean =>
    (row === 0 && column === 0) || counts.some(([rows, columns]) => rows === row && columns === column);
  ctx.save();
  ctx.setLineDash([0.17, 0.163]);
  for (const [row, column] of counts) {
    for (const [turns, [down, across]] of SIDES.entries()) {
      if (isIn(row + down, column + across)) continue;
      const side = { x: column + 0.5, y: row + 0.5, turn: (turns * Math.PI) / 2 };
      placed(ctx, side, () => line(ctx, 'M-.42-.48H.5', palette.ink, 0.07));
    }
  }
  ctx.restore();
}

/** A cell to throw at: 1×1. */
export function drawTarget(ctx: Context, colour: string = palette.ember): void {
  placed(ctx, { x: 0.5, y: 0.5 }, () => {
    disc(ctx, 0, 0, 0.34, colour, 0.06);
    disc(ctx, 0, 0, 0.21, '#fff', 0);
    disc(ctx, 0, 0, 0.1, palette.ink, 0);
  });
}
