import { t } from '@lingui/core/macro';
import { type Cell, Random } from '@oscurilandia/core';
import {
  CLEAN_CELL_POINTS,
  covers,
  gridOf,
  type HideTypes,
  isLegalParking,
  type Parking,
  randomParking,
  SHAPES,
} from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../../art/motion.ts';
import { palette } from '../../../../art/palette.ts';
import { box, placed } from '../../../../art/pen.ts';
import { cursorAfter } from '../../../../board/keys.ts';
import type { Painter } from '../../../../board/layer.tsx';
import { remembered } from '../../../../browser/remembered.ts';
import { hidesCode } from '../../../../browser/route.ts';
import { playSound } from '../../../../sound/sounds.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { Button } from '../../../../ui/button.tsx';
import { drawVehicle } from '../../art/vehicles.ts';
import { EggLayout } from '../../egg-layout.tsx';
import { PlazaBoard } from '../../plaza-board.tsx';
import { useVolleys } from '../../use-volleys.ts';
import { useLastMoment } from './use-last-moment.ts';

/** So that a reload keeps a placing that has not been sent yet. */
const draft = remembered<{ round: string; vehicles: Parking[] }>('parking', { round: '', vehicles: [] }, 'tab');

/** A press on a vehicle takes hold of it, and a press anywhere else brings the one that is held. */
export function ParkingScreen({ table }: { table: Table<HideTypes> }): VNode {
  const { view, state } = table;
  const { parked, ready } = view;
  const grid = gridOf(view.board);
  const shuffled = (): Parking[] => randomParking(grid, new Random(Math.random()));
  const volleys = useVolleys(table);
  const round = `${location.pathname} ${state.deal} ${view.endsAt}`;
  if (draft.peek().round !== round) draft.value = { round, vehicles: parked.length > 0 ? parked : shuffled() };
  const { vehicles } = draft.value;
  const setVehicles = (next: Parking[]): void => {
    draft.value = { round, vehicles: next };
  };
  const [held, setHeld] = useState(0);
  // A tab that hides the room's code is on a stream or a projector.
  const [isCovered, setCovered] = useState(hidesCode.peek());
  /** The vehicle under the pointer, and where on it. */
  const grip = useRef<Cell & { index: number }>(undefined);
  const isSent = JSON.stringify(parked) === JSON.stringify(vehicles);
  const send = (): void => void (isSent || table.play({ type: 'park', vehicles }));
  useLastMoment(table, isSent ? undefined : vehicles, send);

  const move = (index: number, { row, column }: Cell): void => {
    const next = vehicles.map((vehicle, at) => {
      const { kind } = vehicle;
      const last = { row: grid.rows - SHAPES[kind].rows, column: grid.columns - SHAPES[kind].columns };
      return at === index ? { kind, row: clamp(row, 0, last.row), column: clamp(column, 0, last.column) } : vehicle;
    });
    if (isLegalParking(grid, next)) setVehicles(next);
  };
  const drag = (cell: Cell): void => {
    if (!grip.current) {
      const under = vehicles.findIndex((it) => covers(it, cell));
      const vehicle = vehicles[under];
      const middle = { index: held, row: SHAPES[vehicles[held]?.kind ?? 'C'].rows >> 1, column: 0 };
      grip.current = vehicle
        ? { index: under, row: cell.row - vehicle.row, column: cell.column - vehicle.column }
        : middle;
      setHeld(grip.current.index);
      playSound('step');
    }
    move(grip.current.index, { row: cell.row - grip.current.row, column: cell.column - grip.current.column });
  };
  const letGo = (): void => {
    grip.current = undefined;
  };
  const steer = (event: KeyboardEvent): void => {
    const vehicle = vehicles[held];
    if (!vehicle || isCovered || !(event.target instanceof HTMLTableElement)) return;
    const to = cursorAfter(event, vehicle, grid);
    if (to) move(held, to);
    else if (event.key === ' ') setHeld((held + 1) % vehicles.length);
    else if (event.key === 'Enter') send();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const paint = useCallback<Painter>(
    (ctx) => {
      for (const [index, { kind, row, column }] of isCovered ? [] : vehicles.entries()) {
        const { rows, columns } = SHAPES[kind];
        if (index === held) box(ctx, column - 0.15, row - 0.15, columns + 0.3, rows + 0.3, 0.3, palette.yolk, 0.06);
        placed(ctx, { x: column, y: row }, () => drawVehicle(ctx, kind, { disabled: false }));
      }
    },
    [vehicles, held, isCovered],
  );
  const describe = (cell: Cell): string | undefined => {
    const vehicle = vehicles.find((it) => covers(it, cell));
    return vehicle && !isCovered ? t`your ${{ vehicle: SHAPES[vehicle.kind].name }}` : undefined;
  };
  return (
    <EggLayout
      hint={null}
      table={table}
      title={t`Park!`}
      hand={
        isSent && ready.includes(state.you ?? '') ? (
          <p class="egg-wait">{t`${{ ready: ready.length }} of ${{ all: view.plaza.length }} ready`}</p>
        ) : (
          <Button tone="primary" size="small" icon="check" onClick={send}>
            {t({ message: 'Ready', context: 'I have parked' })}
          </Button>
        )
      }
      side={
        <>
          <Button size="small" icon="dice" onClick={() => setVehicles(shuffled())}>
            {t`Shuffle`}
          </Button>
          <p class="quiet parking-hint">{t`Drag or tap to park. Each clean cell pays ${{ points: CLEAN_CELL_POINTS }}.`}</p>
        </>
      }
    >
      {(plaza) => (
        <div class="parking" onPointerDownCapture={letGo} onClickCapture={letGo} onKeyDownCapture={steer}>
          <PlazaBoard
            table={table}
            plaza={plaza}
            volley={volleys(0)}
            label={t`Your parking. Arrow keys move a vehicle, Space takes the other, and Enter says you are ready.`}
            paint={paint}
            describe={describe}
            follow={isCovered ? undefined : vehicles[held]}
            onSweep={isCovered ? undefined : drag}
          >
            {isCovered && (
              <Button icon="eye" onClick={() => setCovered(false)}>
                {t`Show my vehicles`}
              </Button>
            )}
          </PlazaBoard>
        </div>
      )}
    </EggLayout>
  );
}
