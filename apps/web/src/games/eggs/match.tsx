import type { EggsTypes, ModeName } from '@oscurilandia/core/games/eggs';
import type { ComponentType, VNode } from 'preact';
import type { Table } from '../../table/game-ui.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Coach } from './coach.tsx';
import { RaceScreen } from './modes/race.tsx';

/** A lazy one is fetched as soon as its mode is picked in the lobby. */
export const SCREENS: Record<ModeName, ComponentType<{ table: Table<EggsTypes> }> & { load?(): void }> = {
  classic: RaceScreen,
  clues: RaceScreen,
  puzzle: lazy(async () => (await import('./modes/puzzle.tsx')).PuzzleScreen),
  party: lazy(async () => (await import('./modes/party.tsx')).PartyScreen),
  hide: lazy(async () => (await import('./modes/hide.tsx')).HideScreen),
};

export function EggsMatch({ table }: { table: Table<EggsTypes> }): VNode {
  const Screen = SCREENS[table.view.options.mode];
  return (
    <>
      <Screen table={table} />
      <Coach table={table} />
    </>
  );
}
