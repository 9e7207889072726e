import { encode } from 'uqr';

/** An SVG path of the dark squares, in a box of this size. */
export function qrDrawing(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 2 });
  return {
    size,
    path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  };
}
