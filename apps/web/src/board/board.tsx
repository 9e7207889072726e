import { t } from '@lingui/core/macro';
import { type Cell, isInside, sameCell } from '@oscurilandia/core';
import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { useBox } from '../ui/use-box.ts';
import { CellGrid } from './cell-grid.tsx';
import { useBoardFocus } from './focus.ts';
import { drawAim, drawMount } from './frame-art.ts';
import { type Aim, Gestures, type GestureTarget } from './gestures.ts';
import { cursorAfter } from './keys.ts';
import { Layer, type Painter } from './layer.tsx';
import { type BoardSize, type Camera, Viewport, WHOLE_BOARD } from './viewport.ts';
import './board.css';

const ZOOM_STEP = 1.6;

interface BoardProps {
  size: BoardSize;
  label: string;
  /** Bottom first, in cell units. Each has its own canvas, so a memoised one is not drawn again with the others. */
  layers: (Painter | undefined)[];
  /** Over everything, in pixels, and free to leave the grid. */
  overlay?: Painter;
  /** Room under the grid for the overlay, as a share of the element's shorter side. */
  apron?: number;
  /** What is on a cell, for a screen reader. */
  describe(cell: Cell): string;
  /** Takes the keyboard's focus when it appears, and whenever this changes. */
  focusOn?: string | number | undefined;
  /** When this changes, the keyboard's cursor goes there, and a zoomed board pans to it. */
  follow?: Cell | undefined;
  onChoose?(cell: Cell): void;
  /** For painting: called for each cell that a press crosses, in place of `onChoose` on release. */
  onSweep?: ((cell: Cell) => void) | undefined;
  /** A cell's second action: a long press, the right button, or M. */
  onMark?(cell: Cell): void;
  onAim?(cell: Cell | undefined): void;
  /** Shown over the middle of the grid. */
  children?: ComponentChildren;
}

/** A grid that knows no rules. It fills its parent, and serves mouse, touch, keyboard and screen reader alike. */
export function Board({ size, layers, overlay, apron = 0, ...props }: BoardProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLTableElement>(null);
  const box = useBox(element);
  const [camera, setCamera] = useState(WHOLE_BOARD);
  const [aim, setAim] = useState<Aim>();
  const [lastCursor, setCursor] = useState<Cell>();
  const middle = { row: size.rows >> 1, column: size.columns >> 1 };
  const cursor = lastCursor && isInside(size, lastCursor) ? lastCursor : middle;
  const viewport = useMemo(() => new Viewport(box, size, apron, camera), [box, size.rows, size.columns, apron, camera]);

  const target: GestureTarget = {
    viewport,
    aim(next) {
      const isSame = next && aim ? sameCell(next.cell, aim.cell) : next === aim;
      if (!isSame || next?.finger) setAim(next);
      if (!isSame && next) setCursor(next.cell);
      if (!isSame) props.onAim?.(next?.cell);
    },
    choose(cell) {
      setCursor(cell);
      (props.onSweep ?? props.onChoose)?.(cell);
    },
    sweep: props.onSweep,
    mark: props.onMark,
    moveCamera(next: Camera) {
      // Two fingers move within one frame, and the second must start from where the first left off.
      target.viewport = new Viewport(box, size, apron, next);
      setCamera(next);
    },
  };
  const latest = useRef(target);
  latest.current = target;
  const gestures = useMemo(() => new Gestures(() => latest.current), []);

  const zoomBy = (factor: number): void => {
    const anchor = viewport.centreOf(cursor);
    setCamera(viewport.dragged(anchor, anchor, factor));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cursorAfter(event, cursor, size);
    if (next || event.key === 'Enter' || event.key === ' ') target.aim({ cell: next ?? cursor });
    else if (event.key === '+' || event.key === '-') zoomBy(event.key === '+' ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (event.key.toLowerCase() === 'm' && props.onMark && !event.repeat) props.onMark(cursor);
    else return;
    event.preventDefault();
    if (next && viewport.camera.zoom > 1) setCamera(viewport.showing(next));
    if ((event.key === 'Enter' || event.key === ' ') && !event.repeat) target.choose(cursor);
  };

  useBoardFocus(grid, props.focusOn);
  useLayoutEffect(() => {
    if (!props.follow || sameCell(props.follow, cursor)) return;
    target.aim(undefined);
    setCursor(props.follow);
    if (viewport.camera.zoom > 1) setCamera(viewport.showing(props.follow));
  }, [props.follow?.row, props.follow?.column]);

  const paintAim = useCallback<Painter>(
    (ctx, frame) => {
      const below = element.current?.querySelectorAll<HTMLCanvasElement>(':scope > [data-units=cells]') ?? [];
      if (aim) drawAim(ctx, frame.viewport, aim, [...below]);
    },
    [aim],
  );
  const { window } = viewport;
  const surface = { box, viewport };
  const centre = { left: `${window.x + window.width / 2}px`, top: `${window.y + window.height / 2}px` };
  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the grid inside serves keys and screen readers. */}
      <div
        ref={element}
        class="board-surface"
        data-live={(props.onChoose ?? props.onSweep) && true}
        onPointerDown={gestures.press}
        onPointerMove={gestures.move}
        onPointerUp={gestures.release}
        onPointerCancel={gestures.cancel}
        onPointerLeave={gestures.cancel}
        onWheel={gestures.wheel}
        onContextMenu={(event) => props.onMark && event.preventDefault()}
      >
        <Layer {...surface} units="pixels" paint={paintMount} />
        {layers.map((paint, depth) => paint && <Layer key={depth} {...surface} units="cells" paint={paint} />)}
        {aim && <Layer {...surface} units="pixels" paint={paintAim} />}
        {overlay && <Layer {...surface} units="pixels" paint={overlay} />}
        <CellGrid
          gridRef={grid}
          label={props.label}
          viewport={viewport}
          cursor={cursor}
          describe={props.describe}
          onKeyDown={onKeyDown}
          onBlur={() => target.aim(undefined)}
          onChoose={target.choose}
        />
      </div>
      <div class="board-centre" style={centre}>
        {props.children}
      </div>
      {box.width > 0 && (viewport.hasSmallCells || viewport.camera.zoom > 1) && (
        <div class="board-zoom">
          <Button size="small" icon="minus" label={t`Zoom out`} onClick={() => zoomBy(1 / ZOOM_STEP)} />
          <Button size="small" icon="plus" label={t`Zoom in`} onClick={() => zoomBy(ZOOM_STEP)} />
        </div>
      )}
    </div>
  );
}

const paintMount: Painter = (ctx, { viewport }) => drawMount(ctx, viewport);
