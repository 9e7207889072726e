import { type Kind, SHAPES } from '@oscurilandia/core/games/eggs';
import type { VNode } from 'preact';
import { type Context, placed } from '../../art/pen.ts';
import { Drawing } from '../../ui/drawing.tsx';
import { drawVehicle } from './art/vehicles.ts';
import './vehicle-card.css';

interface VehiclePictureProps {
  kind: Kind;
  isDisabled: boolean;
  accent?: string | undefined;
}

/** In a square, and standing as it does on the board, so that its shape can be learnt from it. */
export function VehiclePicture({ kind, isDisabled, accent }: VehiclePictureProps): VNode {
  const { rows, columns } = SHAPES[kind];
  const scale = 1 / Math.max(rows, columns, 1.25);
  const draw = (ctx: Context): void =>
    placed(ctx, { x: (1 - columns * scale) / 2, y: (1 - rows * scale) / 2, scale }, () =>
      drawVehicle(ctx, kind, { disabled: isDisabled, accent }),
    );
  return <Drawing class="vehicle-picture" detail={144} of={`${kind} ${isDisabled} ${accent}`} draw={draw} />;
}
