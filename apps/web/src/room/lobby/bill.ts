import type { Bill, GameListing, GameUi } from '../../table/game-ui.ts';

/** A game without modes is billed by its cover. */
export function billOf({ cover, texts }: GameListing, ui: GameUi | undefined, options: unknown): Bill {
  const { name, blurb } = texts();
  return ui?.bill?.(options) ?? { name, picture: cover, sentence: blurb };
}
