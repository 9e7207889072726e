import type { MapMistake, Mistake, RunRefusal } from '@oscurilandia/core/games/karel';
import { translated } from '../../../language/language.ts';
import { type Wording, wordWith } from './by-code.ts';

const program = translated<Wording<Mistake>>({
  en: {
    'unknown-name': ({ name, nearest }) => `“${name}” is not known. Did you mean “${nearest}”?`,
    'not-a-test': ({ name, nearest }) => `“${name}” is not a test. Did you mean “${nearest}”?`,
    'name-taken': ({ name }) => `“${name}” is part of the language. Give the function another name.`,
    'defined-twice': ({ name }) => `“${name}” is defined twice.`,
    'nested-function': ({ name }) => `“${name}” is defined inside a block. Move it out, or add the missing “}”.`,
    'unknown-symbol': ({ symbol }) => `“${symbol}” has no meaning here.`,
    expected: ({ expected }) =>
      `Expected ${expected === 'statement' ? 'a command' : expected === 'test' ? 'a test' : `“${expected}”`}.`,
    'not-whole-number': () => 'Expected a whole number, such as 3.',
    'unclosed-block': () => 'This “{” is never closed.',
    'too-long': ({ limit }) => `The program is longer than ${limit} characters.`,
    'too-deep': ({ limit }) => `More than ${limit} levels of nesting.`,
    'name-too-long': ({ limit }) => `This name is longer than ${limit} characters.`,
    'too-many-functions': ({ limit }) => `More than ${limit} functions. Use one of their names again.`,
    'functions-too-long': ({ limit }) => `Your functions add up to more than ${limit} characters. Shorten one.`,
  },
  es: {
    'unknown-name': ({ name, nearest }) => `No existe «${name}». ¿Quisiste decir «${nearest}»?`,
    'not-a-test': ({ name, nearest }) => `«${name}» no es una condición. ¿Quisiste decir «${nearest}»?`,
    'name-taken': ({ name }) => `«${name}» es parte del lenguaje. Ponle otro nombre a la función.`,
    'defined-twice': ({ name }) => `«${name}» está definida dos veces.`,
    'nested-function': ({ name }) => `«${name}» está definida dentro de un bloque. Sácala, o añade la «}» que falta.`,
    'unknown-symbol': ({ symbol }) => `«${symbol}» no significa nada aquí.`,
    expected: ({ expected }) =>
      `Falta ${expected === 'statement' ? 'una orden' : expected === 'test' ? 'una condición' : `«${expected}»`}.`,
    'not-whole-number': () => 'Aquí va un número entero, como 3.',
    'unclosed-block': () => 'Esta «{» nunca se cierra.',
    'too-long': ({ limit }) => `El programa tiene más de ${limit} caracteres.`,
    'too-deep': ({ limit }) => `Hay más de ${limit} niveles de anidación.`,
    'name-too-long': ({ limit }) => `Este nombre tiene más de ${limit} caracteres.`,
    'too-many-functions': ({ limit }) => `Hay más de ${limit} funciones. Reutiliza el nombre de alguna.`,
    'functions-too-long': ({ limit }) => `Tus funciones suman más de ${limit} caracteres. Acorta alguna.`,
  },
});

const map = translated<Wording<MapMistake>>({
  en: {
    empty: () => 'The map is empty.',
    'no-robot': () => 'The map has no robot. Add one of > ^ < v.',
    'too-long': ({ limit }) => `The map is longer than ${limit} characters.`,
    'too-big': ({ limit }) => `A map can be ${limit} by ${limit} at most.`,
    'ragged-row': ({ cells, expected }) => `This row is ${cells} wide, and the first is ${expected}.`,
    'unknown-symbol': ({ symbol }) => `“${symbol}” is not a map symbol.`,
    'second-robot': () => 'There is a second robot.',
  },
  es: {
    empty: () => 'El mapa está vacío.',
    'no-robot': () => 'Al mapa le falta el robot. Añade uno de estos: > ^ < v.',
    'too-long': ({ limit }) => `El mapa tiene más de ${limit} caracteres.`,
    'too-big': ({ limit }) => `Un mapa puede medir hasta ${limit} por ${limit}.`,
    'ragged-row': ({ cells, expected }) => `Esta fila mide ${cells} y la primera mide ${expected}.`,
    'unknown-symbol': ({ symbol }) => `«${symbol}» no es un símbolo del mapa.`,
    'second-robot': () => 'Hay un segundo robot.',
  },
});

const t = translated({
  en: {
    line: 'Line',
    row: 'Row',
    column: 'column',
    trapped: 'The robot cannot leave the trap. Reset the stage to try again.',
  },
  es: {
    line: 'Línea',
    row: 'Fila',
    column: 'columna',
    trapped: 'El robot no puede salir de la trampa. Reinicia el nivel para intentarlo de nuevo.',
  },
});

export function wordMistake(mistake: Mistake): string {
  return `${t().line} ${mistake.line}, ${t().column} ${mistake.column}: ${wordWith(program(), mistake)}`;
}

export function wordRunRefusal(refusal: RunRefusal): string {
  return refusal.error === 'trapped' ? t().trapped : wordMistake(refusal.detail);
}

export function wordMapMistake(mistake: MapMistake): string {
  const place = 'row' in mistake ? `${t().row} ${mistake.row}, ${t().column} ${mistake.column}: ` : '';
  return place + wordWith(map(), mistake);
}
