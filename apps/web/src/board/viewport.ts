import { type Cell, type GridSize, isInside } from '@oscurilandia/core';
import { clamp } from '../art/motion.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** `x` and `y` are the board's point, in cells, at the top left of the window. */
export interface Camera extends Point {
  zoom: number;
}

export interface BoardSize extends GridSize {
  /** What a column is called, where that is not its number. */
  columnName?(column: number): string;
  /** What the top row is called, where that is not 0. */
  firstRow?: number;
  /** What a cell is called, where that is shorter than its row and its column. */
  cellName?(cell: Cell): string;
}

export const WHOLE_BOARD: Camera = { zoom: 1, x: 0, y: 0 };

const LARGEST_ZOOMED_CELL = 56;
const LARGEST_CELL = 110;
/** A smaller cell is hard to hit, so the board offers zoom buttons, and keeps a strip under the grid for them. */
const SMALL_CELL = 18;
const ZOOM_BUTTONS_HEIGHT = 48;

/** Where a board lies in its element. Lengths are CSS pixels unless a name says cells. */
export class Viewport {
  readonly size: BoardSize;
  readonly camera: Camera;
  /** The part of the element that shows cells. */
  readonly window: Rect;
  /** The strip above and left of the window that holds the numbers. */
  readonly ruler: number;
  readonly rim: number;
  /** The strip under the board that a game may draw in. */
  readonly apron: Rect;
  readonly cell: number;
  readonly hasSmallCells: boolean;
  readonly #pixelRatio: number;
  readonly #wholeCell: number;

  constructor(
    box: { width: number; height: number; pixelRatio: number },
    size: BoardSize,
    apronShare: number,
    camera: Camera,
  ) {
    const side = Math.min(box.width, box.height);
    this.size = size;
    this.#pixelRatio = box.pixelRatio;
    this.ruler = Math.round(clamp(side * 0.036, 15, 34));
    this.rim = Math.round(this.ruler / 4);
    const border = this.ruler + this.rim;
    const cellAbove = (strip: number): number =>
      Math.min((box.width - border) / size.columns, (box.height - border - strip) / size.rows, LARGEST_CELL);
    this.hasSmallCells = cellAbove(side * apronShare) < SMALL_CELL;
    const apronHeight = Math.max(Math.round(side * apronShare), this.hasSmallCells ? ZOOM_BUTTONS_HEIGHT : 0);
    // Whole device pixels keep every line of the grid equally sharp.
    this.#wholeCell = Math.max(1, Math.floor(cellAbove(apronHeight) * box.pixelRatio)) / box.pixelRatio;
    const width = this.#wholeCell * size.columns;
    const height = this.#wholeCell * size.rows;
    const x = this.#snap((box.width - border - width) / 2 + this.ruler);
    const y = this.#snap((box.height - border - apronHeight - height) / 2 + this.ruler);
    this.window = { x, y, width, height };
    this.apron = { x: x - this.ruler, y: y + height + this.rim, width: width + border, height: apronHeight };
    this.camera = this.#within(camera);
    this.cell = this.#wholeCell * this.camera.zoom;
  }

  get canZoom(): boolean {
    return this.#largestZoom > 1.4;
  }

  /** A point of the board, given in cells, in the element. */
  pointAt(x: number, y: number): Point {
    return {
      x: this.#snap(this.window.x - this.camera.x * this.cell) + x * this.cell,
      y: this.#snap(this.window.y - this.camera.y * this.cell) + y * this.cell,
    };
  }

  /** Likewise, a part of the board. */
  rectOf({ x, y, width, height }: Rect): Rect {
    return { ...this.pointAt(x, y), width: width * this.cell, height: height * this.cell };
  }

  centreOf({ row, column }: Cell): Point {
    return this.pointAt(column + 0.5, row + 0.5);
  }

  cellAt({ x, y }: Point): Cell | undefined {
    const { window } = this;
    if (x < window.x || y < window.y || x >= window.x + window.width || y >= window.y + window.height) return undefined;
    const origin = this.pointAt(0, 0);
    const cell = { row: Math.floor((y - origin.y) / this.cell), column: Math.floor((x - origin.x) / this.cell) };
    return isInside(this.size, cell) ? cell : undefined;
  }

  /** Zooms by `factor`, and brings what was under `from` to `to`. */
  dragged(from: Point, to: Point, factor = 1): Camera {
    const zoom = clamp(this.camera.zoom * factor, 1, this.#largestZoom);
    const along = (axis: 'x' | 'y'): number =>
      this.camera[axis] +
      (from[axis] - this.window[axis]) / this.cell -
      (to[axis] - this.window[axis]) / (this.#wholeCell * zoom);
    return this.#within({ zoom, x: along('x'), y: along('y') });
  }

  /** Pans as little as it takes to show a cell. */
  showing({ row, column }: Cell): Camera {
    const { zoom, x, y } = this.camera;
    return {
      zoom,
      x: clamp(x, column + 1 - this.size.columns / zoom, column),
      y: clamp(y, row + 1 - this.size.rows / zoom, row),
    };
  }

  get #largestZoom(): number {
    return Math.max(1, LARGEST_ZOOMED_CELL / this.#wholeCell);
  }

  #within(camera: Camera): Camera {
    const zoom = clamp(camera.zoom, 1, this.#largestZoom);
    const hidden = 1 - 1 / zoom;
    return { zoom, x: clamp(camera.x, 0, this.size.columns * hidden), y: clamp(camera.y, 0, this.size.rows * hidden) };
  }

  #snap(length: number): number {
    return Math.round(length * this.#pixelRatio) / this.#pixelRatio;
  }
}

/** As an element's style. */
export function inPixels({ x, y, width, height }: Rect): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
