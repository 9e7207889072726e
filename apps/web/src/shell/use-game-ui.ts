import { useEffect, useState } from 'preact/hooks';
import { listingOf } from '../games/catalog.ts';
import type { GameUi } from '../table/game-ui.ts';

/** For what can also be shown without the game's code, such as a past result. With no game, it fetches nothing. */
export function useGameUi(game = ''): GameUi | undefined {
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
