import { t } from '@lingui/core/macro';
import type { Ms } from '@oscurilandia/core';
import { cellsOfFleet, type LookoutsTypes, type YardView } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Table } from '../../../../table/game-ui.ts';
import { Drawing } from '../../../../ui/drawing.tsx';
import { Avatar, Name } from '../../../../ui/player.tsx';
import { type Box, useBox } from '../../../../ui/use-box.ts';
import { usePolled } from '../../../../ui/use-polled.ts';
import { PlazaContents } from '../../plaza-contents.ts';
import { drawLatest, drawYard } from './art.ts';
import { Countdown, clockTime } from './clock.tsx';
import './overview.css';

/** With no egg for this long, a yard is stuck. */
const STUCK_MS: Ms = 9000;
/** A miss is shown for this long. */
const MISS_MS: Ms = 1800;
/** A yard with its two lines of names, as a multiple of its width. */
const HEIGHT = 1.32;
/** Added to that, so that a name on a small yard can take a second line. */
const SECOND_LINE_PX = 11;
const MOST_FACES = 5;

/** Every yard without its clues, for whoever watches. The last one takes the whole stage. */
export function Overview({ table }: { table: Table<LookoutsTypes> }): VNode {
  const { yards, searching, endedAt } = table.view;
  const element = useRef<HTMLDivElement>(null);
  const isLast = endedAt === null && searching.length === 1 && yards.length > 2;
  const shown = isLast ? yards.filter(({ player }) => searching.includes(player)) : yards;
  const box = useBox(element);
  const { side, across } = largestFit(box, shown.length);
  return (
    <div class="overview" ref={element}>
      <ul class="overview-yards" style={{ '--yard': `${side}px`, '--across': across }}>
        {side > 0 &&
          shown.map((yard) => <Yard key={yard.player} table={table} yard={yard} pixels={side * box.pixelRatio} />)}
      </ul>
      <div class="overview-countdown">
        <Countdown table={table} />
      </div>
    </div>
  );
}

function Yard({ table, yard, pixels }: { table: Table<LookoutsTypes>; yard: YardView; pixels: number }): VNode {
  const { view, player } = table;
  const { board, splats, lookouts, lastEggAt } = yard;
  const left = cellsOfFleet(yard.fleet) - splats.filter(([, , , kind]) => kind).length;
  const state = usePolled(() => {
    const sinceMs = clockTime(view, table.now()) - lastEggAt;
    if (left === 0) return 'clear';
    if (view.endedAt !== null) return 'searching';
    if (!view.searching.includes(yard.player)) return 'away';
    if (splats.length > 0 && !splats.at(-1)?.[3] && sinceMs < MISS_MS) return 'miss';
    return sinceMs > STUCK_MS ? 'stuck' : 'searching';
  });
  const words = {
    clear: t`Clear!`,
    away: t({ message: 'Away', context: 'a player whose line has dropped' }),
    miss: t`Miss!`,
    stuck: t({ message: 'Stuck!', context: 'a yard with no recent egg' }),
    searching: t({ message: `${left} to go`, comment: 'Cells left to hit' }),
  };
  return (
    <li class="overview-yard" data-state={state}>
      <h3>
        <Avatar of={player(yard.player)} />
        <Name of={player(yard.player)} />
      </h3>
      <Drawing
        width={board.length}
        height={board.length}
        detail={Math.ceil(pixels / board.length)}
        of={`${board}`}
        draw={(ctx) => {
          drawYard(ctx, board, 'own');
          new PlazaContents({ ...yard, place: 'plaza' }, player).paint(ctx);
          if (left > 0) drawLatest(ctx, yard);
        }}
      />
      <p>
        <strong>{words[state]}</strong>
        {left > 0 && lookouts.slice(0, MOST_FACES).map((id) => <Avatar key={id} of={player(id)} />)}
      </p>
    </li>
  );
}

/** In rows that are as even as they can be. */
function largestFit({ width, height }: Box, count: number): { side: number; across: number } {
  const fits = Array.from({ length: count }, (_, less) => {
    const across = Math.ceil(count / (less + 1));
    return { across, side: Math.floor(Math.min(width / across, (height / (less + 1) - SECOND_LINE_PX) / HEIGHT)) };
  });
  return fits.reduce((best, fit) => (fit.side > best.side ? fit : best), { side: 0, across: 1 });
}
