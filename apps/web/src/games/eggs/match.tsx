import type { ModeTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import type { Table } from '../../table/game-ui.ts';
import { Coach } from './coach.tsx';
import { cardOf } from './modes/all.ts';

export function EggsMatch({ table }: { table: Table<ModeTypes> }): VNode {
  const { Screen, texts } = cardOf(table.view.options);
  const { name, sentence } = texts();
  return (
    <>
      <Screen table={table} name={name} sentence={sentence} />
      <Coach table={table} sentence={sentence} />
    </>
  );
}

export function EggsSummary({ table }: { table: Table<ModeTypes> }): VNode | null {
  const { Summary } = cardOf(table.view.options);
  return Summary ? <Summary table={table} /> : null;
}
