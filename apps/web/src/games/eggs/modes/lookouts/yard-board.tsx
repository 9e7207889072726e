import type { Cell } from '@oscurilandia/core';
import { gridOf, type LookoutsTypes } from '@oscurilandia/core/games/eggs';
import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { palette } from '../../../../art/palette.ts';
import { Board } from '../../../../board/board.tsx';
import type { Painter } from '../../../../board/layer.tsx';
import type { Table } from '../../../../table/game-ui.ts';
import { lettered } from '../../cell-name.ts';
import { type Ground, PlazaContents } from '../../plaza-contents.ts';
import type { Volley } from '../../volley.ts';
import { drawFrame, drawLatest, drawYard, type Whose } from './art.ts';

interface YardBoardProps {
  table: Table<LookoutsTypes>;
  yard: Omit<Ground, 'place'>;
  whose: Whose;
  label: string;
  volley: Volley;
  /** The cell that has been called, or pointed at. */
  marked: Cell | null | undefined;
  /** A clue whose reach is lit. */
  lit?: Cell | undefined;
  onChoose(cell: Cell): void;
  children?: ComponentChildren;
}

/** A yard has no room for a crowd, so its eggs come from below its edge. */
export function YardBoard({ table, yard, whose, volley, marked, lit, ...props }: YardBoardProps): VNode {
  const { board, splats, survivors, clues } = yard;
  const contents = useMemo(
    () => new PlazaContents({ ...yard, place: 'plaza' }, table.player),
    [splats, survivors, clues],
  );
  const paintYard = useCallback<Painter>(
    (ctx) => {
      drawYard(ctx, board, whose);
      contents.paint(ctx);
      contents.drawReach(ctx, lit);
      drawLatest(ctx, yard);
      if (marked) drawFrame(ctx, marked, palette.yolk);
    },
    [contents, marked?.row, marked?.column, lit],
  );
  const paintVolley = useCallback<Painter>(
    (ctx, frame) => {
      const { x, y, width, height } = frame.viewport.window;
      return volley.draw(ctx, frame, { draw() {}, handOf: () => ({ x: x + width / 2, y: y + height * 1.1 }) });
    },
    [volley.stirred.value],
  );
  return (
    <Board
      size={lettered(gridOf(board))}
      layers={[paintYard]}
      overlay={paintVolley}
      describe={contents.describe}
      focusOn={whose === 'own' ? table.state.deal : undefined}
      {...props}
    />
  );
}
