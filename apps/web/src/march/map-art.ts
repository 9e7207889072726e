import type { Kind, Place } from '@oscurilandia/core/games/eggs';
import { palette } from '../art/palette.ts';
import { box, type Context, line, placed } from '../art/pen.ts';
import type { Point } from '../board/viewport.ts';
import { drawPlaza } from '../games/eggs/art/plaza.ts';
import { drawVehicle } from '../games/eggs/art/vehicles.ts';

/** A chapter's stretch of the map, in cells. */
export const STRETCH = { width: 12, height: 9 };

/** Where a chapter's plazas stand on its road. */
export const STOPS: Point[] = [
  ...[2.2, 5.6, 9].map((x) => ({ x, y: 1.5 })),
  ...[9.9, 7.3, 4.7, 2.1].map((x) => ({ x, y: 4.5 })),
  ...[3, 6.4, 9.8].map((x) => ({ x, y: 7.5 })),
];

const ROAD = 'M-1 1.5H10a1.5 1.5 0 0 1 0 3H2a1.5 1.5 0 0 0 0 3H13';

/** What stands beside the road: scenery on `#`, and a vehicle from the cell with its letter. */
const ROADSIDES: Partial<Record<Place, string>> = {
  market:
    '...##..##... ............ ##.....T.... ##.##....... ............ ........#.## ....C...#..# ............ ##..T..##...',
  fountain:
    '#..........# ............ ...##..T.... C..##....... ............ ........##.. ....T...##.. ............ ##........##',
  depot:
    '....C......# ............ #..##..C.... #........... ...........K ........##.. ....C....... ............ ##..........',
  searchlights:
    '...##..##... ............ ...T...##... .C.......... ............ ........C... ....##.....T ............ ...##..##...',
  alleys:
    '...##..##..# ............ ##.##..##... ##.##..##... ............ ....##..#.## ....##..#.## ............ ##..T..C....',
  belfry:
    '##.....T...# ............ ...##..C.... T..##....... ...........K ........##.. ....T...##.. ............ #...C.......',
};

/** `walked` is how many of its stops are behind the player. Its vehicles are disabled once all are. */
export function drawStretch(ctx: Context, place: Place, walked: number, isReached: boolean): void {
  const rows = ROADSIDES[place]?.split(' ') ?? [];
  drawPlaza(ctx, place, rows);
  for (const [y, row] of rows.entries()) {
    for (const { 0: kind, index: x } of row.matchAll(/[KCT]/g)) {
      placed(ctx, { x, y }, () => drawVehicle(ctx, kind as Kind, { disabled: walked === STOPS.length }));
    }
  }
  line(ctx, ROAD, palette.ink, 0.78);
  line(ctx, ROAD, palette.haze, 0.62);
  ctx.save();
  ctx.setLineDash([WALKED_LENGTHS[walked] ?? 99, 99]);
  if (isReached) line(ctx, ROAD, palette.yolk, 0.62);
  ctx.setLineDash([0.25, 0.35]);
  line(ctx, ROAD, palette.paper, 0.08);
  ctx.restore();
  if (!isReached) box(ctx, 0, 0, STRETCH.width, STRETCH.height, 0, `${palette.night}a6`, 0);
}

/** Along the road, to each stop. */
const WALKED_LENGTHS = [3.2, 6.6, 10, 15.8, 18.4, 21, 23.6, 29.4, 32.8, 36.2];
