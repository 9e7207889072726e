import { t } from '@lingui/core/macro';
import type { Kind, Place } from '@oscurilandia/core/games/eggs';
import { CHAPTER_LENGTH } from '../shell/march-progress.ts';

export interface Chapter {
  place: Place;
  story(): string;
}

export const CHAPTERS: Chapter[] = [
  {
    place: 'market',
    story: () =>
      t`The Cámara Secreta has dodged another vote. You buy every egg in the market and set off, but the PKS has hidden its vehicles all along the way.`,
  },
  {
    place: 'fountain',
    story: () => t`At the fountain two neighbours join you. Each saw half of something, so you hear them together.`,
  },
  {
    place: 'depot',
    story: () => t`The short cut is through the PKS’s own depot. Kromis are long, and cannot park just anywhere.`,
  },
  {
    place: 'searchlights',
    story: () => t`Night falls, and the PKS switches on its searchlights. The students turn them round.`,
  },
  {
    place: 'alleys',
    story: () =>
      t`In the old alleys a grandmother has counted every vehicle from her balcony. Not one is missing from her list.`,
  },
  {
    place: 'belfry',
    story: () => t`From the belfry you can see the Cámara at last. All that the PKS has left stands in between.`,
  },
];

/** From 0. */
export function chapterOf(id: number): number {
  return Math.floor((id - 1) / CHAPTER_LENGTH);
}

export function ending(): string {
  return t`The doors of the Cámara Secreta open. Dripping with yolk, the representatives sit down and vote.`;
}

interface Note {
  words(): string;
  /** The vehicle that it introduces. */
  kind?: Kind;
}

/** By a plaza's id: what is new there. */
export const NOTES: Partial<Record<number, Note>> = {
  2: {
    kind: 'T',
    words: () => t`A Trupalla fills one cell. A number counts the hits still hidden around it, corners too.`,
  },
  3: { kind: 'C', words: () => t`A Caguano is a confetti truck, two cells wide. Hit one half, then find the other.` },
  4: { words: () => t`Cells go dark when nothing can be there. You never have to guess.` },
  5: { kind: 'K', words: () => t`A Kromi is a troop carrier, three cells tall. It takes three hits.` },
  6: { words: () => t`Not sure what a number counts? Tap it.` },
  11: { words: () => t`When no number is enough alone, read two that share cells.` },
  13: { words: () => t`Two numbers can also show that a cell is clear.` },
  14: { words: () => t`Sure that a cell is clear? Mark it: hold it down, right-click it, or press M.` },
  15: { words: () => t`A mark is only a note. It costs nothing, and a tap takes it off.` },
  21: { words: () => t`A cell where nothing fits is clear. Mark it, and read the numbers again.` },
  24: { words: () => t`When room runs short, ask where the rest can still park.` },
  31: { words: () => t`Here a number sees three cells up, down, left and right, and no corners.` },
  32: { words: () => t`A searchlight shines over whatever is in its way. Tap a number to see its beam.` },
  41: { words: () => t`The hits to go are a clue too. They are counted beside your eggs.` },
  51: { words: () => t`From the belfry a number hears two cells away, all round.` },
  60: { words: () => t`The steps of the Cámara Secreta. Everything that you have learnt is here.` },
};
