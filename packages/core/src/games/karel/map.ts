import { type Cell, sameCell } from '../../grid/cell.ts';
import { LIMITS } from './limits.ts';
import { withPlainCharacters, withPlainLineEnds } from './typed-text.ts';
import { type Facing, type Robot, TILE, type Tile, type World } from './world.ts';

/** Places are the map's own, from 0: spaces and blank lines do not count. */
export type MapMistake =
  | { code: 'empty' | 'no-robot' }
  | { code: 'too-long'; limit: number }
  | (Cell & { code: 'too-big'; limit: number })
  | (Cell & { code: 'ragged-row'; cells: number; expected: number })
  | (Cell & { code: 'unknown-symbol'; symbol: string })
  | (Cell & { code: 'second-robot' });

export type ParsedMap = { ok: true; world: World } | { ok: false; mistake: MapMistake };

/** The first symbol is the one that is printed; the rest stand in for it. */
const TILE_SYMBOLS: Record<Tile, string> = { '.': '.', '#': '■#', o: '●o', O: '⊙O', x: '×xX' };
const ROBOT_SYMBOLS: Record<Facing, string> = { east: '►>▶', north: '▲^', west: '◄<◀', south: '▼vV' };

export function parseMap(text: string): ParsedMap {
  if (text.length > LIMITS.mapLength) return refused({ code: 'too-long', limit: LIMITS.mapLength });
  const rows = symbolRows(text);
  const width = rows[0]?.length;
  if (width === undefined) return refused({ code: 'empty' });

  const limit = LIMITS.mapSide;
  const board: string[] = [];
  let robot: Robot | undefined;
  for (const [row, symbols] of rows.entries()) {
    let tiles = '';
    for (const [column, symbol] of symbols.entries()) {
      if (row >= limit || column >= limit) return refused({ code: 'too-big', row, column, limit });
      const facing = meaningOf(symbol, ROBOT_SYMBOLS);
      const tile = facing ? TILE.ground : meaningOf(symbol, TILE_SYMBOLS);
      if (!tile) return refused({ code: 'unknown-symbol', row, column, symbol });
      if (facing && robot) return refused({ code: 'second-robot', row, column });
      if (facing) robot = { row, column, facing };
      tiles += tile;
    }
    const cells = tiles.length;
    if (cells !== width) {
      return refused({ code: 'ragged-row', row, column: Math.min(cells, width), cells, expected: width });
    }
    board.push(tiles);
  }
  return robot ? { ok: true, world: { board, robot, bag: 0, status: 'playing' } } : refused({ code: 'no-robot' });
}

export function printMap({ board, robot }: Pick<World, 'board' | 'robot'>): string {
  const symbolAt = (tile: Tile, cell: Cell): string =>
    (sameCell(cell, robot) ? ROBOT_SYMBOLS[robot.facing] : TILE_SYMBOLS[tile]).charAt(0);
  return board
    .map((tiles, row) => [...tiles].map((tile, column) => symbolAt(tile as Tile, { row, column })).join(' '))
    .join('\n');
}

/** Where a cell is written in a map's text, or the end of its row if that is too short. Both count from 1. */
export function placeInMap(text: string, { row, column }: Cell): { line: number; column: number } {
  const lines = withPlainCharacters(withPlainLineEnds(text)).split('\n');
  const line = [...lines.keys()].filter((index) => /\S/.test(lines[index] ?? ''))[row] ?? 0;
  const written = lines[line] ?? '';
  return { line: line + 1, column: ([...written.matchAll(/\S/gu)][column]?.index ?? written.trimEnd().length) + 1 };
}

/** In English, for the HTTP API and the terminal. */
export function describeMapMistake(mistake: MapMistake): string {
  const place = 'row' in mistake ? `row ${mistake.row}, column ${mistake.column}` : '';
  switch (mistake.code) {
    case 'empty':
      return 'The map is empty';
    case 'no-robot':
      return 'The map has no robot: add one of > ^ < v';
    case 'too-long':
      return `The map is longer than ${mistake.limit} characters`;
    case 'too-big':
      return `The map is larger than ${mistake.limit} by ${mistake.limit} at ${place}`;
    case 'ragged-row':
      return `The map is ragged at ${place}: that row is ${mistake.cells} wide and the first is ${mistake.expected}`;
    case 'unknown-symbol':
      return `The map has an unknown symbol, ${JSON.stringify(mistake.symbol)}, at ${place}`;
    case 'second-robot':
      return `The map has a second robot at ${place}`;
  }
}

function symbolRows(text: string): string[][] {
  return withPlainCharacters(withPlainLineEnds(text))
    .split('\n')
    .map((line) => [...line.replace(/\s/g, '')])
    .filter((symbols) => symbols.length > 0);
}

function meaningOf<Meaning extends string>(symbol: string, table: Record<Meaning, string>): Meaning | undefined {
  return (Object.keys(table) as Meaning[]).find((meaning) => table[meaning].includes(symbol));
}

function refused(mistake: MapMistake): ParsedMap {
  return { ok: false, mistake };
}
