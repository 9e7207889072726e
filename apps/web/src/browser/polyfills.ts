// Fetched only by browsers from before 2023.
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';

/** For sides that are positive, and radii that are plain numbers. */
function roundRect(this: CanvasPath, x: number, y: number, width: number, height: number, radii: unknown = 0): void {
  const most = Math.abs(Math.min(width, height)) / 2;
  const [a = 0, b = a, c = a, d = b] = [radii].flat().map((radius) => Math.min(Number(radius), most));
  this.moveTo(x + a, y);
  this.arcTo(x + width, y, x + width, y + height, b);
  this.arcTo(x + width, y + height, x, y + height, c);
  this.arcTo(x, y + height, x, y, d);
  this.arcTo(x, y, x + width, y, a);
  this.closePath();
}

for (const { prototype } of [CanvasRenderingContext2D, Path2D]) prototype.roundRect ??= roundRect;
