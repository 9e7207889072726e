import { playerColour } from '../art/palette.ts';
import type { Protester } from '../art/protester.ts';
import { ownFigure } from '../shell/identity.ts';

/** The player, and then those who have joined: two more for each chapter behind them. */
export function marchersAfter(chapters: number): Protester[] {
  return Array.from({ length: 1 + 2 * chapters }, (_, look) => ({
    look,
    colour: playerColour(look),
    bot: false,
    throwing: 0,
    figure: (look === 0 && ownFigure.value) || undefined,
  }));
}
