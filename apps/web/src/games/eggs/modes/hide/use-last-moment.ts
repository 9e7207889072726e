import type { Ms } from '@oscurilandia/core';
import type { HideTypes } from '@oscurilandia/core/games/eggs';
import { useEffect } from 'preact/hooks';
import type { Table } from '../../../../table/game-ui.ts';
import { usePolled } from '../../../../ui/use-polled.ts';

/** Enough for a slow line to carry a move to the server. */
const LAST_MOMENT_MS: Ms = 900;

/** Sends a choice that was made and not confirmed, just before the clock would lose it. `unsent` is that choice. */
export function useLastMoment({ view, now }: Table<HideTypes>, unsent: object | undefined, send: () => void): void {
  const isLate = usePolled(() => view.endsAt !== null && now() >= view.endsAt - LAST_MOMENT_MS);
  useEffect(() => {
    if (isLate && unsent) send();
  }, [isLate, unsent]);
}
