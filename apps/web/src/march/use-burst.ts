import type { Ms } from '@oscurilandia/core';
import { useEffect, useRef, useState } from 'preact/hooks';
import { prefersStillness } from '../art/motion.ts';
import { playerColour } from '../art/palette.ts';
import { placed } from '../art/pen.ts';
import type { Painter } from '../board/layer.tsx';
import { drawBurst } from '../games/eggs/art/bursts.ts';
import { outcomeAt, type Position } from './position.ts';

const BURST_MS: Record<ReturnType<typeof outcomeAt>, Ms> = { miss: 400, hit: 400, disabled: 750 };

interface Burst {
  paint: Painter;
  /** For the next press, whose answer its frames would hold up. */
  cut(): void;
}

/** Round each new egg. It begins once the egg's result is on screen. */
export function useBurst({ tablero, evidence: { splats } }: Position): Burst {
  const [burst, setBurst] = useState<Burst>({ paint() {}, cut() {} });
  const thrownBefore = useRef(splats.length);
  useEffect(() => {
    const isNew = splats.length > thrownBefore.current;
    thrownBefore.current = splats.length;
    if (!isNew || prefersStillness()) return;
    const [, row = 0, column = 0] = splats.at(-1) ?? [];
    const kind = outcomeAt(tablero, { row, column });
    let endsAt = performance.now() + BURST_MS[kind];
    setBurst({
      paint(ctx, { time }) {
        const progress = 1 - (endsAt - time) / BURST_MS[kind];
        placed(ctx, { x: column + 0.5, y: row + 0.5, scale: 0.7 }, () =>
          drawBurst(ctx, kind, progress, playerColour(0), splats.length),
        );
        return progress < 1;
      },
      cut() {
        endsAt = 0;
      },
    });
  }, [splats.length]);
  return burst;
}
