import type { Cell } from '@oscurilandia/core';
import type { EggsTypes } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import { MatchLayout } from '../../room/match/match-layout.tsx';
import type { Table } from '../game-ui.ts';
import { drawPlaza } from './art/plaza.ts';
import { Banner } from './banner.tsx';
import { Crowd } from './crowd.ts';
import { FleetPanel } from './fleet-panel.tsx';
import { PlazaContents } from './plaza-contents.ts';
import { Status } from './status.tsx';
import { t } from './texts.ts';
import { useThrowing } from './use-throwing.ts';

/** The crowd's share of the board's side. */
const CROWD_STRIP = 0.135;

export function EggsMatch({ table }: { table: Table<EggsTypes> }): VNode {
  const { state, view, me } = table;
  const { size } = view.options;
  const { hand, volley, throwAt } = useThrowing(table);
  const [inspected, setInspected] = useState<Cell>();

  const throwers = state.players.filter(({ rank }) => rank !== null);
  const roster = JSON.stringify(throwers.map(({ id, name, look, connected }) => [id, name, look, connected]));
  const contents = useMemo(() => new PlazaContents(view, table.player), [view.splats, view.survivors, roster]);
  const lineup = useMemo((): { place?: string; crowd?: Crowd } => ({}), [roster]);
  const paintGround = useCallback<Painter>((ctx) => drawPlaza(ctx, size), [size]);
  const paintVolley = useCallback<Painter>(
    (ctx, frame) => {
      const { apron } = frame.viewport;
      // A crowd keeps its sprites, so it must outlast a pinch, which gives a new viewport on every frame.
      const place = JSON.stringify([apron, devicePixelRatio]);
      if (!lineup.crowd || lineup.place !== place) lineup.crowd = new Crowd(throwers, state.you, apron);
      lineup.place = place;
      return volley.draw(ctx, frame, lineup.crowd);
    },
    // A new painter wakes the layer: on each throw, and on each landing.
    [lineup, hand, view.tallies],
  );

  const canThrow = me !== undefined && view.endedAt === null;
  return (
    <MatchLayout
      table={table}
      class="egg-match"
      status={<Status table={table} hand={hand} />}
      side={<FleetPanel table={table} contents={contents} inspected={inspected && contents.vehicleAt(inspected)} />}
      board={
        <Board
          size={{ rows: size, columns: size }}
          label={t().plaza}
          layers={[paintGround, contents.paint]}
          overlay={paintVolley}
          apron={CROWD_STRIP}
          describe={contents.describe}
          focusOn={me && state.deal}
          onChoose={canThrow ? throwAt : setInspected}
          onAim={(cell) => setInspected(cell && contents.vehicleAt(cell) && cell)}
        >
          <Banner table={table} />
        </Board>
      }
    />
  );
}
