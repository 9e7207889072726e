import type { EggsOptions, ModeName } from '@oscurilandia/core/games/eggs';
import { translated } from '../../../language/language.ts';
import type { Scene } from '../art/scene.ts';

type Rule = [title: string, text: string];

/** How a mode is offered and explained, before any of its screen is loaded. */
export interface ModeCard {
  texts(): { name: string; sentence: string; rules: [Rule, Rule, Rule] };
  /** One for each rule. The first is also the card's. */
  scenes: [Scene, Scene, Scene];
  /** About how long so many rounds take. */
  length: { rounds: number; minutes: number };
  hasHeats: boolean;
  hasLesson: boolean;
  settings: (Exclude<keyof EggsOptions, 'mode' | 'flightMs'> | 'style')[];
}

/** What suits one mode seldom suits another, so each starts from its own defaults. */
export const FRESH = { rounds: null, roundSeconds: null, reloadMs: null, size: null, seed: null };

const A_CLUE: Scene = ['. . . #', '. #2) . #,', 'C . . #'];
const A_FIND: Scene = ['#X . . .', '# #1 . .', '# . #c .'];

export const CARDS: Record<ModeName, ModeCard> = {
  clues: {
    texts: translated({
      en: {
        name: 'Clues',
        sentence: 'A miss tells you how many vehicle cells touch it.',
        rules: [
          ['Read', 'A number counts the vehicle cells still hidden among the eight around it.'],
          ['Be first', 'Your two newest clues are secret. Use them before everyone sees them.'],
          ['Find', 'A vehicle’s bonus goes to whoever hit it first. Finishing another’s pays half.'],
        ],
      },
      es: {
        name: 'Pistas',
        sentence: 'Un fallo te dice cuántas casillas de carro lo tocan.',
        rules: [
          ['Lee', 'Un número cuenta las casillas de carro aún ocultas entre las ocho que lo rodean.'],
          ['Adelántate', 'Tus dos últimas pistas son secretas. Úsalas antes de que todos las vean.'],
          ['Encuentra', 'El bono es de quien acertó primero. Rematar el carro de otro paga la mitad.'],
        ],
      },
    }),
    scenes: [A_CLUE, ['. . #* .', '. #!) . .', '. @ . #*'], A_FIND],
    length: { rounds: 3, minutes: 3 },
    hasHeats: true,
    hasLesson: true,
    settings: ['rounds', 'roundSeconds', 'reloadMs', 'size'],
  },
  party: {
    texts: translated({
      en: {
        name: 'Party',
        sentence: 'Clues, and a run of misses earns a special egg.',
        rules: [
          ['Miss', 'Each miss leaves a clue, and a few in a row earn an Omelette, a Spy or a Rotten egg.'],
          ['Catch up', 'Whoever trails earns them sooner, and the last round pays double.'],
          ['Chase', 'It ends with a golden limousine. Eggs take time to fly, so aim ahead!'],
        ],
      },
      es: {
        name: 'Fiesta',
        sentence: 'Pistas, y una racha de fallos te da un huevo especial.',
        rules: [
          ['Falla', 'Cada fallo deja una pista, y varios seguidos dan un Omelette, un Espía o un Huevo podrido.'],
          ['Remonta', 'Quien va atrás los gana antes, y la última ronda vale doble.'],
          ['Persigue', 'Termina con una limusina dorada. El huevo tarda en llegar: ¡apunta adelante!'],
        ],
      },
    }),
    scenes: [
      ['#o #s #r #', '. . . .', '. L . @'],
      ['. #1 . .', '#2 #c #1 .', '. #, . o'],
      ['. . . e', '. L . @', '. . . .'],
    ],
    length: { rounds: 4, minutes: 4 },
    hasHeats: true,
    hasLesson: true,
    settings: ['rounds', 'roundSeconds', 'reloadMs', 'size', 'rottenEggs'],
  },
  hide: {
    texts: translated({
      en: {
        name: 'Hide and seek',
        sentence: 'Park your own vehicles, then egg everyone else’s.',
        rules: [
          ['Park', 'Hide a Kromi and a Caguano. Each cell that stays clean scores for you.'],
          ['Aim', 'Pick your cells in secret. All eggs land together, so speed counts for nothing.'],
          ['Read', 'A miss shows everyone how many vehicle cells touch it.'],
        ],
      },
      es: {
        name: 'Escondidas',
        sentence: 'Estaciona tus carros y tírales a los de los demás.',
        rules: [
          ['Estaciona', 'Esconde una Kromi y un Caguano. Cada casilla que quede limpia te suma.'],
          ['Apunta', 'Elige tus casillas en secreto. Todos los huevos caen juntos: la rapidez no cuenta.'],
          ['Lee', 'Un fallo les dice a todos cuántas casillas de carro lo tocan.'],
        ],
      },
    }),
    scenes: [['K . . @', '. . @ .', '. . C .'], ['@ . . .', '. . @ .', '. e . @'], A_CLUE],
    length: { rounds: 3, minutes: 4 },
    hasHeats: true,
    hasLesson: true,
    settings: ['rounds', 'size'],
  },
  puzzle: {
    texts: translated({
      en: {
        name: 'Puzzle',
        sentence: 'Everyone gets the same plaza and the same eggs, and a hit gives its egg back.',
        rules: [
          ['Think', 'You have your own copy of the plaza, and there is no race.'],
          ['Read', 'A number counts the vehicle cells still hidden among the eight around it.'],
          ['Save', 'Only a miss costs an egg. Points rank first, then eggs left.'],
        ],
      },
      es: {
        name: 'Puzle',
        sentence: 'La misma plaza y los mismos huevos para todos, y un acierto devuelve el huevo.',
        rules: [
          ['Piensa', 'Tienes tu propia copia de la plaza, y no hay apuro.'],
          ['Lee', 'Un número cuenta las casillas de carro aún ocultas entre las ocho que lo rodean.'],
          ['Ahorra', 'Solo un fallo gasta un huevo. Mandan los puntos, y luego los huevos que queden.'],
        ],
      },
    }),
    scenes: [['#1 #2 . .', '#1 @ . #3', 'e e e .'], A_CLUE, ['#W # . .', '. #1 . .', 'e e e e']],
    length: { rounds: 1, minutes: 4 },
    hasLesson: true,
    hasHeats: false,
    settings: ['roundSeconds', 'seed'],
  },
  classic: {
    texts: translated({
      en: {
        name: 'Classic',
        sentence: 'No clues: throw fast, and finish what anyone finds.',
        rules: [
          ['Throw', 'Vehicles hide in the plaza. Tap a cell to egg it. Everyone throws at once.'],
          ['Hit', 'A hit scores and reloads you at once. Kromis run 3 down, Caguanos 2 across.'],
          ['Finish', 'The last egg on a vehicle takes its bonus, whoever found it. Be quick!'],
        ],
      },
      es: {
        name: 'Clásico',
        sentence: 'Sin pistas: tira rápido y remata lo que otros hallen.',
        rules: [
          ['Tira', 'Hay carros ocultos en la plaza. Toca una casilla. Todos tiran a la vez.'],
          ['Acierta', 'Un acierto suma y recarga al instante. La Kromi baja 3; el Caguano cruza 2.'],
          ['Remata', 'El último huevo se lleva el bono, sin importar quién lo halló. ¡Rápido!'],
        ],
      },
    }),
    scenes: [
      ['* . . T', '. * . .', 'W . * e'],
      ['. @ . *', '* k . .', '. @ . .'],
      ['X . * .', '. . . .', '. . W .'],
    ],
    length: { rounds: 3, minutes: 5 },
    hasLesson: false,
    hasHeats: false,
    settings: ['style', 'rounds', 'roundSeconds', 'reloadMs', 'size'],
  },
};
