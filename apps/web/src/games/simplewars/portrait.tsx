import type { Side } from '@oscurilandia/core/games/simplewars';
import type { VNode } from 'preact';
import { placed } from '../../art/pen.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { drawFighter } from './art/fighters.ts';

export function Portrait({ side }: { side: Side }): VNode {
  const kind = side === 'soldiers' ? 'Soldier' : 'MageSoldier';
  return (
    <Drawing
      class="simplewars-portrait"
      of={side}
      detail={128}
      draw={(ctx) => placed(ctx, { x: 0.5, y: 0.56 }, () => drawFighter(ctx, kind, { facing: 1 }))}
    />
  );
}
