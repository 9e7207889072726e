import { plural, t } from '@lingui/core/macro';
import { type Cell, sameCell } from '@oscurilandia/core';
import type { HideTypes } from '@oscurilandia/core/games/eggs';
import { useRef, useState } from 'preact/hooks';
import { returnToBoard } from '../../../../board/focus.ts';
import { playSound } from '../../../../sound/sounds.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { announce, toast } from '../../../../ui/messages.tsx';
import type { PlazaContents } from '../../plaza-contents.ts';
import { useLastMoment } from './use-last-moment.ts';

/** A pick that took longer than a volley to send would land in the next one. */
const PICKS_FRESH_MS = 3000;
const NONE: Cell[] = [];

interface Picks {
  picks: Cell[];
  toggle(cell: Cell, contents: PlazaContents): void;
  send(): void;
}

/** The cells picked for this volley. The last pick sends them, and one more takes the place of the oldest. */
export function usePicks(table: Table<HideTypes>): Picks {
  const { view, state } = table;
  const volley = `${state.deal} ${view.volley} ${view.stage}`;
  const [, render] = useState({});
  // Two taps can come before a render.
  const draft = useRef({ volley: '', cells: NONE });
  const current = (): Cell[] => (draft.current.volley === volley ? draft.current.cells : view.picks);
  const send = (): void => void table.play({ type: 'aim', cells: current() }, PICKS_FRESH_MS);
  const isReady = view.ready.includes(state.you ?? '');
  useLastMoment(table, view.stage === 'aiming' && !isReady && current().length > 0 ? current() : undefined, send);

  return {
    picks: current(),
    toggle(cell, contents) {
      const waste = contents.whyNotAt(cell);
      if (waste) return toast(waste);
      const others = current().filter((other) => !sameCell(other, cell));
      const allowed = view.picksAllowed;
      const cells = others.length < current().length ? others : [...others, cell].slice(-allowed);
      draft.current = { volley, cells };
      render({});
      playSound('step');
      announce(t`Ready (${{ picked: cells.length }}/${allowed})`);
      if (cells.length === allowed || isReady) send();
    },
    send() {
      if (current().length === 0)
        toast(t`Pick ${plural({ allowed: view.picksAllowed }, { one: '# cell', other: '# cells' })}`);
      else send();
      returnToBoard();
    },
  };
}
