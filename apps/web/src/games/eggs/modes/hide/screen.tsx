import { plural, t } from '@lingui/core/macro';
import { type Cell, type PlayerId, sameCell } from '@oscurilandia/core';
import { covers, type HideTypes, type HideView, SHAPES } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { prefersStillness } from '../../../../art/motion.ts';
import { placed } from '../../../../art/pen.ts';
import { colourOf } from '../../../../art/teams.ts';
import type { Painter } from '../../../../board/layer.tsx';
import { remembered } from '../../../../browser/remembered.ts';
import { isolated } from '../../../../language/language.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { Button } from '../../../../ui/button.tsx';
import { Switch } from '../../../../ui/choice.tsx';
import { drawTarget } from '../../art/clues.ts';
import { drawVehicle } from '../../art/vehicles.ts';
import { EggLayout } from '../../egg-layout.tsx';
import { PlazaBoard } from '../../plaza-board.tsx';
import type { PlazaContents } from '../../plaza-contents.ts';
import { useVolleys } from '../../use-volleys.ts';
import type { Volley } from '../../volley.ts';
import { drawOwners, ownersAt } from './owners.ts';
import { ParkingScreen } from './parking.tsx';
import { drawTraffic } from './traffic.ts';
import { usePicks } from './use-picks.ts';
import { useVolleyShow, wordFinds } from './use-volley-show.ts';
import './hide.css';

/** Off until it is asked for, since anyone may be looking at this screen. */
const showsOwn = remembered('shows-parking', false, 'tab');

export function HideScreen({ table }: { table: Table<HideTypes> }): VNode {
  const isParking = table.view.stage === 'parking' && table.me !== undefined;
  return isParking ? <ParkingScreen key={table.state.deal} table={table} /> : <SeekingScreen table={table} />;
}

function SeekingScreen({ table: live }: { table: Table<HideTypes> }): VNode {
  const volleys = useVolleys(live);
  const table = { ...live, view: useVolleyShow(live, volleys) };
  const { view, me } = table;
  const { stage, volley, volleys: volleyCount, picksAllowed, ready } = view;
  const { picks, toggle, send } = usePicks(live);
  const isAiming = stage === 'aiming' && me !== undefined;
  const readiness = <p class="egg-wait">{t`${{ ready: ready.length }} of ${{ all: view.plaza.length }} ready`}</p>;
  const action = ready.includes(me?.id ?? '') ? (
    readiness
  ) : (
    <Button tone="primary" size="small" onClick={send}>
      {picks.length === 0
        ? t`Pick ${plural({ allowed: picksAllowed }, { one: '# cell', other: '# cells' })}`
        : t`Ready (${{ picked: picks.length }}/${{ allowed: picksAllowed }})`}
    </Button>
  );
  const setShowsOwn = (isOn: boolean): void => {
    showsOwn.value = isOn;
  };
  return (
    <EggLayout
      hint={null}
      hidesClock={stage === 'landing'}
      table={table}
      title={
        stage === 'parking'
          ? t`Everyone is parking`
          : stage === 'over'
            ? undefined
            : t`Volley ${volley} of ${{ volleys: volleyCount }}`
      }
      hand={isAiming && action}
      side={
        <>
          {me ? (
            <Switch label={t`Show my vehicles`} isOn={showsOwn.value} onChange={setShowsOwn} />
          ) : (
            (stage === 'parking' || stage === 'aiming') && readiness
          )}
          <ul class="finds">
            {wordFinds(view, table).map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </>
      }
    >
      {(plaza, heat) => (
        <SeekingBoard
          table={table}
          plaza={plaza}
          volley={volleys(heat)}
          picks={picks}
          onPick={isAiming ? toggle : undefined}
        />
      )}
    </EggLayout>
  );
}

interface SeekingBoardProps {
  table: Table<HideTypes>;
  plaza: HideView;
  volley: Volley;
  picks: Cell[];
  onPick: ((cell: Cell, contents: PlazaContents) => void) | undefined;
}

function SeekingBoard({ table, plaza, volley, picks, onPick }: SeekingBoardProps): VNode {
  const own = showsOwn.value && plaza.endedAt === null ? plaza.parked : undefined;
  const paint = useCallback<Painter>(
    (ctx) => {
      for (const { kind, row, column } of own ?? []) {
        placed(ctx, { x: column, y: row, alpha: 0.55 }, () => drawVehicle(ctx, kind, { disabled: false }));
      }
      if (plaza.stage === 'parking') {
        const drivers = plaza.plaza.map((id) => ({ person: table.player(id), isReady: plaza.ready.includes(id) }));
        drawTraffic(ctx, plaza.board.length, drivers, table.now());
        return table.state.clockRunning && !prefersStillness();
      }
      drawOwners(ctx, plaza, table.player);
      for (const { row, column } of picks)
        placed(ctx, { x: column, y: row }, () => drawTarget(ctx, table.me && colourOf(table.me)));
      return false;
    },
    [plaza.finds, plaza.owners, plaza.ready, plaza.stage, table.state.clockRunning, own, picks],
  );
  const parkedBy = (id: PlayerId | null): string =>
    id === null ? t`parked by the PKS` : t`parked by ${{ owner: isolated(table.player(id).name) }}`;
  const describe = (cell: Cell): string =>
    [
      ...(picks.some((pick) => sameCell(pick, cell)) ? [t({ message: 'picked', comment: 'Said of a cell' })] : []),
      ...(own ?? [])
        .filter((vehicle) => covers(vehicle, cell))
        .map(({ kind }) => t`your ${{ vehicle: SHAPES[kind].name }}`),
      ...(plaza.board[cell.row]?.[cell.column] === '.' ? [] : ownersAt(plaza, cell).map(parkedBy)),
    ].join(', ');
  return (
    <PlazaBoard
      table={table}
      plaza={plaza}
      volley={volley}
      label={t`The plaza. Arrow keys aim, Enter picks a cell or drops it.`}
      paint={paint}
      describe={describe}
      onChoose={onPick}
    />
  );
}
