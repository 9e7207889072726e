import { plural, t } from '@lingui/core/macro';
import type { Cell, Ms } from '@oscurilandia/core';
import {
  type ChaseView,
  LIMOUSINE_POINTS,
  limousineAt,
  MOST_LIMOUSINE_HITS,
  type PartyTypes,
} from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo } from 'preact/hooks';
import type { Painter } from '../../../../board/layer.tsx';
import { playSound } from '../../../../sound/sounds.ts';
import { useTension } from '../../../../sound/tension.ts';
import type { Table } from '../../../../table/game-ui.ts';
import { announce } from '../../../../ui/messages.tsx';
import { usePolled } from '../../../../ui/use-polled.ts';
import { EggLayout } from '../../egg-layout.tsx';
import { PlazaBoard } from '../../plaza-board.tsx';
import { Reload } from '../../status.tsx';
import { useThrowing } from '../../use-throwing.ts';
import { useVolleys } from '../../use-volleys.ts';
import { drawChase } from './road.ts';

/** How long it takes someone to press a key on a cue. */
const REACTION_MS: Ms = 300;

/** Party's finale. The keyboard's cursor is put on each road in turn, so that all it takes is Enter at the right time. */
export function ChaseScreen({ table }: { table: Table<PartyTypes<ChaseView>> }): VNode {
  const { view, me } = table;
  const { limousine: passes, limousineHits } = view;
  const size = view.board.length;
  const volleys = useVolleys(table);
  const { hand, throwAt } = useThrowing(table, volleys(0), view.readyAt);
  const isOpen = view.endedAt === null;
  const pass = passes[usePolled(() => (isOpen ? passes.findIndex(({ to }) => table.now() < to) : -1))];
  const ambush = pass && { row: pass.row, column: size >> 1 };
  const isCued = usePolled(() => {
    const place = limousineAt(passes, size, table.now() + view.options.flightMs + REACTION_MS);
    return isOpen && place !== undefined && Math.abs(place.middle - size / 2) < 1;
  });
  useTension(2);
  useEffect(() => {
    if (!pass) return;
    playSound('horn');
    announce(
      pass.heading === 1
        ? t`Limousine on row ${{ row: pass.row + 1 }}, driving right.`
        : t`Limousine on row ${{ row: pass.row + 1 }}, driving left.`,
    );
  }, [pass?.from]);
  useEffect(() => {
    if (!isCued || !me) return;
    playSound('tick');
    announce(t`Now!`);
  }, [isCued]);

  const paint = useCallback<Painter>(
    (ctx) => {
      if (isOpen) drawChase(ctx, passes, size, table.now());
      return isOpen && table.state.clockRunning;
    },
    [passes[0]?.from, isOpen, table.state.clockRunning],
  );
  // With no clues, no cell is dark and none is a waste.
  const plaza = useMemo(() => ({ ...view, clues: undefined }), [view]);
  const hint = t`Egg the limousine: ${plural({ points: LIMOUSINE_POINTS }, { one: '# point', other: '# points' })} a hit. Aim ahead of it!`;
  return (
    <EggLayout
      table={table}
      title={t`The limousine`}
      hint={hint}
      hand={<Reload table={table} hand={hand} />}
      side={
        <h3 class="pocket">
          {me
            ? t`${{ hits: limousineHits }} of ${plural({ most: MOST_LIMOUSINE_HITS }, { one: '# hit', other: '# hits' })}`
            : hint}
        </h3>
      }
    >
      {() => (
        <PlazaBoard
          table={table}
          plaza={plaza}
          volley={volleys(0)}
          paint={paint}
          describe={({ row }: Cell) => (row === pass?.row ? t`the limousine’s row` : undefined)}
          follow={ambush}
          onChoose={isOpen ? throwAt : undefined}
        />
      )}
    </EggLayout>
  );
}
