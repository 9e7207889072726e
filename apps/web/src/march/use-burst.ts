import type { Ms } from '@oscurilandia/core';
import { useEffect, useRef, useState } from 'preact/hooks';
import { prefersStillness } from '../art/motion.ts';
import { playerColour } from '../art/palette.ts';
import { placed } from '../art/pen.ts';
import type { Painter } from '../board/layer.tsx';
import { drawBurst } from '../games/eggs/art/bursts.ts';
import { outcomeAt, type Position } from './position.ts';

/** `reach` is how many cells it covers beyond the egg's own, each way. */
const BURSTS: Record<ReturnType<typeof outcomeAt>, { ms: Ms; reach: number }> = {
  miss: { ms: 400, reach: 1 },
  hit: { ms: 400, reach: 1 },
  disabled: { ms: 750, reach: 2.5 },
};

interface Burst {
  paint: Painter;
  /** For the next press, whose answer its frames would hold up. */
  cut(): void;
}

/** Round each new egg. It begins once the egg's result is on screen. */
export function useBurst({ tablero, evidence: { splats } }: Position): Burst | undefined {
  const [burst, setBurst] = useState<Burst>();
  const thrownBefore = useRef(splats.length);
  useEffect(() => {
    const isNew = splats.length > thrownBefore.current;
    thrownBefore.current = splats.length;
    if (!isNew || prefersStillness()) return;
    const [, row = 0, column = 0] = splats.at(-1) ?? [];
    const kind = outcomeAt(tablero, { row, column });
    const { ms, reach } = BURSTS[kind];
    let endsAt = performance.now() + ms;
    const paint: Painter = (ctx, { time }) => {
      const progress = 1 - (endsAt - time) / ms;
      placed(ctx, { x: column + 0.5, y: row + 0.5, scale: 0.7 }, () =>
        drawBurst(ctx, kind, progress, playerColour(0), splats.length),
      );
      return progress < 1;
    };
    paint.area = (viewport) =>
      viewport.rectOf({ x: column - reach, y: row - reach, width: 1 + 2 * reach, height: 1 + 2 * reach });
    setBurst({
      paint,
      cut() {
        endsAt = 0;
      },
    });
  }, [splats.length]);
  return burst;
}
