import type { Cell } from '@oscurilandia/core';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed } from '../../../art/pen.ts';

const { ink, yolk, ember } = palette;
const BLUE = '#2b8fe0';
const GREEN = '#12925f';
const CORNERS = 'M.08.3V.08H.3M.7.08H.92V.3M.92.7V.92H.7M.3.92H.08V.7';

function tint(ctx: Context, colour: string): void {
  box(ctx, 0.04, 0.04, 0.92, 0.92, 0.12, colour, 0);
}

function drawSight(ctx: Context, fill: string, colour: string): void {
  tint(ctx, fill);
  line(ctx, CORNERS, colour, 0.07);
}

/** Each has a pattern as well as a colour. */
const MARKS = {
  move(ctx: Context) {
    tint(ctx, '#6cc8ffc0');
    disc(ctx, 0.5, 0.5, 0.07, BLUE, 0);
  },
  attackRange(ctx: Context) {
    tint(ctx, `${ember}30`);
    line(ctx, 'M.12.42l.3-.3M.14.86l.72-.72M.58.88l.3-.3', `${ember}80`, 0.045);
  },
  healRange(ctx: Context) {
    tint(ctx, '#7fe6b690');
    line(ctx, 'M.5.4v.2M.4.5h.2', `${GREEN}a0`, 0.06);
  },
  attack: (ctx: Context) => drawSight(ctx, '#ffc4bc', '#d02a12'),
  heal: (ctx: Context) => drawSight(ctx, '#7fe6b6', GREEN),
  give: (ctx: Context) => drawSight(ctx, '#ffe28a', ink),
  selected: (ctx: Context) => box(ctx, 0.04, 0.04, 0.92, 0.92, 0.14, yolk, 0.045),
};

export type Mark = keyof typeof MARKS;

export function drawMark(ctx: Context, mark: Mark, { row, column }: Cell): void {
  placed(ctx, { x: column, y: row }, () => MARKS[mark](ctx));
}
