import { t } from '@lingui/core/macro';
import { CLASSIC, type Offset, PLACES, type Place } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { palette } from '../../art/palette.ts';
import { box, type Context, placed } from '../../art/pen.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { drawClue, drawReach } from './art/clues.ts';
import { drawPlaza } from './art/plaza.ts';
import { drawVehicle } from './art/vehicles.ts';

const WORDS: Record<Place, () => [name: string, twist: string]> = {
  plaza: () => [t`Plaza`, t`Where it all began.`],
  fountain: () => [t`Fountain`, t`Hunt in a ring, round the water.`],
  alleys: () => [t`Alleys`, t`Narrow streets, round four houses.`],
  market: () => [t`Market`, t`Small, and crawling with Trupallas.`],
  depot: () => [t`Depot`, t`Nothing but Kromis.`],
  searchlights: () => [t`Searchlights`, t`A clue sees three cells in each straight direction.`],
  belfry: () => [t`Belfry`, t`A clue hears two cells away, all round.`],
};

export function placeName(place: Place): string {
  return WORDS[place]()[0];
}

/** What is different there, in a sentence. */
export function placeTwist(place: Place): string {
  return WORDS[place]()[1];
}

/** The place from above, with whatever sets it apart drawn large. */
export function PlacePicture({ place }: { place: Place }): VNode {
  const { ground, fleet, counts } = PLACES[place];
  const draw = (ctx: Context): void => {
    placed(ctx, { scale: 1 / ground.length }, () => drawPlaza(ctx, place, ground));
    if (counts !== CLASSIC.counts) placed(ctx, { x: 0.43, y: 0.43, scale: 0.135 }, () => drawCounted(ctx, counts));
    if (fleet.C === 0) drawRow(ctx, 'K', 0.2);
    else if (fleet.T > CLASSIC.fleet.T) drawRow(ctx, 'T', 0.36);
  };
  return <Drawing of={place} detail={480} draw={draw} />;
}

function drawRow(ctx: Context, kind: 'K' | 'T', y: number): void {
  const scale = kind === 'K' ? 0.2 : 0.28;
  for (const x of [0.2, 0.5, 0.8]) {
    placed(ctx, { x: x - scale / 2, y, scale }, () => drawVehicle(ctx, kind, { disabled: false }));
  }
}

/** A clue at the origin, and the cells that it counts. */
function drawCounted(ctx: Context, counts: readonly Offset[]): void {
  for (const [row, column] of counts) box(ctx, column + 0.06, row + 0.06, 0.88, 0.88, 0.15, palette.yolk, 0);
  drawReach(ctx, counts);
  drawClue(ctx, 2, false);
}

/** What a clue counts, with no words. */
export function CountedPicture({ counts }: { counts: readonly Offset[] }): VNode {
  const reach = Math.max(...counts.flat());
  const side = 2 * reach + 1.4;
  const draw = (ctx: Context): void => placed(ctx, { x: reach + 0.2, y: reach + 0.2 }, () => drawCounted(ctx, counts));
  return <Drawing of={counts.join()} width={side} height={side} detail={48} draw={draw} />;
}
