import { type Cell, sameCell } from '@oscurilandia/core';
import { between } from '../art/motion.ts';
import type { Camera, Point, Viewport } from './viewport.ts';

/** A press that moves further than this is a drag, not a tap. */
const DRAG_PIXELS = 10;
const LONG_PRESS_MS = 400;
/** A quicker tap is not shown its aim, which would only flash, and hold up its result. */
const FINGER_AIMS_AFTER_MS = 120;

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
  /** When present, the right button and a finger that stays still do this, and choose nothing. */
  mark?: ((cell: Cell) => void) | undefined;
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
  #longPress: ReturnType<typeof setTimeout> | undefined;

  constructor(target: () => GestureTarget) {
    this.#target = target;
  }

  readonly press = (event: PointerEvent): void => {
    clearTimeout(this.#longPress);
    // Control and a click is a Mac's right button.
    const isRight = event.button === 2 || (event.ctrlKey && this.#target().mark !== undefined);
    if (isRight) this.#markAt(pointOf(event));
    if (isRight || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (this.#pressed.size === 0) this.#isMovingCamera = false;
    else if (this.#target().sweep) this.#isMovingCamera = true;
    // A finger that slid to correct its aim has not begun a pinch.
    for (const other of this.#pressed.values()) other.start = other.last;
    this.#pressed.set(event.pointerId, { start: pointOf(event), last: pointOf(event) });
    this.#swept = undefined;
    this.move(event);
    if (event.pointerType !== 'mouse') this.#awaitLongPress(event.pointerId);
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
      if (distance(press.start, point) > DRAG_PIXELS) clearTimeout(this.#longPress);
      press.last = point;
    }
    if (before && this.#isMovingCamera) {
      const other = [...this.#pressed].find(([id]) => id !== event.pointerId)?.[1].last;
      const factor = other ? distance(other, point) / Math.max(1, distance(other, before)) : 1;
      moveCamera(viewport.dragged(midpoint(before, other ?? before), midpoint(point, other ?? point), factor));
      aim(undefined);
      return;
    }
    if (!isTouch || (press && event.type !== 'pointerdown')) this.#aimAt(point, isTouch);
    else if (press) {
      const isHeld = (): boolean => this.#pressed.get(event.pointerId) === press && !this.#isMovingCamera;
      setTimeout(() => isHeld() && this.#aimAt(press.last, true), FINGER_AIMS_AFTER_MS);
    }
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

  #awaitLongPress(pointer: number): void {
    if (!this.#target().mark || this.#target().sweep || this.#pressed.size > 1) return;
    this.#longPress = setTimeout(() => {
      const press = this.#pressed.get(pointer);
      if (!press) return;
      this.#pressed.delete(pointer);
      this.#target().aim(undefined);
      this.#markAt(press.last);
    }, LONG_PRESS_MS);
  }

  #aimAt(point: Point, isFinger: boolean): void {
    const { viewport, aim } = this.#target();
    const cell = viewport.cellAt(point);
    aim(cell && (isFinger ? { cell, finger: point } : { cell }));
  }

  #markAt(point: Point): void {
    const { viewport, mark } = this.#target();
    const cell = viewport.cellAt(point);
    if (cell) mark?.(cell);
  }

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
