import type { Kind } from '@oscurilandia/core/games/eggs';
import { drawEgg, drawSplat } from '../../../art/egg.ts';
import { palette, playerColour } from '../../../art/palette.ts';
import { box, type Context, placed } from '../../../art/pen.ts';
import { drawClue, drawReach, drawShade, drawStone, drawTarget } from './clues.ts';
import { drawLimousine, drawSpecial } from './specials.ts';
import { drawHitMark, drawVehicle } from './vehicles.ts';

/**
 * A corner of a plaza, for a mode's card, a rule or a lesson. Cells are set apart by spaces, and a cell is drawn from
 * its signs in order: `.` is plain paving, and `PARTS` has the rest.
 */
export type Scene = readonly string[];

const inMiddle = (ctx: Context, scale: number, draw: () => void): void => placed(ctx, { x: 0.5, y: 0.5, scale }, draw);
const vehicle = (kind: Kind, disabled: boolean) => (ctx: Context) => drawVehicle(ctx, kind, { disabled });

const PARTS: Record<string, (ctx: Context, seed: number) => void> = {
  ...Object.fromEntries([1, 2, 3].map((count) => [count, (ctx: Context) => drawClue(ctx, count, false)])),
  '!': (ctx) => drawClue(ctx, 2, true),
  '*': (ctx, seed) => drawSplat(ctx, playerColour(seed), seed),
  ',': (ctx, seed) =>
    placed(ctx, { x: 0.22, y: 0.22, scale: 0.56, alpha: 0.4 }, () => drawSplat(ctx, playerColour(1), seed)),
  '@': (ctx) => drawTarget(ctx),
  ')': (ctx) => drawReach(ctx),
  k: (ctx) => drawHitMark(ctx, 'K'),
  c: (ctx) => drawHitMark(ctx, 'C'),
  K: vehicle('K', false),
  C: vehicle('C', false),
  X: vehicle('K', true),
  W: vehicle('C', true),
  T: vehicle('T', true),
  e: (ctx) => inMiddle(ctx, 1.3, () => drawEgg(ctx)),
  o: (ctx) => inMiddle(ctx, 1.35, () => drawSpecial(ctx, 'omelette')),
  s: (ctx) => inMiddle(ctx, 1.3, () => drawSpecial(ctx, 'spy')),
  r: (ctx) => inMiddle(ctx, 1.3, () => drawSpecial(ctx, 'rotten')),
  L: (ctx) => inMiddle(ctx, 1, () => drawLimousine(ctx)),
};
/** The one sign that is drawn under everything. */
const SHADED = '#';

export function cellsOf(scene: Scene): string[][] {
  return scene.map((line) => line.trim().split(/\s+/));
}

export function drawScene(ctx: Context, scene: Scene): void {
  const eachCell = (draw: (signs: string, seed: number) => void): void => {
    for (const [y, cells] of cellsOf(scene).entries()) {
      for (const [x, signs] of cells.entries()) placed(ctx, { x, y }, () => draw(signs, x + y * 5));
    }
  };
  eachCell((signs, seed) => {
    box(ctx, -0.01, -0.01, 1.02, 1.02, 0, palette.sand, 0);
    drawStone(ctx, seed % 2 ? '#f9e9c6' : palette.paper);
    if (signs.includes(SHADED)) drawShade(ctx);
  });
  eachCell((signs, seed) => {
    for (const sign of signs) PARTS[sign]?.(ctx, seed);
  });
}

const PICTURE_CELL = 96;
const pictures = new Map<Scene, string>();

/** A 4×3 scene as the address of a picture. */
export function pictureOf(scene: Scene): string {
  const known = pictures.get(scene);
  if (known) return known;
  const canvas = Object.assign(document.createElement('canvas'), { width: 4 * PICTURE_CELL, height: 3 * PICTURE_CELL });
  const ctx = canvas.getContext('2d');
  if (ctx) {
    ctx.scale(PICTURE_CELL, PICTURE_CELL);
    ctx.roundRect(0.04, 0.04, 3.92, 2.92, 0.25);
    ctx.save();
    ctx.clip();
    drawScene(ctx, scene);
    ctx.restore();
    Object.assign(ctx, { strokeStyle: palette.ink, lineWidth: 0.07 }).stroke();
  }
  pictures.set(scene, canvas.toDataURL());
  return pictureOf(scene);
}
