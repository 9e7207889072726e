import type { ItemKind } from '@oscurilandia/core/games/tactics';
import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape, tube } from '../../../art/pen.ts';

const { ink, paper, yolk, ember, leaf } = palette;
export const STEEL = '#dde5f7';
export const WOOD = '#b9764a';
export const BOOK_COLOURS = { light: yolk, dark: '#7a4fd0', soul: '#19b5a5' } as const;

export function isBook(kind: string): kind is keyof typeof BOOK_COLOURS {
  return kind in BOOK_COLOURS;
}

function drawBook(ctx: Context, cover: string): void {
  box(ctx, -0.26, -0.28, 0.56, 0.64, 0.06, paper);
  box(ctx, -0.3, -0.36, 0.56, 0.63, 0.06, cover);
  line(ctx, 'M-.2-.36v.63', ink, 0.035);
}

/** Upright about its middle, and about one unit long. */
const ITEMS: Record<ItemKind, (ctx: Context) => void> = {
  sword(ctx) {
    tube(ctx, 'M0 .26v.22', WOOD, 0.06);
    shape(ctx, 'M-.1.2V-.44L0-.62L.1-.44V.2Z', STEEL);
    line(ctx, 'M0-.36V.12', '#97a3cc', 0.035);
    tube(ctx, 'M-.18.22h.36', yolk, 0.06);
  },
  axe(ctx) {
    tube(ctx, 'M0-.48V.52', WOOD, 0.06);
    shape(
      ctx,
      'M0-.35Q.14-.35.22-.54Q.48-.24.22.06Q.14-.13 0-.13Q-.12-.13-.18-.02Q-.36-.24-.18-.46Q-.12-.35 0-.35Z',
      STEEL,
    );
    disc(ctx, 0, -0.24, 0.045, ink, 0);
  },
  spear(ctx) {
    tube(ctx, 'M0-.3V.6', WOOD, 0.05);
    shape(ctx, 'M0-.26L.28-.12L0-.04Z', ember, 0.05);
    shape(ctx, 'M0-.7Q.26-.38 0-.26Q-.26-.38 0-.7Z', STEEL);
  },
  bow(ctx) {
    line(ctx, 'M-.12-.48V.48', ink, 0.035);
    tube(ctx, 'M-.12-.5Q.42 0-.12.5', WOOD, 0.07);
    line(ctx, 'M-.24 0H.3', ink, 0.05);
    shape(ctx, 'M.27-.09L.44 0L.27.09Z', STEEL, 0.045);
  },
  light(ctx) {
    drawBook(ctx, BOOK_COLOURS.light);
    shape(ctx, 'M.03-.26Q.06-.08.2-.05Q.06-.02.03.17Q0-.02-.14-.05Q0-.08.03-.26Z', '#fff', 0.035);
  },
  dark(ctx) {
    drawBook(ctx, BOOK_COLOURS.dark);
    shape(ctx, 'M.08-.22A.17.17 0 1 0 .19.03A.14.14 0 0 1 .08-.22Z', paper, 0);
  },
  soul(ctx) {
    drawBook(ctx, BOOK_COLOURS.soul);
    shape(ctx, 'M.05-.27Q.04-.16.13-.08A.135.135 0 1 1-.08-.05Q-.06-.18.05-.27Z', '#fff', 0.035);
  },
  staff(ctx) {
    tube(ctx, 'M0-.2V.58', yolk, 0.05);
    disc(ctx, 0, -0.38, 0.21, leaf);
    line(ctx, 'M0-.48v.2M-.1-.38h.2', '#fff', 0.075);
  },
};

export function drawItem(ctx: Context, kind: ItemKind): void {
  ITEMS[kind](ctx);
}

/** Fills a square of side 1 about the origin: long things lie on its diagonal. */
export function drawItemIcon(ctx: Context, kind: ItemKind): void {
  const slant = kind === 'staff' ? 0.2 : kind === 'bow' ? -0.78 : 0.78;
  const pose = isBook(kind) ? { turn: -0.12, scale: 1.1 } : { turn: slant, scale: 0.88 };
  placed(ctx, pose, () => drawItem(ctx, kind));
}
