import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import type { ReplayProps } from './mode-card.ts';
import { useGround } from './plaza-board.tsx';
import { type Ground, PlazaContents } from './plaza-contents.ts';
import { groundAfter } from './recorded.ts';

interface ReplayBoardProps extends ReplayProps {
  /** Keeps the vehicles covered. */
  isCovered?: boolean;
  /** A mode's own art, over the marks. */
  paint?(ground: Ground): Painter;
}

export function ReplayBoard({ plaza, count, person, isCovered, paint }: ReplayBoardProps): VNode {
  const ground = useMemo(() => groundAfter(plaza, count, !isCovered), [count]);
  const contents = useMemo(() => new PlazaContents(ground, person), [ground]);
  const own = useMemo(() => (paint ? [paint(ground)] : []), [ground]);
  const { size, paintGround } = useGround(ground);
  return (
    <div class="replay-board">
      <Board
        size={size}
        label={t`The plaza, replayed`}
        layers={[paintGround, contents.paint, ...own]}
        describe={contents.describe}
      />
    </div>
  );
}
