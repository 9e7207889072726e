import { t } from '@lingui/core/macro';
import { isInTrap, sizeOf, type World } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useCallback, useMemo, useRef } from 'preact/hooks';
import { palette } from '../../../art/palette.ts';
import type { Context } from '../../../art/pen.ts';
import { Board } from '../../../board/board.tsx';
import type { Painter } from '../../../board/layer.tsx';
import { centreOf, drawPaving, drawTiles } from '../art/world.ts';
import type { Journal } from '../run/journal.ts';
import type { Pilot } from '../run/pilot.ts';
import { isFailure } from '../run/playback.ts';
import { STEP_MS, speed } from '../run/use-pilot.ts';
import { describeCell } from '../wording/places.ts';
import { robotPainter } from './robot-motion.ts';

const LONGEST_MOTION_MS = 280;

/** A pilot's world, as far as the run has been shown. */
export function StageBoard({ pilot, colour, label }: { pilot: Pilot; colour: string; label?: string }): VNode {
  const world = pilot.world.value;
  const playback = pilot.playback.value;
  const step = playback?.steps[playback.position - 1];
  const { trail } = pilot.journal.value;
  const size = sizeOf(world);
  const lastWorld = useRef<World>(world);

  const paintPaving = useCallback<Painter>((ctx) => drawPaving(ctx, size), []);
  const paintTiles = useCallback<Painter>((ctx) => drawTiles(ctx, world), [world.board]);
  const paintTrail = useCallback<Painter>((ctx) => drawTrail(ctx, trail, colour), [trail, colour]);
  const paintRobot = useMemo(() => {
    const before = lastWorld.current;
    lastWorld.current = world;
    const durationMs = Math.min(LONGEST_MOTION_MS, STEP_MS[speed.peek()]);
    return robotPainter({ before, after: world, hasFailed: isFailure(step?.printed), durationMs }, colour);
  }, [world, step, colour]);

  const verdict = isInTrap(world) ? 'trapped' : world.status === 'won' ? 'won' : undefined;
  return (
    <Board
      size={size}
      label={label ?? t`Your stage`}
      layers={[paintPaving, paintTrail, paintTiles, paintRobot]}
      describe={(cell) => describeCell(world, cell)}
    >
      {verdict && (
        <p key={verdict} class="karel-verdict shout" data-verdict={verdict}>
          {verdict === 'won'
            ? t({ message: 'Cleared!', context: 'the stage' })
            : t({ message: 'Trapped!', context: 'the robot' })}
        </p>
      )}
    </Board>
  );
}

function drawTrail(ctx: Context, trail: Journal['trail'], colour: string): void {
  ctx.beginPath();
  for (const stretch of trail.values()) {
    const [from, to] = [centreOf(stretch[0]), centreOf(stretch[1])];
    ctx.moveTo(from.x, from.y);
    ctx.lineTo(to.x, to.y);
  }
  Object.assign(ctx, { lineCap: 'round', strokeStyle: colour, lineWidth: 0.22, globalAlpha: 0.6 }).stroke();
  ctx.setLineDash([0.001, 0.2487]);
  Object.assign(ctx, { strokeStyle: palette.ink, lineWidth: 0.07 }).stroke();
}
