import { t } from '@lingui/core/macro';
import type { Ms, PlayerId } from '@oscurilandia/core';
import { type KarelTypes, rocksLeft, type World, worldsThrough } from '@oscurilandia/core/games/karel';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Table } from '../../../table/game-ui.ts';
import { useEvents } from '../../../table/use-events.ts';
import { Boards } from './boards.tsx';

const DEED_MS: Ms = 220;
/** A board that is further behind than this many deeds takes several at a time. */
const BACKLOG = 12;

/** True while a board is still playing a run that the server has already counted. */
export const isShowingRuns = signal(false);

/** For each board that is behind: the world on show, and then those to come. */
type Reels = ReadonlyMap<PlayerId, World[]>;

export function LiveBoards({ table }: { table: Table<KarelTypes> }): VNode {
  const { racers, start } = table.view;
  const reels = useReels(table);
  const boards = racers.map(({ player, wonAt, world: latest }) => {
    const world = reels.get(player)?.[0] ?? latest ?? start;
    const isWinShown = world.status === 'won' || !reels.has(player);
    return {
      player,
      person: table.player(player),
      world,
      rocksLeft: rocksLeft(world),
      wonAt: isWinShown ? wonAt : null,
    };
  });
  return <Boards label={t`Live boards`} start={start} boards={boards} />;
}

function useReels(table: Table<KarelTypes>): Reels {
  const [reels, setReels] = useState<Reels>(new Map());
  const before = useRef(table.view);
  before.current = table.view;
  useEvents(table, (events, { view }) => {
    const { racers, start } = before.current;
    before.current = view;
    setReels((earlier) => {
      const next = new Map(earlier);
      for (const event of events) {
        if (event.type !== 'moved') continue;
        const reel = next.get(event.player) ?? [racers.find(({ player }) => player === event.player)?.world ?? start];
        if (event.deeds === undefined) next.delete(event.player);
        else next.set(event.player, [...reel, ...worldsThrough(event.deeds, reel.at(-1) ?? start, start)]);
      }
      return next;
    });
  });
  const isBehind = reels.size > 0;
  useLayoutEffect(() => {
    if (!isBehind) return undefined;
    isShowingRuns.value = true;
    const timer = setInterval(() => setReels(advanced), DEED_MS);
    return () => {
      clearInterval(timer);
      isShowingRuns.value = false;
    };
  }, [isBehind]);
  return reels;
}

function advanced(reels: Reels): Reels {
  const rest = [...reels].map(([player, reel]) => [player, reel.slice(Math.ceil(reel.length / BACKLOG))] as const);
  return new Map(rest.filter(([, reel]) => reel.length > 1));
}
