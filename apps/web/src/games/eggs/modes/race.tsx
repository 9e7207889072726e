import type { EggsTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { Table } from '../../../table/game-ui.ts';
import { EggLayout } from '../egg-layout.tsx';
import { PlazaBoard } from '../plaza-board.tsx';
import { Reload } from '../status.tsx';
import { useThrowing } from '../use-throwing.ts';
import { useVolleys } from '../use-volleys.ts';

/** Classic and Clues: the board draws whatever clues its view has. */
export function RaceScreen({ table }: { table: Table<EggsTypes> }): VNode {
  const volleys = useVolleys(table);
  const { hand, throwAt } = useThrowing(table, volleys(0));
  return (
    <EggLayout table={table} hand={<Reload table={table} hand={hand} />}>
      {(plaza, place) => (
        <PlazaBoard
          table={table}
          plaza={plaza}
          volley={volleys(place)}
          onChoose={plaza.endedAt === null ? throwAt : undefined}
        />
      )}
    </EggLayout>
  );
}
