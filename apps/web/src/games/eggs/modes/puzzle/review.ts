import { t } from '@lingui/core/macro';
import { type Cell, cellAtIndex, indexOfCell } from '@oscurilandia/core';
import { type Evidence, oddsCombined, readPlaza } from '@oscurilandia/core/games/eggs';
import { drawEgg } from '../../../../art/egg.ts';
import { palette } from '../../../../art/palette.ts';
import { box, type Context, placed } from '../../../../art/pen.ts';
import { drawTarget } from '../../art/clues.ts';
import { cellName } from '../../cell-name.ts';

/** The odds are an estimate, so a smaller gap than this is no mistake. */
const AS_GOOD = 0.05;

/** An egg that is about to land, beside the best cell that the clues then allowed. */
export function reviewOf(evidence: Evidence, egg: Cell): { caption(): string; paint(ctx: Context): void } {
  const reading = readPlaza(evidence);
  const odds = oddsCombined(evidence, reading);
  const chance = odds[indexOfCell(reading.grid, egg)] ?? 0;
  const most = Math.max(...odds);
  const better = most - chance > AS_GOOD ? cellAtIndex(reading.grid, odds.indexOf(most)) : undefined;
  const percent = (share: number): number => Math.round(share * 100);
  return {
    caption: () =>
      better
        ? t`This egg had about ${{ chance: percent(chance) }}%. The target, ${{ cell: cellName(better) }}, had ${{ best: percent(most) }}%.`
        : t`This egg had about ${{ chance: percent(chance) }}%: as good as the clues allowed.`,
    paint(ctx) {
      if (better)
        placed(ctx, { x: better.column - 0.15, y: better.row - 0.15, scale: 1.3 }, () => drawTarget(ctx, palette.leaf));
      box(ctx, egg.column - 0.05, egg.row - 0.05, 1.1, 1.1, 0.25, better ? palette.yolk : palette.leaf, 0.07);
      placed(ctx, { x: egg.column + 0.5, y: egg.row + 0.5, scale: 1.35 }, () => drawEgg(ctx));
    },
  };
}
