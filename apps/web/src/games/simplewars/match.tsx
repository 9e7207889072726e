import { t } from '@lingui/core/macro';
import { BOARD, columnLetter, type SimplewarsTypes } from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import type { Table } from '../../table/game-ui.ts';
import { MatchLayout } from '../../table/match-layout.tsx';
import { Controls } from './controls.tsx';
import { MoveList } from './move-list.tsx';
import { describeCell } from './narration.ts';
import { Banner } from './outcome.tsx';
import { paintGround, paintScene } from './painters.ts';
import { Status } from './status.tsx';
import { useOrders } from './use-orders.ts';
import { useWalks } from './use-walks.ts';

const LETTERED_BOARD = { ...BOARD, columnName: columnLetter };
/** In pixels: the least that a finger can be trusted to hit. */
const SURE_CELL = 24;

export function SimplewarsMatch({ table }: { table: Table<SimplewarsTypes> }): VNode {
  const { state, view, me } = table;
  const { pieces, lastMove } = view;
  const field = useRef<HTMLInputElement>(null);
  const area = useRef<HTMLDivElement>(null);
  const orders = useOrders(table);
  const walks = useWalks(table);
  const { plan, aimed } = orders;
  const isPlaying = me !== undefined && !view.result;
  const ready = isPlaying && view.turn === me.id ? me.id : undefined;
  const paint = useCallback<Painter>(
    (ctx, { time }) => paintScene(ctx, { pieces, lastMove, walks, ready, plan, aimed }, time),
    [pieces, lastMove, walks, ready, plan, aimed],
  );

  const mayMiss = (): boolean =>
    matchMedia('(pointer: coarse)').matches && (area.current?.querySelector('td')?.offsetWidth ?? 0) < SURE_CELL;
  const onKeyDown = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    if (key === 'Escape') orders.cancel();
    // The letter lands in the field, which has the focus by the time it is typed.
    else if (/^[a-z]$/i.test(key) && !ctrlKey && !metaKey && !altKey) field.current?.focus();
  };
  return (
    <MatchLayout
      table={table}
      class="simplewars"
      status={<Status table={table} plan={plan} aimed={aimed} isProposed={orders.isProposed} />}
      side={
        <>
          <MoveList table={table} />
          {isPlaying && <Controls table={table} orders={orders} field={field} />}
        </>
      }
      board={
        // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys from the grid inside it.
        <div ref={area} class="simplewars-field" onKeyDown={onKeyDown}>
          <Board
            size={LETTERED_BOARD}
            label={t`Battlefield`}
            layers={[paintGround, paint]}
            describe={(cell) => describeCell(cell, table, plan)}
            focusOn={me && state.deal}
            onChoose={(cell) => orders.choose(cell, mayMiss())}
            onAim={orders.aim}
          >
            {view.result && <Banner table={table} result={view.result} />}
          </Board>
        </div>
      }
    />
  );
}
