import { t } from '@lingui/core/macro';
import { type Cell, cellAtIndex, indexOfCell, sameCell } from '@oscurilandia/core';
import { canStillAct, giveTargets, pathBetween, type TacticsTypes, unitAt } from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { drawMeadow } from '../../art/meadow.ts';
import { drawRoute } from '../../art/route.ts';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import { isBigScreen } from '../../browser/big-screen.ts';
import type { Table } from '../../table/game-ui.ts';
import { MatchLayout } from '../../table/match-layout.tsx';
import { drawMark } from './art/marks.ts';
import { drawWalls } from './art/walls.ts';
import { BattleLog } from './battle-log.tsx';
import { marksOf } from './marking.ts';
import { describeCell } from './narration.ts';
import { liveryOf } from './pictures.tsx';
import { SidePanel } from './side-panel.tsx';
import { Banner, Status } from './status.tsx';
import { useCommand } from './use-command.ts';
import { useStage } from './use-stage.ts';
import './match.css';

export function TacticsMatch({ table }: { table: Table<TacticsTypes> }): VNode {
  const { view } = table;
  const { field, units, turn } = view;
  const stage = useStage(table);
  const command = useCommand(table);
  const { selected, plans, giving } = command;
  const [aimed, setAimed] = useState<Cell>();

  const ready = useMemo(
    () => new Set(units.filter((unit) => unit.owner === turn && canStillAct(view, unit)).map(({ id }) => id)),
    [view],
  );
  const marks = useMemo(() => marksOf(view, command), [view, selected, command.plan, giving]);
  const markOn = (cell: Cell): ReturnType<typeof marks.get> => marks.get(indexOfCell(field, cell));
  const glanced = aimed && giving === undefined ? plans.find(({ target }) => sameCell(target, aimed)) : undefined;
  const plan = command.plan ?? glanced;
  const goal = plan?.actor ?? (command.canOrder && aimed && markOn(aimed) === 'move' ? aimed : undefined);

  const layout = field.walls.join();
  const paintMeadow = useCallback<Painter>((ctx) => drawMeadow(ctx, field), [layout]);
  const paintMarks = useCallback<Painter>(
    (ctx) => {
      for (const [index, mark] of marks) drawMark(ctx, mark, cellAtIndex(field, index));
      if (selected && goal) drawRoute(ctx, pathBetween(field, selected, goal));
    },
    [marks, goal],
  );
  const paintWalls = useCallback<Painter>((ctx) => drawWalls(ctx, field), [layout]);
  const paintUnits = useCallback<Painter>(
    (ctx, { time }) =>
      stage.draw(ctx, time, {
        field,
        units,
        turn,
        ready,
        selected,
        plans,
        plan,
        receivers: selected && giving !== undefined ? giveTargets(view, selected, giving) : [],
        liveryOf: (id) => liveryOf(table, id),
      }),
    [view, selected, plans, plan, giving],
  );

  // A button that goes away when pressed would drop the focus, so each step of an order hands it to the field.
  const step = [view.turnNumber, command.plan?.actor.equipped, giving, command.enemyReceiver?.id].join();
  const describe = (cell: Cell): string => {
    const unit = unitAt(view, cell);
    return describeCell(table, field, cell, {
      unit,
      isReady: unit !== undefined && ready.has(unit.id),
      mark: markOn(cell),
    });
  };
  const onKeyDown = ({ key, ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent): void => {
    if (ctrlKey || metaKey || altKey || repeat || (target as Element).closest('dialog')) return;
    if (key === 'Escape') command.cancel();
    if (command.isMyTurn && key.toLowerCase() === 'n') command.selectNext();
    if (command.isMyTurn && key.toLowerCase() === 'e') command.endTurn();
  };

  const log = <BattleLog table={table} />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears shortcuts from the controls inside it.
    <div style={{ '--leaderboard-seats': view.tacticians.length }} onKeyDown={onKeyDown}>
      <MatchLayout
        table={table}
        class="tactics-match"
        status={<Status table={table} command={command} />}
        side={isBigScreen.value && !selected ? log : <SidePanel table={table} command={command} plan={plan} />}
        underStandings={!isBigScreen.value && log}
        board={
          <Board
            size={field}
            label={t`The field`}
            layers={[paintMeadow, paintMarks, paintWalls, paintUnits]}
            describe={describe}
            focusOn={command.isMyTurn ? step : undefined}
            follow={selected}
            onChoose={command.choose}
            onAim={setAimed}
          >
            <Banner table={table} />
          </Board>
        }
      />
    </div>
  );
}
