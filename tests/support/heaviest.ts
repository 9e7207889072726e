import { catalog } from '@oscurilandia/core/catalog';
import { MODES } from '../../packages/core/src/games/eggs/modes/all.ts';

export interface WayToPlay {
  title: string;
  game: (typeof catalog)[number];
  options: object;
  /** Moves that make a match hold more than a bot's do. */
  heavyMoves: (turn: number) => object[];
}

const largestMap = (corner: string): string =>
  [corner, ...Array(29).fill('#')].map((start) => start.padEnd(30, '.')).join('\n');

/** Defines a function of its own, prints all that is kept, and is nearly as long as a program may be. */
function longProgram(turn: number): string {
  return `function f${turn}() {\n${'move()\n'.repeat(500)}}\nrepeat (100) { showInformation() turnLeft() }\n`;
}

const HEAVIEST: Record<string, Record<string, Partial<WayToPlay>>> = {
  eggs: {
    ...Object.fromEntries(
      Object.keys(MODES).map((mode) => [mode, { options: { mode, size: 30, rounds: 100, reloadMs: 0, flightMs: 0 } }]),
    ),
    // A bot's way of playing throws only where it has been pointed.
    lookouts: { options: { mode: 'lookouts', pointing: true, flightMs: 0 } },
  },
  karel: {
    race: {
      options: { map: largestMap('>.o'), liveBoards: true },
      heavyMoves: (turn) => [0, 1, 2].map((run) => ({ type: 'run', source: longProgram(3 * turn + run) })),
    },
    lesson: {
      options: { stages: Array(12).fill(largestMap('>')) },
      heavyMoves: (turn) => [{ type: 'run', source: longProgram(turn) }, ...Array(12).fill({ type: 'nextStage' })],
    },
  },
};

/** Every game and mode, set up to hold as much as it can. A game that is not named above is played on its defaults. */
export const WAYS_TO_PLAY: WayToPlay[] = catalog.flatMap((game) =>
  Object.entries(HEAVIEST[game.id] ?? { defaults: {} }).map(([mode, way]) => ({
    title: `${game.id}, ${mode}`,
    game,
    options: {},
    heavyMoves: () => [],
    ...way,
  })),
);
