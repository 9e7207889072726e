import type { ModeTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { Table } from '../../table/game-ui.ts';
import { Coach } from './coach.tsx';
import { ModeWords } from './mode-card.ts';
import { cardOf } from './modes/all.ts';

export function EggsMatch({ table }: { table: Table<ModeTypes> }): VNode {
  const { Screen, texts } = cardOf(table.view.options);
  return (
    <ModeWords.Provider value={texts()}>
      <Screen table={table} />
      <Coach table={table} />
    </ModeWords.Provider>
  );
}

export function EggsSummary({ table }: { table: Table<ModeTypes> }): VNode | null {
  const { Summary } = cardOf(table.view.options);
  return Summary ? <Summary table={table} /> : null;
}
