import { type ModeName, PUZZLE_EGGS } from '@oscurilandia/core/games/eggs';
import { translated } from '../../../language/language.ts';
import type { SoundName } from '../../../sound/sounds.ts';
import type { Scene } from '../art/scene.ts';

interface Step {
  text: string;
  /** Its target leads to the next step. The last has none. */
  scene: Scene;
  /** Of the throw at the target, if it is no miss. */
  sound?: SoundName;
}

const t = translated({
  en: {
    start: 'Vehicles hide under the paving. Tap the target to throw an egg.',
    zero: 'Nothing touches that egg, so the cells around it go dark. Try the bright side.',
    two: 'A 2! Two of the cells that touch it hide a vehicle. Throw at one.',
    hit: 'A hit, and the number falls to 1. A Caguano is 2 across: finish it!',
    clues: 'That’s it! Your two newest clues show dark: only you can see them, so be quick.',
    puzzle: `That’s it! You have ${PUZZLE_EGGS} eggs and all the time you like. A hit gives its egg back.`,
    omelette: 'Misses in a row earn special eggs. This Omelette lands on five cells: throw it!',
    party: 'A Spy sees around it, and a Rotten egg smears a rival. The last round pays double.',
    park: 'First you hide your own vehicles. Tap the target to park your Caguano.',
    pick: 'Then everyone picks cells in secret. Pick this one.',
    land: 'All eggs land together. That 2 means two cells beside it hide a vehicle. Pick one!',
    hide: 'A rival’s! Everyone who picked that cell scores. Your own clean cells score at the end.',
  },
  es: {
    start: 'Hay carros ocultos bajo el pavimento. Toca el blanco para tirar un huevo.',
    zero: 'Nada toca ese huevo, así que sus vecinas se apagan. Prueba en el lado claro.',
    two: '¡Un 2! Dos de las casillas que lo tocan esconden un carro. Tírale a una.',
    hit: 'Acertaste, y el número baja a 1. El Caguano mide 2 de ancho: ¡remátalo!',
    clues: '¡Eso es! Tus dos últimas pistas se ven oscuras: solo tú las ves, así que apúrate.',
    puzzle: `¡Eso es! Tienes ${PUZZLE_EGGS} huevos y todo el tiempo que quieras. Un acierto devuelve el huevo.`,
    omelette: 'Varios fallos seguidos dan huevos especiales. Este Omelette cae en cinco casillas: ¡tíralo!',
    party: 'El Espía mira alrededor y el Huevo podrido ensucia a un rival. La última ronda vale doble.',
    park: 'Primero escondes tus carros. Toca el blanco para estacionar tu Caguano.',
    pick: 'Luego todos eligen casillas en secreto. Elige esta.',
    land: 'Los huevos caen juntos. Ese 2 dice que dos casillas vecinas esconden un carro. ¡Elige una!',
    hide: '¡De un rival! Suman todos los que la eligieron. Tus casillas limpias suman al final.',
  },
});

/** The Caguano hides in the third row, in the last two columns. */
const readingClues = (): Step[] => [
  { text: t().start, scene: ['. . . . . .', '. @ . . . .', '. . . . . .', '. . . . . .'] },
  { text: t().zero, scene: ['# # # . . .', '# #, # . . .', '# # # . . .', '. . . . . @'] },
  { text: t().two, scene: ['# # # . . .', '# #, # . . .', '# # # . @ .', '. . . . . #2)'], sound: 'hit' },
  { text: t().hit, scene: ['# # # . . .', '# #, # . . .', '# # # . #c @', '. . . . . #1)'], sound: 'disabled' },
];

export const LESSONS: Partial<Record<ModeName, () => Step[]>> = {
  clues: () => [
    ...readingClues(),
    { text: t().clues, scene: ['# # # . #!) .', '# #, # . . .', '# # # . #W #', '. . . . # #,'] },
  ],
  puzzle: () => [
    ...readingClues(),
    { text: t().puzzle, scene: ['# # # . . .', '# #, # . . .', '# # # . #W #', 'e e e . # #,'] },
  ],
  party: () => [
    ...readingClues(),
    { text: t().omelette, scene: ['# # # . . .', '# #, # . @ .', '# # # . #W #', 'o . . . # #,'], sound: 'omelette' },
    { text: t().party, scene: ['# # # # #, #', '# #, # #, #, #,', '# # # # #W #', 'o s r . # #,'] },
  ],
  hide: () => [
    { text: t().park, scene: ['K . . . . .', '. . . . . .', '. . . . . .', '. @ . . . .'], sound: 'horn' },
    { text: t().pick, scene: ['K . . . . @', '. . . . . .', '. . . . . .', '. C . . . .'] },
    { text: t().land, scene: ['K . . . . #2)', '. . . . @ .', '. . . . . .', '. C . . . .'], sound: 'hit' },
    { text: t().hide, scene: ['K . . . . #1)', '. . . . #c .', '. . . . . .', '. C . . . .'] },
  ],
};
