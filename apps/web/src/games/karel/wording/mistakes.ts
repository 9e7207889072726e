import { type Advice, type MapMistake, wordAdvice } from '@oscurilandia/core/games/karel';
import { language, translated } from '../../../language/language.ts';
import { type Wording, wordWith } from './by-code.ts';

type Place = Pick<Advice, 'line' | 'column'>;

const map = translated<Wording<MapMistake>>({
  en: {
    empty: () => 'The map is empty.',
    'no-robot': () => 'The map has no robot. Add one of > ^ < v.',
    'too-long': ({ limit }) => `The map is longer than ${limit} characters.`,
    'too-big': ({ limit }) => `A map can be ${limit} by ${limit} at most.`,
    'ragged-row': ({ cells, expected }) => `This row is ${cells} wide, and the first is ${expected}.`,
    'unknown-symbol': ({ symbol }) => `“${symbol}” is not a map symbol. Use . # o O x > ^ < v`,
    'second-robot': () => 'There is a second robot. Keep one.',
  },
  es: {
    empty: () => 'El mapa está vacío.',
    'no-robot': () => 'Al mapa le falta el robot. Añade uno de estos: > ^ < v.',
    'too-long': ({ limit }) => `El mapa tiene más de ${limit} caracteres.`,
    'too-big': ({ limit }) => `Un mapa puede medir hasta ${limit} por ${limit}.`,
    'ragged-row': ({ cells, expected }) => `Esta fila mide ${cells} y la primera mide ${expected}.`,
    'unknown-symbol': ({ symbol }) => `«${symbol}» no es un símbolo del mapa. Usa . # o O x > ^ < v`,
    'second-robot': () => 'Hay un segundo robot. Deja solo uno.',
  },
});

const t = translated({
  en: {
    line: 'Line',
    column: 'column',
    trapped: 'The robot cannot leave the trap. Reset the stage to try again.',
  },
  es: {
    line: 'Línea',
    column: 'columna',
    trapped: 'El robot no puede salir de la trampa. Reinicia el nivel para intentarlo de nuevo.',
  },
});

/** A typed line needs no place: it stays in its field. */
export function wordMistake(advice: Advice, isPlaced = true): string {
  return (isPlaced ? placeOf(advice) : '') + wordAdvice(advice, language.value === 'es' ? 'es' : 'en');
}

export function wordTrapped(): string {
  return t().trapped;
}

export function wordMapMistake(mistake: MapMistake, place: Place | undefined): string {
  return (place ? placeOf(place) : '') + wordWith(map(), mistake);
}

function placeOf({ line, column }: Place): string {
  return `${t().line} ${line}, ${t().column} ${column}: `;
}
