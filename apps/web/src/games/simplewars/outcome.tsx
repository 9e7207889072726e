import { BOARD, type Result, type SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Table } from '../../table/game-ui.ts';
import { announce } from '../../ui/messages.tsx';
import { reasonOf, verdictOf } from './narration.ts';

export function Banner({ table, result }: { table: Table<SimplewarsTypes>; result: Result }): VNode {
  const verdict = verdictOf(result, table);
  useEffect(() => announce(`${verdict} ${reasonOf(result, table)}`), []);
  const endedInTopHalf = (table.view.lastMove?.to.row ?? 0) < BOARD.rows / 2;
  return (
    <p class="simplewars-banner shout keeps-time" data-low={endedInTopHalf || undefined}>
      {verdict}
    </p>
  );
}
