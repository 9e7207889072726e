import type { Edge, Unit } from '@oscurilandia/core/games/tactics';
import { drawNumber } from '../../../art/lettering.ts';
import { clamp } from '../../../art/motion.ts';
import { palette } from '../../../art/palette.ts';
import { box, type Context, cycle, disc, line, placed, shape } from '../../../art/pen.ts';
import { drawSign } from '../../../art/teams.ts';

/** In CSS pixels. */
const SMALLEST_NUMBER = 11;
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
  /** Allies bear their team's sign in place of their own, with a spot of their colour. */
  team: number | null;
}

/** Fills a square of side 1 about the origin. */
export function drawEmblem(ctx: Context, { colour, seat, team }: Livery): void {
  if (team === null) {
    shape(ctx, cycle(EMBLEMS, seat), colour, 0.11);
    return;
  }
  drawSign(ctx, team, 1.05);
  disc(ctx, 0, 0.08, 0.2, colour, 0.06);
}

/** Along the foot of the cell whose corner is the origin. On a small cell the number takes the place of the bar. */
export function drawHealth(ctx: Context, { hp, maxHp }: Unit, livery: Livery, cellPixels: number): void {
  const size = clamp(SMALLEST_NUMBER / cellPixels, 0.21, 0.52);
  const hasBar = size < 0.3;
  if (hasBar) box(ctx, 0.16, 0.8, 0.56, 0.14, 0.05, ink, 0);
  if (hasBar && hp > 0) box(ctx, 0.24, 0.828, Math.max(0.03, (0.42 * hp) / maxHp), 0.084, 0.02, livery.colour, 0);
  const emblem = hasBar ? { x: 0.16, y: 0.86, scale: 0.26 } : { x: 0.16, y: 0.44, scale: 0.36 };
  placed(ctx, emblem, () => drawEmblem(ctx, livery));
  placed(ctx, { x: 1 - size * (hp < 100 ? 0.75 : 0.95), y: 0.96 - size * 0.4 }, () =>
    drawNumber(ctx, String(hp), size, hp * 3 <= maxHp ? '#ff8f70' : paper),
  );
}

/** Over a unit that could take the item on offer: a frame, and an arrow into it. */
export function drawReceiver(ctx: Context): void {
  const frame = 'M.04.04H.96V.96H.04Z';
  line(ctx, frame, ink, 0.14);
  line(ctx, frame, palette.yolk, 0.08);
  shape(ctx, 'M.41-.06h.18v.14h.14L.5.32L.27.08h.14Z', palette.yolk, 0.05);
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
