import type { Edge } from '@oscurilandia/core/games/tactics';
import { drawNumber } from '../../../art/lettering.ts';
import { palette } from '../../../art/palette.ts';
import { box, type Context, cycle, disc, line, placed, shape } from '../../../art/pen.ts';

const { ink, paper, leaf, ember } = palette;

/** One for each seat, so that armies differ by more than colour. */
const EMBLEMS = [
  'M-.36 0a.36.36 0 1 0 .72 0a.36.36 0 1 0-.72 0Z',
  'M0-.42L.44.34H-.44Z',
  'M-.33-.33h.66v.66h-.66Z',
  'M0-.46L.42 0L0 .46L-.42 0Z',
  'M0-.46L.14-.16L.46-.12L.22.1L.29.42L0 .26L-.29.42L-.22.1L-.46-.12L-.14-.16Z',
  'M0 .42Q-.62-.06-.34-.32Q-.14-.46 0-.2Q.14-.46.34-.32Q.62-.06 0 .42Z',
  'M-.15-.42h.3v.27h.27v.3h-.27v.27h-.3v-.27h-.27v-.3h.27Z',
  'M-.38-.4H.38L.1 0L.38.4H-.38L-.1 0Z',
] as const;

/** How an army is told from the others. */
export interface Livery {
  colour: string;
  seat: number;
}

/** Fills a square of side 1 about the origin. */
export function drawEmblem(ctx: Context, { colour, seat }: Livery): void {
  shape(ctx, cycle(EMBLEMS, seat), colour, 0.11);
}

/** Along the foot of the cell whose corner is the origin. */
export function drawHealth(ctx: Context, hp: number, maxHp: number, livery: Livery): void {
  box(ctx, 0.16, 0.8, 0.56, 0.14, 0.05, ink, 0);
  if (hp > 0) box(ctx, 0.24, 0.828, Math.max(0.03, (0.42 * hp) / maxHp), 0.084, 0.02, livery.colour, 0);
  placed(ctx, { x: 0.16, y: 0.86, scale: 0.23 }, () => drawEmblem(ctx, livery));
  placed(ctx, { x: hp < 100 ? 0.8 : 0.77, y: 0.86 }, () =>
    drawNumber(ctx, String(hp), 0.21, hp * 3 <= maxHp ? '#ff8f70' : paper),
  );
}

/** An arrow up for a strong hit and down for a weak one, in a square of side 1 about the origin. */
export function drawEdge(ctx: Context, edge: Edge): void {
  if (edge === 'even') return;
  disc(ctx, 0, 0, 0.44, edge === 'strong' ? leaf : ember, 0.1);
  placed(ctx, { turn: edge === 'strong' ? 0 : Math.PI }, () =>
    line(ctx, 'M0 .22V-.2M-.19-.03L0-.22L.19-.03', '#fff', 0.13),
  );
}

/** On a unit that can still act. */
export function drawReadyFlag(ctx: Context): void {
  disc(ctx, 0, 0, 0.1, palette.yolk, 0.03);
  line(ctx, 'M-.015-.045L.03 0L-.015.045', ink, 0.035);
}
