import { CLASSIC, type Rules, square, within } from './rules.ts';

const [STREET, BLOCKS] = ['...............', '...###...###...'];

/** Where Clues and Party are played. The benchmark of the modes holds each to the targets of Clues. */
export const PLACES = {
  plaza: CLASSIC,
  fountain: {
    ...CLASSIC,
    ground: [
      '####.......####',
      '##...........##',
      '#.............#',
      '#.............#',
      '...............',
      '......###......',
      '.....#####.....',
      '.....#####.....',
      '.....#####.....',
      '......###......',
      '...............',
      '#.............#',
      '#.............#',
      '##...........##',
      '####.......####',
    ],
    fleet: { K: 3, C: 4, T: 7 },
  },
  alleys: { ...CLASSIC, ground: [STREET, BLOCKS, STREET, BLOCKS, STREET].flatMap((line) => [line, line, line]) },
  market: { ...CLASSIC, ground: square(12), fleet: { K: 1, C: 6, T: 14 } },
  depot: { ...CLASSIC, fleet: { K: 10, C: 0, T: 0 } },
  searchlights: { ...CLASSIC, counts: within(3).filter(([rows, columns]) => rows === 0 || columns === 0) },
  belfry: { ...CLASSIC, counts: within(2) },
} satisfies Record<string, Rules>;

export type Place = keyof typeof PLACES;
export const PLACE_NAMES = Object.keys(PLACES) as Place[];
