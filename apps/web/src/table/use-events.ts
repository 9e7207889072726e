import type { GameTypes } from '@oscurilandia/core';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Table } from './game-ui.ts';

/** For animation, sound and announcements. A hidden tab skips them, so that it does not replay them all on return. */
export function useEvents<T extends GameTypes>(
  table: Table<T>,
  onEvents: (events: T['event'][], after: Table<T>) => void,
): void {
  const latest = useRef(onEvents);
  latest.current = onEvents;
  useLayoutEffect(() => table.listen((events, after) => document.hidden || latest.current(events, after)), []);
}
