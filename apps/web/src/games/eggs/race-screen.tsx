import type { ModeTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { EggLayout } from './egg-layout.tsx';
import type { ScreenProps } from './mode-card.ts';
import { PlazaBoard } from './plaza-board.tsx';
import { Reload } from './status.tsx';
import { useThrowing } from './use-throwing.ts';
import { useVolleys } from './use-volleys.ts';

/** Classic and Clues: the board draws whatever clues its view has. */
export function RaceScreen({ table, sentence }: ScreenProps<ModeTypes>): VNode {
  const volleys = useVolleys(table);
  const { hand, throwAt } = useThrowing(table, volleys(0));
  return (
    <EggLayout
      table={table}
      hint={table.view.round === 1 ? sentence : undefined}
      hand={<Reload table={table} hand={hand} />}
    >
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
