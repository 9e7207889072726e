import type { Facing } from '@oscurilandia/core/games/karel';
import { palette } from '../../../art/palette.ts';
import { box, type Context, line, placed, shape } from '../../../art/pen.ts';

export type Mood = 'keen' | 'happy' | 'hurt';

/** Radians, clockwise from east. */
export const HEADING: Record<Facing, number> = { east: 0, south: Math.PI / 2, west: Math.PI, north: -Math.PI / 2 };

export const ROBOT_COLOUR = palette.sky;

const EYES: Record<Mood, [path: string, colour: string, width: number]> = {
  keen: ['M-.075-.025v.05M.075-.025v.05', '#8dffd9', 0.075],
  happy: ['M-.125.025l.05-.06l.05.06M.025.025l.05-.06l.05.06', palette.yolk, 0.04],
  hurt: ['M-.115-.04l.08.08m0-.08l-.08.08M.035-.04l.08.08m0-.08l-.08.08', palette.rose, 0.035],
};

/** About the centre of its cell. The chassis turns to its heading, and the head stays upright and looks that way. */
export function drawRobot(ctx: Context, heading: number, colour: string, mood: Mood = 'keen'): void {
  placed(ctx, { turn: heading }, () => {
    for (const y of [-0.42, 0.23]) box(ctx, -0.41, y, 0.6, 0.19, 0.08, palette.dusk, 0.05);
    line(
      ctx,
      'M-.29-.37v.05m.12 0v-.05m.12 0v.05m.12 0v-.05M-.29.37v-.05m.12 0v.05m.12 0v-.05m.12 0v.05',
      '#c3cde6',
      0.03,
    );
    shape(ctx, 'M.2-.27L.5 0L.2.27Z', palette.yolk, 0.05);
    box(ctx, -0.43, -0.3, 0.67, 0.6, 0.14, colour, 0.05);
  });
  const [x, y] = [Math.cos(heading), Math.sin(heading)];
  placed(ctx, { x: x * -0.09, y: y * -0.09 }, () => {
    box(ctx, -0.25, -0.195, 0.5, 0.39, 0.13, '#fff', 0.045);
    box(ctx, -0.19, -0.125, 0.38, 0.25, 0.09, palette.ink, 0);
    placed(ctx, { x: x * 0.03, y: y * 0.03 }, () => line(ctx, ...EYES[mood]));
  });
}

/** Stands for the robot where a cell is too small to show it. It overflows its cell, so that it is found at a glance. */
export function drawPointer(ctx: Context, heading: number, colour: string): void {
  placed(ctx, { turn: heading }, () => shape(ctx, 'M.75 0L-.55.62L-.28 0L-.55-.62Z', colour, 0.14));
}
