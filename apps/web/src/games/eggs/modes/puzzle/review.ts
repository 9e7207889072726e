import { t } from '@lingui/core/macro';
import type { Judgement } from '@oscurilandia/core/games/eggs';
import { drawEgg } from '../../../../art/egg.ts';
import { palette } from '../../../../art/palette.ts';
import { box, type Context, placed } from '../../../../art/pen.ts';
import { drawTarget } from '../../art/clues.ts';
import { cellName } from '../../cell-name.ts';

const percent = (share: number): number => Math.round(share * 100);

export function wordJudgement(judgement: Judgement): string {
  const [cell, chance] = [cellName(judgement.cell), percent(judgement.chance)];
  const [better, best] = [cellName(judgement.best.cell), percent(judgement.best.chance)];
  if (judgement.verdict === 'best') return t`${cell} had about ${chance}%: as good as the clues allowed.`;
  if (judgement.verdict === 'scouting') return t`${cell} had about ${chance}%, and was worth it for its clue.`;
  return best > chance
    ? t`${cell} had about ${chance}%, when ${better} had ${best}%.`
    : t`${cell} had about ${chance}%, but a miss at ${better} would have told more.`;
}

/** An egg that is about to land and, if it was loose, the cell that the clues pointed to. */
export function paintJudgement(ctx: Context, { cell, verdict, best }: Judgement): void {
  if (verdict === 'loose') {
    const { row, column } = best.cell;
    placed(ctx, { x: column - 0.15, y: row - 0.15, scale: 1.3 }, () => drawTarget(ctx, palette.leaf));
  }
  const colour = { best: palette.leaf, scouting: palette.sky, loose: palette.ember }[verdict];
  box(ctx, cell.column - 0.05, cell.row - 0.05, 1.1, 1.1, 0.25, colour, 0.07);
  placed(ctx, { x: cell.column + 0.5, y: cell.row + 0.5, scale: 1.35 }, () => drawEgg(ctx));
}
