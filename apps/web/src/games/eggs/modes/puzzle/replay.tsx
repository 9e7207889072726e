import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ReplayProps } from '../../mode-card.ts';
import { groundAfter } from '../../recorded.ts';
import { ReplayBoard } from '../../replay-board.tsx';
import { reviewOf } from './review.ts';

/** Keeps the vehicles covered, and weighs each egg before it lands. */
export function PuzzleReplay(props: ReplayProps): VNode {
  const { plaza, count } = props;
  const review = useMemo(() => {
    const next = plaza.eggs[count];
    return next && reviewOf(groundAfter(plaza, count, false), { row: next[1], column: next[2] });
  }, [count]);
  return (
    <>
      <ReplayBoard {...props} isCovered={review !== undefined} paint={() => (ctx) => review?.paint(ctx)} />
      <p class="replay-caption" aria-live="polite">
        {review?.caption()}
      </p>
    </>
  );
}
