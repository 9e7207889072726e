import { t } from '@lingui/core/macro';
import { type Cell, indexOfCell } from '@oscurilandia/core';
import type { Place } from '@oscurilandia/core/games/eggs';
import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useMemo, useRef, useState } from 'preact/hooks';
import { Board } from '../board/board.tsx';
import type { Painter } from '../board/layer.tsx';
import { useGround } from '../games/eggs/plaza-board.tsx';
import { PlazaContents } from '../games/eggs/plaza-contents.ts';
import { drawHint, drawMark, marchersPainter, onCell } from './board-art.ts';
import type { Hint } from './hint.ts';
import { marchersAfter } from './marchers.ts';
import type { Position } from './position.ts';
import { useBurst } from './use-burst.ts';

const MARCHERS_STRIP = 0.14;

interface MarchBoardProps {
  position: Position;
  end: Position['end'];
  place: Place;
  chapter: number;
  hint: Hint | undefined;
  saysWhy: boolean;
  /** Whether a tap marks. */
  isMarking: boolean;
  onThrow(cell: number): void;
  onMark(cell: number, isMarked: boolean): void;
  children?: ComponentChildren;
}

export function MarchBoard({
  position,
  end,
  place,
  chapter,
  hint,
  saysWhy,
  isMarking,
  ...props
}: MarchBoardProps): VNode {
  const { evidence, known, marks } = position;
  const { size, paintGround } = useGround({ board: evidence.board, place });
  const eggs = evidence.splats.join();
  const contents = useMemo(() => new PlazaContents({ ...evidence, place, survivors: [] }), [eggs]);
  const [aim, setAim] = useState<Cell>();
  // A finger has no hover, so a tapped clue stays lit until the next tap.
  const [tapped, setTapped] = useState<Cell>();
  const lit = aim ?? tapped;
  /** Whether the stroke in hand puts marks on or takes them off. Its first cell decides. */
  const stroke = useRef<boolean>(undefined);

  const burst = useBurst(position);
  const hasNotes = lit !== undefined || hint !== undefined || marks.length > 0;
  const paintNotes = useCallback<Painter>(
    (ctx) => {
      contents.drawReach(ctx, lit);
      for (const mark of marks) onCell(ctx, size, mark, () => drawMark(ctx));
      if (hint) drawHint(ctx, size, hint, saysWhy);
    },
    [marks.join(), hint, saysWhy, lit, lit && contents],
  );
  const paintMarchers = useMemo(
    () => marchersPainter(marchersAfter(chapter), end ? (end === 'won' ? 'cheering' : 'egged') : 'ready'),
    [end],
  );

  const isMarked = (cell: Cell): boolean => marks.includes(indexOfCell(size, cell));
  const isShownClear = (cell: Cell): boolean =>
    saysWhy && hint?.finds === 'clear' && hint.cells.includes(indexOfCell(size, cell));
  const toggleMark = (cell: Cell): void => props.onMark(indexOfCell(size, cell), !isMarked(cell));
  const choose = (cell: Cell): void => {
    setTapped(
      contents.clueAt(cell) && !(tapped && indexOfCell(size, tapped) === indexOfCell(size, cell)) ? cell : undefined,
    );
    if (isMarking && known.isOpen[indexOfCell(size, cell)]) {
      stroke.current ??= !isMarked(cell);
      props.onMark(indexOfCell(size, cell), stroke.current);
    } else if (isMarked(cell) || isShownClear(cell)) toggleMark(cell);
    else if (!isMarking) props.onThrow(indexOfCell(size, cell));
  };
  const endStroke = (): void => {
    stroke.current = undefined;
  };
  const press = (): void => {
    endStroke();
    burst?.cut();
  };
  return (
    <div class="march-board" onPointerDownCapture={press} onKeyDownCapture={endStroke} onClickCapture={endStroke}>
      <Board
        size={size}
        label={t`The plaza. Arrow keys aim, Enter throws, M marks a cell as clear.`}
        layers={[paintGround, contents.paint, hasNotes ? paintNotes : undefined, burst?.paint]}
        overlay={paintMarchers}
        apron={MARCHERS_STRIP}
        describe={(cell) => (isMarked(cell) ? t`marked as clear` : contents.describe(cell))}
        focusOn={end ? undefined : 'play'}
        onChoose={choose}
        onSweep={isMarking ? choose : undefined}
        onMark={toggleMark}
        onAim={(cell) => setAim(cell && contents.clueAt(cell) ? cell : undefined)}
      >
        {props.children}
      </Board>
    </div>
  );
}
