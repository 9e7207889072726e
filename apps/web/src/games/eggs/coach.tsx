import { t } from '@lingui/core/macro';
import { type ModeTypes, readPlaza } from '@oscurilandia/core/games/eggs';
import { useContext, useEffect, useRef } from 'preact/hooks';
import { remembered } from '../../browser/remembered.ts';
import type { Table } from '../../table/game-ui.ts';
import { useEvents } from '../../table/use-events.ts';
import { toast } from '../../ui/messages.tsx';
import { ModeWords } from './mode-card.ts';

/** The modes whose lesson this browser has taken or skipped, or which it has played. */
export const learned = remembered<string[]>('egg-lessons', [], 'browser', ['']);

export function learn(mode: string): void {
  if (!learned.value.includes(mode)) learned.value = [...learned.value, mode];
}

/** For someone who is dealt in without the lesson: says what their own first clues mean, and stops nothing. */
export function Coach({ table }: { table: Table<ModeTypes> }): null {
  const { sentence } = useContext(ModeWords);
  const { view, me } = table;
  const { mode } = view.options;
  const isNew = me !== undefined && !learned.value.includes(mode);
  const told = useRef(new Set<boolean>());

  useEffect(() => {
    if (isNew && table.now() >= view.opensAt) toast(sentence);
  }, []);
  useEffect(() => {
    if (isNew && view.report && view.tallies[me.id]?.thrown) learn(mode);
  }, [view.report]);
  useEvents(table, (events, after) => {
    const own = events.filter((event) => Array.isArray(event)).find(([player]) => player === me?.id);
    if (!isNew || !own) return;
    const clue = readPlaza(after.view).clues.find(({ at }) => at === own[1] * view.board.length + own[2]);
    if (!clue || told.current.has(clue.hidden === 0)) return;
    told.current.add(clue.hidden === 0);
    toast(
      clue.hidden === 0
        ? t`Nothing touches that egg, so the cells around it go dark.`
        : t`${{ hidden: clue.hidden }}: that many of the cells around your egg hide a vehicle.`,
    );
  });
  return null;
}
