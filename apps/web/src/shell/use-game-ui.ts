import { useEffect, useState } from 'preact/hooks';
import { listingOf } from '../games/catalog.ts';
import type { GameUi } from '../table/game-ui.ts';

/** For wording a past result, which can also be shown without it. */
export function useGameUi(game: string): GameUi | undefined {
  const [ui, setUi] = useState<GameUi>();
  useEffect(
    () =>
      void listingOf(game)
        ?.load()
        .then(setUi, () => {}),
    [game],
  );
  return ui;
}
