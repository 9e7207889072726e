import type { OutputLine } from '@oscurilandia/core/games/karel';
import { translated } from '../../../language/language.ts';
import { type Wording, wordWith } from './by-code.ts';

type Report = Exclude<OutputLine, boolean>;

const reports = translated<Wording<Report>>({
  en: {
    'blocked-by-edge': () => 'Cannot move: the edge of the map is ahead.',
    'blocked-by-wall': () => 'Cannot move: a wall is ahead.',
    'blocked-by-rock': () => 'Cannot move: a rock is ahead.',
    'no-rock': () => 'Cannot pick: there is no rock ahead.',
    'rock-fills-trap': () => 'Cannot pick: that rock is filling a trap.',
    'bag-empty': () => 'Cannot put: the bag is empty.',
    'no-trap': () => 'Cannot put: there is no trap ahead.',
    'trap-already-filled': () => 'Cannot put: that trap is already filled.',
    information: ({ rocks, bag, openTraps, filledTraps, distance }) =>
      `Rocks on the map: ${rocks}. In the bag: ${bag}. Open traps: ${openTraps}. Filled traps: ${filledTraps}.` +
      (distance === null ? '' : ` Distance to the nearest rock: ${distance}.`),
    'output-cut': ({ limit }) => `Only the first ${limit} lines are shown.`,
    'fell-in-trap': () => 'The robot fell into a trap.',
    'too-many-steps': ({ limit }) => `Stopped after ${limit} steps. Does a loop never end?`,
    'too-many-calls': ({ limit }) =>
      `Stopped at ${limit} calls inside one another. Does a function always call itself?`,
  },
  es: {
    'blocked-by-edge': () => 'No puede avanzar: ahí termina el mapa.',
    'blocked-by-wall': () => 'No puede avanzar: hay un muro delante.',
    'blocked-by-rock': () => 'No puede avanzar: hay una roca delante.',
    'no-rock': () => 'No puede recoger: no hay ninguna roca delante.',
    'rock-fills-trap': () => 'No puede recoger: esa roca está tapando una trampa.',
    'bag-empty': () => 'No puede tapar: la bolsa está vacía.',
    'no-trap': () => 'No puede tapar: no hay ninguna trampa delante.',
    'trap-already-filled': () => 'No puede tapar: esa trampa ya está tapada.',
    information: ({ rocks, bag, openTraps, filledTraps, distance }) =>
      `Rocas en el mapa: ${rocks}. En la bolsa: ${bag}. Trampas abiertas: ${openTraps}. Tapadas: ${filledTraps}.` +
      (distance === null ? '' : ` Distancia a la roca más cercana: ${distance}.`),
    'output-cut': ({ limit }) => `Solo se muestran las primeras ${limit} líneas.`,
    'fell-in-trap': () => 'El robot cayó en una trampa.',
    'too-many-steps': ({ limit }) => `Se detuvo tras ${limit} pasos. ¿Hay un bucle que nunca termina?`,
    'too-many-calls': ({ limit }) =>
      `Se detuvo tras ${limit} llamadas anidadas. ¿Una función se llama a sí misma sin fin?`,
  },
});

const t = translated({ en: { true: 'true', false: 'false' }, es: { true: 'verdadero', false: 'falso' } });

export function wordOutput(line: OutputLine): string {
  return typeof line === 'boolean' ? t()[`${line}`] : wordWith<Report>(reports(), line);
}
