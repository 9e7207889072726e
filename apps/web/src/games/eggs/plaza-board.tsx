import { t } from '@lingui/core/macro';
import type { Cell } from '@oscurilandia/core';
import { gridOf, type ModeTypes, type PlazaView } from '@oscurilandia/core/games/eggs';
import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import type { BoardSize } from '../../board/viewport.ts';
import type { Table } from '../../table/game-ui.ts';
import { appearanceOf } from '../../ui/player.tsx';
import { drawPlaza } from './art/plaza.ts';
import { lettered } from './cell-name.ts';
import { Crowd, showsCrowd } from './crowd.ts';
import { inspected } from './fleet-panel.tsx';
import { type Ground, PlazaContents } from './plaza-contents.ts';
import type { Volley } from './volley.ts';

/** The crowd's share of the board's side. */
const CROWD_STRIP = 0.135;

interface PlazaBoardProps {
  table: Table<ModeTypes>;
  plaza: Ground & Pick<PlazaView, 'plaza'>;
  volley: Volley;
  label?: string;
  /** A mode's own art, over the marks. */
  paint?: Painter;
  /** What a mode adds to a cell's description. */
  describe?(cell: Cell): string | undefined;
  follow?: Cell | undefined;
  onChoose?: ((cell: Cell, contents: PlazaContents) => void) | undefined;
  onSweep?: ((cell: Cell) => void) | undefined;
  onAim?(cell: Cell | undefined): void;
  children?: ComponentChildren;
}

/** The size and the bottom layer of any `Board` that shows a plaza. */
export function useGround({ board, place }: Pick<Ground, 'board' | 'place'>): {
  size: BoardSize;
  paintGround: Painter;
} {
  const shape = board.join().replace(/[^#,]/g, '.');
  return useMemo(
    () => ({ size: lettered(gridOf(board)), paintGround: (ctx) => drawPlaza(ctx, place, board) }),
    [place, shape],
  );
}

/** One plaza with its crowd, and the eggs that fly between them. */
export function PlazaBoard({ table, plaza, volley, paint, onChoose, ...props }: PlazaBoardProps): VNode {
  const { state, me } = table;
  const { size, paintGround } = useGround(plaza);
  const throwers = state.players.filter(({ id }) => plaza.plaza.includes(id));
  const roster = JSON.stringify(throwers.map((one) => [one.id, one.name, one.connected, appearanceOf(one)]));
  const contents = useMemo(
    () => new PlazaContents(plaza, table.player),
    [plaza.splats, plaza.survivors, plaza.clues, plaza.secrets, plaza.spied, plaza.parked, roster],
  );
  const hasCrowd = showsCrowd(state);
  const lineup = useMemo((): { place?: string; crowd?: Crowd } => ({}), [roster, hasCrowd]);
  const paintVolley = useCallback<Painter>(
    (ctx, frame) => {
      const { apron } = frame.viewport;
      // A crowd keeps its sprites, so it must outlast a pinch, which gives a new viewport on every frame.
      const place = JSON.stringify([apron, devicePixelRatio]);
      if (!lineup.crowd || lineup.place !== place) lineup.crowd = new Crowd(throwers, state.you, apron, hasCrowd);
      lineup.place = place;
      return volley.draw(ctx, frame, lineup.crowd);
    },
    [lineup, volley.stirred.value],
  );
  const [aim, setAim] = useState<Cell>();
  const [tapped, setTapped] = useState<{ cell: Cell; secrets: unknown }>();
  // A finger has no hover, so a tapped clue stays lit until the next egg.
  const lit = aim ?? (tapped && tapped.secrets === plaza.secrets ? tapped.cell : undefined);
  const paintReach = useCallback<Painter>((ctx) => contents.drawReach(ctx, lit), [contents, lit]);
  const choose = (cell: Cell): void => {
    setTapped({ cell, secrets: plaza.secrets });
    inspected.value = contents.vehicleAt(cell);
    // Where there are clues, a tap on a wreck only asks for its card.
    if (!inspected.value || !contents.hasClues) onChoose?.(cell, contents);
  };
  return (
    <Board
      size={size}
      label={props.label ?? t`The plaza. Arrow keys aim, Enter throws.`}
      layers={[paintGround, contents.paint, paintReach, ...(paint ? [paint] : [])]}
      overlay={paintVolley}
      apron={hasCrowd ? CROWD_STRIP : 0}
      describe={(cell) => [props.describe?.(cell), contents.describe(cell)].filter(Boolean).join(', ')}
      focusOn={me && state.deal}
      follow={props.follow}
      onChoose={choose}
      onSweep={props.onSweep}
      onAim={(cell) => {
        setAim(cell && contents.clueAt(cell) ? cell : undefined);
        props.onAim?.(cell);
      }}
    >
      {props.children}
    </Board>
  );
}
