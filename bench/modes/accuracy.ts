import { BotMatch, indexOfCell } from '@oscurilandia/core';
import { accuracyOf, eggs, gridOf, judgeEggs, replaySolo } from '@oscurilandia/core/games/eggs';
import { mean, type Seat } from './matches.ts';
import { guidedCasual, reader } from './people.ts';

const PLAZAS = 100;

type Figures = Record<'accuracy' | 'points', number>;

const played = new Map<Seat, Figures[]>();

/** Every seat gets the same plazas. */
function figuresOf(seat: Seat): Figures[] {
  const figures = played.get(seat) ?? Array.from({ length: PLAZAS }, (_, plaza) => play(seat, plaza + 1));
  played.set(seat, figures);
  return figures;
}

function play(seat: Seat, plaza: number): Figures {
  const seed = `benchmark ${plaza}`;
  const bots = new BotMatch(eggs, [seat], plaza, { mode: 'puzzle', seed });
  const cells: number[] = [];
  for (let step = bots.step(); step; step = bots.step()) {
    if (step.type === 'move' && step.command.type === 'throw' && step.played.ok)
      cells.push(indexOfCell(gridOf(step.view.board), step.command));
  }
  const { points, recording } = replaySolo(seed, cells);
  return { points, accuracy: accuracyOf(judgeEggs(recording)) };
}

/** A tie does not count. */
function ranksAbove(careful: Seat, casual: Seat, figure: keyof Figures): number {
  const others = figuresOf(casual);
  return 100 * mean(figuresOf(careful).map((own, plaza) => Number(own[figure] > (others[plaza]?.[figure] ?? 0))));
}

const PAIRS: [title: string, careful: Seat, casual: Seat][] = [
  ['a reader above a casual player', reader, guidedCasual],
  ['Normal above Easy', 'normal', 'easy'],
  ['Hard above Normal', 'hard', 'normal'],
];

/** The casual player is the page's, whose eggs are kept off cleared cells: the harder one to tell from a reader. */
export const accuracyRows = PAIRS.flatMap(([title, careful, casual]) => [
  {
    title: `Accuracy ranks ${title}, % of ${PLAZAS} plazas`,
    measure: () => ranksAbove(careful, casual, 'accuracy'),
    targets: { puzzle: [95, 100] as [number, number] },
  },
  { title: `Points rank ${title}, % of ${PLAZAS} plazas`, measure: () => ranksAbove(careful, casual, 'points') },
]);
