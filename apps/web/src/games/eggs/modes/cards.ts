import { t } from '@lingui/core/macro';
import type { EggsOptions, ModeName } from '@oscurilandia/core/games/eggs';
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
    texts: () => ({
      name: t`Clues`,
      sentence: t`A miss tells you how many vehicle cells touch it.`,
      rules: [
        [t`Read`, t`A number counts the vehicle cells still hidden among the eight around it.`],
        [t`Be first`, t`Your two newest clues are secret. Use them before everyone sees them.`],
        [t`Find`, t`A vehicle’s bonus goes to whoever hit it first. Finishing another’s pays half.`],
      ],
    }),
    scenes: [A_CLUE, ['. . #* .', '. #!) . .', '. @ . #*'], A_FIND],
    length: { rounds: 3, minutes: 3 },
    hasHeats: true,
    hasLesson: true,
    settings: ['rounds', 'roundSeconds', 'reloadMs', 'size'],
  },
  party: {
    texts: () => ({
      name: t({ message: 'Party', context: 'mode' }),
      sentence: t`Clues, and a run of misses earns a special egg.`,
      rules: [
        [
          t({ message: 'Miss', context: 'rule: do this' }),
          t`Each miss leaves a clue, and a few in a row earn an Omelette, a Spy or a Rotten egg.`,
        ],
        [t`Catch up`, t`Whoever trails earns them sooner, and the last round pays double.`],
        [t`Chase`, t`It ends with a golden limousine. Eggs take time to fly, so aim ahead!`],
      ],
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
    texts: () => ({
      name: t`Hide and seek`,
      sentence: t`Park your own vehicles, then egg everyone else’s.`,
      rules: [
        [
          t({ message: 'Park', context: 'rule: do this' }),
          t`Hide a Kromi and a Caguano. Each cell that stays clean scores for you.`,
        ],
        [t`Aim`, t`Pick your cells in secret. All eggs land together, so speed counts for nothing.`],
        [t`Read`, t`A miss shows everyone how many vehicle cells touch it.`],
      ],
    }),
    scenes: [['K . . @', '. . @ .', '. . C .'], ['@ . . .', '. . @ .', '. e . @'], A_CLUE],
    length: { rounds: 3, minutes: 4 },
    hasHeats: true,
    hasLesson: true,
    settings: ['rounds', 'size'],
  },
  puzzle: {
    texts: () => ({
      name: t`Puzzle`,
      sentence: t`Everyone gets the same plaza and the same eggs, and a hit gives its egg back.`,
      rules: [
        [t`Think`, t`You have your own copy of the plaza, and there is no race.`],
        [t`Read`, t`A number counts the vehicle cells still hidden among the eight around it.`],
        [
          t({ message: 'Save', context: 'rule: spare your eggs' }),
          t`Only a miss costs an egg. Points rank first, then eggs left.`,
        ],
      ],
    }),
    scenes: [['#1 #2 . .', '#1 @ . #3', 'e e e .'], A_CLUE, ['#W # . .', '. #1 . .', 'e e e e']],
    length: { rounds: 1, minutes: 4 },
    hasLesson: true,
    hasHeats: false,
    settings: ['roundSeconds', 'seed'],
  },
  classic: {
    texts: () => ({
      name: t`Classic`,
      sentence: t`No clues: throw fast, and finish what anyone finds.`,
      rules: [
        [t`Throw`, t`Vehicles hide in the plaza. Tap a cell to egg it. Everyone throws at once.`],
        [
          t({ message: 'Hit', context: 'rule: do this' }),
          t`A hit scores and reloads you at once. Kromis run 3 down, Caguanos 2 across.`,
        ],
        [
          t({ message: 'Finish', context: 'rule: do this' }),
          t`The last egg on a vehicle takes its bonus, whoever found it. Be quick!`,
        ],
      ],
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
