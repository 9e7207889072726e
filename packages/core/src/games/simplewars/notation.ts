import type { Cell } from '../../grid/cell.ts';
import type { Move } from './board.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const TYPED_MOVE = /^([a-z])(\d{1,2})(?:->|[-,>→])?([a-z])(\d{1,2})$/;

export function columnLetter(column: number): string {
  return LETTERS.charAt(column);
}

export function formatCell({ row, column }: Cell): string {
  return `${columnLetter(column)}${row}`;
}

export function formatMove({ from, to }: Move): string {
  return `${formatCell(from)}${formatCell(to)}`;
}

/** Reads `a0c2`, `A0 C2` or `a0-c2`. Whether the cells are on the board is for the rules to say. */
export function parseMove(text: string): Move | undefined {
  const parts = TYPED_MOVE.exec(text.replace(/\s/g, '').toLowerCase());
  if (!parts) return undefined;
  const cellFrom = ([letter = '', row]: string[]): Cell => ({ row: Number(row), column: LETTERS.indexOf(letter) });
  return { from: cellFrom(parts.slice(1)), to: cellFrom(parts.slice(3)) };
}
