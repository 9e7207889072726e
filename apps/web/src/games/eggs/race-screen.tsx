import type { Ms } from '@oscurilandia/core';
import type { ModeTypes, PlazaView } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { Table } from '../../table/game-ui.ts';
import { EggLayout } from './egg-layout.tsx';
import { PlazaBoard } from './plaza-board.tsx';
import { Reload } from './status.tsx';
import { useThrowing } from './use-throwing.ts';
import { useVolleys } from './use-volleys.ts';

interface RaceTypes extends ModeTypes {
  plaza: PlazaView & { readyAt?: Ms };
}

/** Classic and Clues: the board draws whatever clues its view has. */
export function RaceScreen({ table }: { table: Table<RaceTypes> }): VNode {
  const volleys = useVolleys(table);
  const { hand, throwAt } = useThrowing(table, volleys(0), table.view.readyAt);
  return (
    <EggLayout table={table} hand={<Reload table={table} hand={hand} />}>
      {(plaza, heat) => (
        <PlazaBoard
          table={table}
          plaza={plaza}
          volley={volleys(heat)}
          onChoose={plaza.endedAt === null ? throwAt : undefined}
        />
      )}
    </EggLayout>
  );
}
