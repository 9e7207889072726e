import { sizeOf, type World } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { type Context, placed } from '../../../art/pen.ts';
import { Drawing } from '../../../ui/drawing.tsx';
import { ROBOT_COLOUR } from './robot.ts';
import { drawTinyWorld, drawWorld } from './world.ts';

/** In CSS pixels. */
const SMALLEST_ROBOT = 16;

/** One cell's art as an icon. It is drawn again when `of` changes. */
export function Sprite({ of, draw }: { of: string; draw(ctx: Context): void }): VNode {
  return <Drawing class="karel-sprite" of={of} draw={(ctx) => placed(ctx, { x: 0.5, y: 0.5 }, () => draw(ctx))} />;
}

interface WorldPictureProps {
  world: World;
  colour?: string;
  /** The longest it is shown, in CSS pixels, along its longer side. */
  side: number;
}

export function WorldPicture({ world, colour = ROBOT_COLOUR, side }: WorldPictureProps): VNode {
  const { rows, columns } = sizeOf(world);
  const cell = side / Math.max(rows, columns);
  return (
    <Drawing
      class="karel-picture"
      width={columns}
      height={rows}
      detail={Math.ceil(cell * Math.max(2, devicePixelRatio))}
      of={JSON.stringify([world, colour, side])}
      draw={(ctx) => (cell < SMALLEST_ROBOT ? drawTinyWorld : drawWorld)(ctx, world, colour)}
    />
  );
}
