import { type Place, square } from '@oscurilandia/core/games/eggs';
import type { Grade, Reason } from '@oscurilandia/core/games/eggs/solver';

/** What one plaza of the March should be like. */
export interface Recipe {
  place: Place;
  ground: string[];
  fleet: [kromis: number, caguanos: number, trupallas: number];
  grade: Grade;
  /** How many steps above grade 1 it should take. */
  hardSteps: number;
  /** The reasoning that it should dwell on. */
  about: Reason;
  /** Its first step is of that reasoning, which the page then explains unasked. */
  isLesson?: boolean;
  /** What it was dealt from, if not its id: playing showed that it belonged elsewhere. */
  seed?: number;
}

const drawn = (text: string): string[] => text.trim().split(/\s+/);
const oblong = (rows: number, columns: number): string[] => Array<string>(rows).fill('.'.repeat(columns));
/** The top left quarter, with its middle row and column, mirrored into a whole. */
const mirrored = (quarter: string): string[] => {
  const unfold = <Item>(half: Item[]): Item[] => [...half, ...half.toReversed().slice(1)];
  return unfold(drawn(quarter).map((line) => unfold([...line]).join('')));
};

type Row = [Recipe['ground'], Recipe['fleet'], Grade, hardSteps: number, about: Reason, isLesson?: 'lesson'];

const inPlace = (place: Place, rows: Row[]): Recipe[] =>
  rows.map(([ground, fleet, grade, hardSteps, about, lesson]) => ({
    place,
    ground,
    fleet,
    grade,
    hardSteps,
    about,
    isLesson: lesson !== undefined,
  }));

const dealtAs = (seed: number, recipes: Recipe[]): Recipe[] => recipes.map((recipe) => ({ ...recipe, seed }));

