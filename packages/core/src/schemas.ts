import * as v from 'valibot';
import type { PlayerId, Schema } from './game.ts';
import type { Cell } from './grid/cell.ts';

export function wholeNumber(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Any whole row and column. Whether that is on the board is for the rules to say. */
export const cellSchema: Schema<Cell> = v.object({
  row: v.pipe(v.number(), v.safeInteger()),
  column: v.pipe(v.number(), v.safeInteger()),
});

export const playerSchema: Schema<PlayerId> = v.pipe(v.string(), v.maxLength(16));

/** One of these words, in any case and with any spaces around it. */
export function typedWord<Word extends string>(words: readonly Word[]): Schema<Word> {
  return v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words));
}
