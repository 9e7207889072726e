import { t } from '@lingui/core/macro';
import type { Advice, MapMistake } from '@oscurilandia/core/games/karel';
import { ADVICE } from './advice.ts';
import { type Wording, wordWith } from './by-code.ts';

type Place = Pick<Advice, 'line' | 'column'>;

const MAP_MISTAKES: Wording<MapMistake> = {
  empty: () => t`The map is empty.`,
  'no-robot': () => t`The map has no robot. Add one of > ^ < v.`,
  'too-long': ({ limit }) => t`The map is longer than ${limit} characters.`,
  'too-big': ({ limit }) => t`A map can be ${limit} by ${limit} at most.`,
  'ragged-row': ({ cells, expected }) => t`This row is ${cells} wide, and the first is ${expected}.`,
  'unknown-symbol': ({ symbol }) => t`“${symbol}” is not a map symbol. Use . # o O x > ^ < v`,
  'second-robot': () => t`There is a second robot. Keep one.`,
};

/** A typed line needs no place: it stays in its field. */
export function wordMistake(advice: Advice, isPlaced = true): string {
  return placed(ADVICE[advice.cause](advice), isPlaced ? advice : undefined);
}

export function wordTrapped(): string {
  return t`The robot cannot leave the trap. Reset the stage to try again.`;
}

export function wordMapMistake(mistake: MapMistake, place: Place | undefined): string {
  return placed(wordWith(MAP_MISTAKES, mistake), place);
}

function placed(mistake: string, place: Place | undefined): string {
  if (!place) return mistake;
  const { line, column } = place;
  return t`Line ${line}, column ${column}: ${mistake}`;
}