export const RECIPES: Recipe[] = [
  ...inPlace('market', [
    [square(4), [0, 0, 3], 1, 0, 'full', 'lesson'],
    [oblong(5, 4), [0, 0, 5], 1, 0, 'full'],
    [oblong(4, 5), [0, 2, 1], 1, 0, 'wound'],
    [mirrored('#.. ... ...'), [0, 2, 3], 1, 0, 'full'],
    // Too short for two Kromis end to end, where three hits in a row would stop neither.
    [oblong(5, 4), [2, 0, 1], 1, 0, 'wound'],
    [square(5), [1, 1, 3], 1, 0, 'wound'],
    [drawn('...... ...... ..##.. ..##.. ...... ......'), [0, 1, 8], 1, 0, 'full'],
    [oblong(5, 7), [1, 3, 2], 1, 0, 'wound'],
    [drawn('...### ...### ...... ...... ...... ###... ###...'), [2, 1, 3], 1, 0, 'full'],
    [square(7), [2, 3, 5], 1, 0, 'wound'],
  ]),
  ...inPlace('fountain', [
    [square(4), [0, 0, 4], 2, 1, 'overflow', 'lesson'],
    [mirrored('... ... ..#'), [0, 1, 4], 2, 2, 'overflow'],
    [oblong(4, 5), [0, 1, 2], 2, 1, 'shared', 'lesson'],
    [drawn('#....# ...... ..##.. ..##.. ...... #....#'), [1, 1, 3], 2, 2, 'shared'],
    [oblong(4, 8), [0, 2, 5], 2, 3, 'overflow'],
    [mirrored('##.. #... .... ...#'), [2, 2, 2], 2, 2, 'wound'],
    [mirrored('.... .... ..## ..##'), [1, 2, 5], 2, 4, 'shared'],
    [oblong(8, 5), [2, 1, 5], 2, 4, 'overflow'],
    [mirrored('#... .... .... ...#'), [0, 3, 7], 2, 5, 'shared'],
    [mirrored('##... #.... ..... ...## ...##'), [2, 3, 6], 2, 6, 'overflow'],
  ]),
  ...inPlace('depot', [
    [mirrored('... ... ..#'), [2, 0, 0], 3, 1, 'cramped', 'lesson'],
    [oblong(6, 5), [3, 0, 0], 3, 2, 'cramped'],
    [oblong(5, 6), [0, 4, 0], 3, 3, 'cramped'],
    [mirrored('... .#. ... ...'), [1, 1, 2], 3, 2, 'lastRoom', 'lesson'],
    [square(6), [2, 2, 0], 3, 4, 'squeezed'],
    [oblong(9, 6), [5, 0, 0], 3, 5, 'cramped'],
    [mirrored('.... .#.. .... ...#'), [0, 6, 0], 3, 5, 'claimed'],
    [square(7), [3, 2, 1], 3, 6, 'overflow'],
    [oblong(6, 9), [2, 5, 0], 3, 7, 'squeezed'],
    [square(9), [8, 0, 0], 3, 8, 'cramped'],
  ]),
  ...inPlace('searchlights', [
    [square(5), [0, 0, 4], 1, 0, 'full', 'lesson'],
    [square(6), [1, 2, 3], 1, 0, 'wound'],
    [oblong(5, 7), [0, 2, 5], 2, 3, 'shared'],
    [mirrored('##.. ##.. .... ....'), [1, 2, 4], 2, 4, 'overflow'],
    [square(7), [3, 3, 0], 3, 5, 'cramped'],
    [oblong(9, 5), [2, 1, 6], 2, 5, 'shared'],
    [mirrored('.... .#.. .... ....'), [2, 3, 3], 3, 6, 'squeezed'],
    [square(8), [1, 3, 9], 2, 7, 'overflow'],
    [mirrored('###.. ##... #.... ..... .....'), [3, 4, 1], 3, 8, 'claimed'],
    [square(9), [3, 4, 6], 3, 10, 'shared'],
  ]),
  ...inPlace('alleys', [
    [mirrored('... ... ..#'), [0, 0, 4], 3, 1, 'accounted', 'lesson'],
    [drawn('...... ...... ..##.. ..##.. ...... ......'), [0, 1, 5], 3, 4, 'remainder'],
    [drawn('....... ....... ....... ...#### ...#### ....... .......'), [1, 2, 4], 3, 6, 'accounted'],
    [mirrored('##.. ##.. ##.. .... ....'), [2, 3, 3], 3, 7, 'claimed'],
    [drawn('........ ........ ........ ###...## ###...## ........ ........ ........'), [1, 4, 6], 3, 8, 'overflow'],
    [mirrored('..... ..... ..##. ..... .....'), [4, 5, 0], 3, 9, 'cramped'],
    [mirrored('..... ..... ..... ...## ...##'), [2, 3, 9], 3, 10, 'accounted'],
    [mirrored('###.. ###.. ###.. ..... .....'), [2, 3, 4], 3, 9, 'squeezed'],
    [mirrored('.... .... .... ..## .... ....'), [3, 4, 6], 3, 12, 'shared'],
    [mirrored('...... ...... ..##.. ..##.. ...... ......'), [4, 5, 7], 3, 14, 'remainder'],
  ]),
  ...inPlace('belfry', [
    [square(6), [0, 1, 4], 1, 0, 'full', 'lesson'],
    [oblong(6, 7), [1, 1, 3], 2, 4, 'overflow'],
  ]),
  ...dealtAs(54, inPlace('market', [[square(9), [0, 4, 16], 3, 17, 'overflow']])),
  ...dealtAs(
    56,
    inPlace('fountain', [[mirrored('###... #..... #..... ...... ....## ....##'), [4, 6, 6], 3, 21, 'squeezed']]),
  ),
  ...dealtAs(53, inPlace('belfry', [[mirrored('#.... ..... ..... ..... ....#'), [3, 4, 2], 3, 15, 'claimed']])),
  ...dealtAs(
    58,
    inPlace('alleys', [[mirrored('...... ...... ...... ...#.. ...... ......'), [5, 8, 8], 3, 25, 'overflow']]),
  ),
  ...inPlace('searchlights', [[square(10), [4, 6, 6], 3, 22, 'shared']]),
  ...dealtAs(55, inPlace('depot', [[oblong(11, 10), [7, 7, 0], 3, 20, 'cramped']])),
  ...inPlace('belfry', [[square(10), [4, 6, 4], 3, 28, 'shared']]),
  ...inPlace('plaza', [[square(11), [6, 9, 8], 3, 30, 'overflow']]),
];

/** Whether its lesson is still to come. Both ways of counting the hits to go have one lesson. */
export function isUntaught(reason: Reason, recipe: Recipe): boolean {
  const idea = reason === 'remainder' ? 'accounted' : reason;
  return RECIPES.findIndex(({ about, isLesson }) => isLesson && about === idea) > RECIPES.indexOf(recipe);
}
