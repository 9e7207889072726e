import { allCells, type Cell, type GridSize, indexOfCell, neighbours } from '../../grid/cell.ts';
import type { Random } from '../../random.ts';
import type { Field } from './field.ts';

/** A point where four cells meet, named after the cell below and to its right. */
type Post = Cell;
type Span = [Post, Post];

const SPANS_PER_CELL = 0.25;
const LONGEST_WALL = 3;

/**
 * Scatters short walls that touch neither each other, the rim, nor the `clear` cells. So no wall closes a loop, which
 * keeps the field connected, and none lengthens the way round the rim between rivals. Each has a twin half a turn
 * away, so that opposite players face the same ground.
 */
export function generateField(size: number, clear: readonly Cell[], random: Random): Field {
  const posts = new Posts(size);
  for (const corner of clear.flatMap(cornersOf)) posts.take(corner);
  const spans: Span[] = [];
  for (const start of random.shuffled(posts.free())) {
    if (spans.length >= size * size * SPANS_PER_CELL) break;
    if (!posts.isFree(start)) continue;
    for (const [from, to] of raiseWall(posts, start, random))
      spans.push([from, to], [posts.twin(from), posts.twin(to)]);
  }
  return fieldWith(size, spans);
}

function raiseWall(posts: Posts, start: Post, random: Random): Span[] {
  const length = random.between(2, LONGEST_WALL);
  const wall: Span[] = [];
  let end = start;
  posts.take(start);
  while (wall.length < length && posts.freeBeside(end).length > 0) {
    const next = random.pick(posts.freeBeside(end));
    posts.take(next);
    wall.push([end, next]);
    end = next;
  }
  return wall;
}

function cornersOf({ row, column }: Cell): Post[] {
  return [0, 1].flatMap((down) => [0, 1].map((right) => ({ row: row + down, column: column + right })));
}

function fieldWith(size: number, spans: readonly Span[]): Field {
  const marks = Array.from({ length: size }, () => Array<string>(size).fill('.'));
  for (const [a, b] of spans) {
    const isUpright = a.column === b.column;
    const row = marks[Math.max(a.row, b.row) - 1] as string[];
    const column = Math.max(a.column, b.column) - 1;
    const mark = isUpright ? '|' : '_';
    row[column] = row[column] === '.' ? mark : '+';
  }
  return { rows: size, columns: size, walls: marks.map((row) => row.join('')) };
}

/** The posts that a wall may still use. A post and its twin are always taken together. */
class Posts {
  readonly #size: number;
  readonly #grid: GridSize;
  readonly #taken = new Set<number>();

  constructor(size: number) {
    this.#size = size;
    this.#grid = { rows: size + 1, columns: size + 1 };
  }

  twin({ row, column }: Post): Post {
    return { row: this.#size - row, column: this.#size - column };
  }

  take(post: Post): void {
    this.#taken.add(indexOfCell(this.#grid, post)).add(indexOfCell(this.#grid, this.twin(post)));
  }

  isFree(post: Post): boolean {
    const isOnRim = post.row % this.#size === 0 || post.column % this.#size === 0;
    return !isOnRim && !this.#taken.has(indexOfCell(this.#grid, post));
  }

  free(): Post[] {
    return allCells(this.#grid).filter((post) => this.isFree(post));
  }

  freeBeside(post: Post): Post[] {
    return neighbours(this.#grid, post).filter((next) => this.isFree(next));
  }
}
