import type { Cell } from '@oscurilandia/core';
import { sizeOf, type World } from '@oscurilandia/core/games/karel';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { Board } from '../../../board/board.tsx';
import type { Painter } from '../../../board/layer.tsx';
import { ROBOT_COLOUR } from '../art/robot.ts';
import { drawWorld } from '../art/world.ts';
import { describeCell } from '../wording/places.ts';

interface StillBoardProps {
  world: World;
  label: string;
  onSweep?(cell: Cell): void;
}

/** A map with nobody's run on it. */
export function StillBoard({ world, label, onSweep }: StillBoardProps): VNode {
  const paint = useCallback<Painter>((ctx) => drawWorld(ctx, world, ROBOT_COLOUR), [world]);
  return (
    <Board
      size={sizeOf(world)}
      label={label}
      layers={[paint]}
      describe={(cell) => describeCell(world, cell)}
      onSweep={onSweep}
    />
  );
}
