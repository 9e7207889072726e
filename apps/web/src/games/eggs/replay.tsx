import { type EggsReplay, plazaView, Tablero } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import type { FrameProps, Replayer } from '../game-ui.ts';
import { drawPlaza } from './art/plaza.ts';
import { PlazaContents } from './plaza-contents.ts';
import { t } from './texts.ts';

/** A finished round, egg by egg, with the vehicles in plain sight. */
export const eggsReplayer: Replayer<EggsReplay> = {
  times: ({ tablero, opensAt }) => [0, ...tablero.eggs.map(([, , , landedAt]) => landedAt - opensAt)],
  frameMs: 110,
  Frame: Plaza,
};

function Plaza({ recording: { tablero }, frame, person }: FrameProps<EggsReplay>): VNode {
  const { size, eggs } = tablero;
  const contents = useMemo(() => {
    const view = plazaView(Tablero.restore({ ...tablero, eggs: eggs.slice(0, frame) }), 'uncovered');
    return new PlazaContents(view, person);
  }, [frame]);
  const paintGround = useCallback<Painter>((ctx) => drawPlaza(ctx, size), [size]);
  return (
    <div class="replay-board">
      <Board
        size={{ rows: size, columns: size }}
        label={t().replay.board}
        layers={[paintGround, contents.paint]}
        describe={contents.describe}
      />
    </div>
  );
}
