import { classic } from './classic/mode.ts';
import { clues } from './clues/mode.ts';
import { hide } from './hide/mode.ts';
import { lookouts } from './lookouts/mode.ts';
import { party } from './party/mode.ts';
import { puzzle } from './puzzle/mode.ts';

export const MODES = { classic, clues, puzzle, party, hide, lookouts };

export type ModeName = keyof typeof MODES;
