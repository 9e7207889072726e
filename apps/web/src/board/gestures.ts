import { type Cell, sameCell } from '@oscurilandia/core';
import { between } from '../art/motion.ts';
import type { Camera, Point, Viewport } from './viewport.ts';

/** A press that moves further than this is a drag, not a tap. */
const DRAG_PIXELS = 10;

export interface Aim {
  cell: Cell;
  /** Set while a finger hides the cell. */
  finger?: Point;
}

export interface GestureTarget {
  viewport: Viewport;
  aim(aim: Aim | undefined): void;
  choose(cell: Cell): void;
  /** When present, a press acts on every cell it crosses, and its release on none. */
  sweep?: ((cell: Cell) => void) | undefined;
  moveCamera(camera: Camera): void;
}

/**
 * A press chooses on release, so a miss can be corrected by sliding, and two thumbs can each choose. Two fingers that
 * move pinch and pan, and on a zoomed board any drag pans.
 */
export class Gestures {
  readonly #target: () => GestureTarget;
  readonly #pressed = new Map<number, { start: Point; last: Point }>();
  #isMovingCamera = false;
  #swept: Cell | undefined;

  constructor(target: () => GestureTarget) {
    this.#target = target;
  }

  readonly press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (this.#pressed.size === 0) this.#isMovingCamera = false;
    else if (this.#target().sweep) this.#isMovingCamera = true;
    // A finger that slid to correct its aim has not begun a pinch.
    for (const other of this.#pressed.values()) other.start = other.last;
    this.#pressed.set(event.pointerId, { start: pointOf(event), last: pointOf(event) });
    this.#swept = undefined;
    this.move(event);
  };

  readonly move = (event: PointerEvent): void => {
    const { viewport, aim, sweep, moveCamera } = this.#target();
    const point = pointOf(event);
    const press = this.#pressed.get(event.pointerId);
    const before = press?.last;
    const isTouch = event.pointerType === 'touch';
    if (press) {
      const canDrag = this.#pressed.size > 1 || (!sweep && viewport.camera.zoom > 1);
      this.#isMovingCamera ||= canDrag && distance(press.start, point) > DRAG_PIXELS;
      press.last = point;
    }
    if (before && this.#isMovingCamera) {
      const other = [...this.#pressed].find(([id]) => id !== event.pointerId)?.[1].last;
      const factor = other ? distance(other, point) / Math.max(1, distance(other, before)) : 1;
      moveCamera(viewport.dragged(midpoint(before, other ?? before), midpoint(point, other ?? point), factor));
      aim(undefined);
      return;
    }
    const cell = viewport.cellAt(point);
    aim(cell && (isTouch ? { cell, finger: point } : { cell }));
    if (before && sweep) this.#sweepAlong(before, point, sweep);
  };

  readonly release = (event: PointerEvent): void => {
    const { viewport, aim, sweep, choose } = this.#target();
    if (!this.#pressed.delete(event.pointerId)) return;
    const cell = viewport.cellAt(pointOf(event));
    if (event.pointerType === 'touch') aim(undefined);
    if (cell && !this.#isMovingCamera && !sweep) choose(cell);
  };

  readonly cancel = (event: PointerEvent): void => {
    this.#pressed.delete(event.pointerId);
    this.#target().aim(undefined);
  };

  readonly wheel = (event: WheelEvent): void => {
    const { viewport, moveCamera } = this.#target();
    if (!viewport.canZoom) return;
    event.preventDefault();
    moveCamera(viewport.dragged(pointOf(event), pointOf(event), Math.exp(-event.deltaY / 400)));
  };

  /** A quick stroke crosses cells between one event and the next. */
  #sweepAlong(from: Point, to: Point, sweep: (cell: Cell) => void): void {
    const { viewport } = this.#target();
    const steps = Math.max(1, Math.ceil((2 * distance(from, to)) / viewport.cell));
    for (let step = 1; step <= steps; step++) {
      const cell = viewport.cellAt({ x: between(from.x, to.x, step / steps), y: between(from.y, to.y, step / steps) });
      if (cell && !(this.#swept && sameCell(this.#swept, cell))) sweep(cell);
      this.#swept = cell;
    }
  }
}

function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
