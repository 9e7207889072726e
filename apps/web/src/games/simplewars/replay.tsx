import { t } from '@lingui/core/macro';
import { BOARD, columnLetter, pieceAt, piecesAfter, type SimplewarsReplay } from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { prefersStillness } from '../../art/motion.ts';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import type { FrameProps, Replayer } from '../../table/game-ui.ts';
import { describePiece, narrateMove } from './narration.ts';
import { paintGround, paintScene } from './painters.ts';
import { withWalk } from './walks.ts';

const LETTERED_BOARD = { ...BOARD, columnName: columnLetter };

export const simplewarsReplayer: Replayer<SimplewarsReplay> = {
  times: ({ moves }) => [0, ...moves.map(({ at }) => at)],
  frameMs: 1000,
  Frame: Position,
};

function Position({ recording, frame, person }: FrameProps<SimplewarsReplay>): VNode {
  const shown = useRef(frame);
  const lastMove = recording.moves[frame - 1] ?? null;
  const pieces = piecesAfter(recording, frame);
  const paint = useMemo((): Painter => {
    const isWalked = lastMove && frame === shown.current + 1 && !prefersStillness();
    const walks = isWalked ? withWalk([], lastMove, performance.now()) : [];
    shown.current = frame;
    const scene = { pieces, lastMove, walks, ready: undefined, plan: undefined, aimed: undefined };
    return (ctx, { time }) => paintScene(ctx, scene, time);
  }, [frame]);
  return (
    <>
      <div class="replay-board simplewars-replay">
        <Board
          size={LETTERED_BOARD}
          label={t`The field, replayed`}
          layers={[paintGround, paint]}
          describe={(cell) => {
            const piece = pieceAt(pieces, cell);
            return describePiece(piece);
          }}
        />
      </div>
      <p class="replay-caption">{lastMove && narrateMove(lastMove, { player: person })}</p>
    </>
  );
}
