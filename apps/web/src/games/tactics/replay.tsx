import { t } from '@lingui/core/macro';
import {
  eventIn,
  type TacticsEvent,
  type TacticsReplay,
  type Unit,
  unitAt,
  unitsAfter,
} from '@oscurilandia/core/games/tactics';
import type { VNode } from 'preact';
import { useCallback, useMemo, useRef } from 'preact/hooks';
import { drawMeadow } from '../../art/meadow.ts';
import { prefersStillness } from '../../art/motion.ts';
import { Board } from '../../board/board.tsx';
import type { Painter } from '../../board/layer.tsx';
import type { FrameProps, Replayer } from '../../table/game-ui.ts';
import { drawWalls } from './art/walls.ts';
import { describeCell, narrate } from './narration.ts';
import { liveryOf } from './pictures.tsx';
import { Stage } from './stage.ts';

const NO_ORDERS = { turn: null, ready: new Set<number>(), selected: undefined, plans: [], plan: undefined };

export const tacticsReplayer: Replayer<TacticsReplay> = {
  times: ({ scenes }) => [0, ...scenes.map(({ at }) => at)],
  frameMs: 550,
  Frame: Battlefield,
};

function Battlefield({ recording, frame, person }: FrameProps<TacticsReplay>): VNode {
  const { field } = recording;
  const frames = useMemo(() => framesOf(recording), [recording]);
  const { units = [], event } = frames[frame] ?? {};
  const cast = { view: recording, player: person };
  const shown = useRef({ frame, stage: new Stage() });
  const paintMeadow = useCallback<Painter>((ctx) => drawMeadow(ctx, field), [field]);
  const paintWalls = useCallback<Painter>((ctx) => drawWalls(ctx, field), [field]);
  const paintUnits = useMemo((): Painter => {
    const { stage } = shown.current;
    const isActed = event && frame === shown.current.frame + 1 && !prefersStillness();
    if (isActed) stage.timeline.add([event], frames[frame - 1]?.units ?? units, performance.now(), 1);
    else stage.timeline.clear();
    shown.current.frame = frame;
    return (ctx, { time }) =>
      stage.draw(ctx, time, { ...NO_ORDERS, field, units, liveryOf: (id) => liveryOf(cast, id) });
  }, [frame]);
  return (
    <>
      <div class="replay-board">
        <Board
          size={field}
          label={t`The field, replayed`}
          layers={[paintMeadow, paintWalls, paintUnits]}
          describe={(cell) =>
            describeCell(cast, field, cell, { unit: unitAt({ field, units }, cell), isReady: false, mark: undefined })
          }
        />
      </div>
      <p class="replay-caption">{event && narrate(cast, event)}</p>
    </>
  );
}

function framesOf(replay: TacticsReplay): { units: readonly Unit[]; event?: TacticsEvent }[] {
  let { units } = replay;
  const later = replay.scenes.map((scene) => {
    const event = eventIn(scene, units);
    units = unitsAfter(units, event);
    return { units, event };
  });
  return [{ units: replay.units }, ...later];
}
