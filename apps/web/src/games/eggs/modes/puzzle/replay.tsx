import { judgeEgg } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ReplayProps } from '../../mode-card.ts';
import { groundAfter } from '../../recorded.ts';
import { ReplayBoard } from '../../replay-board.tsx';
import { paintJudgement, wordJudgement } from './review.ts';

/** Keeps the vehicles covered, and weighs each egg before it lands. */
export function PuzzleReplay(props: ReplayProps): VNode {
  const { plaza, count } = props;
  const judgement = useMemo(() => {
    const next = plaza.eggs[count];
    return next && judgeEgg(groundAfter(plaza, count, false), { row: next[1], column: next[2] }, count);
  }, [count]);
  return (
    <>
      <ReplayBoard
        {...props}
        isCovered={judgement !== undefined}
        paint={() => (ctx) => judgement && paintJudgement(ctx, judgement)}
      />
      <p class="replay-caption" aria-live="polite">
        {judgement && wordJudgement(judgement)}
      </p>
    </>
  );
}
