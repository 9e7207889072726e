import type { Cell, GridSize } from '@oscurilandia/core';
import { clamp } from '../art/motion.ts';

const FAR = Number.POSITIVE_INFINITY;
const STRIDE = 3;
const STEPS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

/** Where a key takes the cursor, if it is one that moves it. Shift takes longer strides. */
export function cursorAfter({ key, shiftKey }: KeyboardEvent, cursor: Cell, size: GridSize): Cell | undefined {
  const step = STEPS[key];
  const stride = shiftKey ? STRIDE : 1;
  return (
    step && {
      row: clamp(cursor.row + step[0] * stride, 0, size.rows - 1),
      column: clamp(cursor.column + step[1] * stride, 0, size.columns - 1),
    }
  );
}
