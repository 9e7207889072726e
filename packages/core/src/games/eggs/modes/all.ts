import type { Mode } from '../mode.ts';
import type { ModeName } from '../types.ts';
import { classic } from './classic.ts';
import { clues } from './clues.ts';
import { hide } from './hide.ts';
import { party } from './party.ts';
import { puzzle } from './puzzle.ts';

export const MODES: Record<ModeName, Mode> = { classic, clues, puzzle, party, hide };
