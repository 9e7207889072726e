import { cellAtIndex, indexOfCell } from '@oscurilandia/core';
import { CLASSIC, eggs as game, gridOf } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { eggsUi } from '../games/eggs/ui.ts';
import { useMusic } from '../sound/music.ts';
import { explain } from '../table/explain.ts';
import { LocalMatch } from '../table/local-match.ts';
import { me } from './people.ts';

const GRID = gridOf(CLASSIC.ground);

interface PlayingProps {
  seed: string;
  eggs: number[];
  /** With every egg so far, as each one lands. */
  onEggs(eggs: number[]): void;
}

/** A seeded plaza is no secret, so it runs in the page. */
export function Playing({ seed, eggs, onEggs }: PlayingProps): VNode {
  const thrown = useRef(eggs);
  const deals = useRef(0);
  const report = useRef(onEggs);
  report.current = onEggs;
  // Another tab has thrown.
  if (eggs.join() !== thrown.current.join()) {
    thrown.current = eggs;
    deals.current++;
  }
  const match = useMemo(
    () =>
      new LocalMatch({
        game,
        options: { mode: 'puzzle', seed },
        me: { id: 'p1', ...me() },
        moves: eggs.map((egg) => ({ type: 'throw' as const, ...cellAtIndex(GRID, egg) })),
        onMove(move) {
          if (move.type !== 'throw') return;
          thrown.current = [...thrown.current, indexOfCell(GRID, move)];
          report.current(thrown.current);
        },
        onRefusal: (refused) => explain(refused, eggsUi),
      }),
    [deals.current],
  );
  useEffect(() => () => match.close(), [match]);
  const table = match.table.value;
  useMusic(table.state.phase === 'playing' ? 'lobby' : undefined);
  return (
    <main>
      <eggsUi.Match key={deals.current} table={table} />
    </main>
  );
}
