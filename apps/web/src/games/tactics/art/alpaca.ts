import { palette } from '../../../art/palette.ts';
import { box, type Context, disc, line, placed, shape, tube } from '../../../art/pen.ts';
import { WOOD } from './items.ts';

const { ink, yolk, rose, ember, sand } = palette;
const WOOL = '#fffaf0';

type Puff = readonly [x: number, y: number, radius: number];

const BODY: readonly Puff[] = [
  [-0.62, -0.62, 0.1],
  [-0.4, -0.52, 0.19],
  [-0.38, -0.36, 0.16],
  [-0.15, -0.33, 0.16],
  [-0.12, -0.53, 0.19],
  [0.09, -0.33, 0.16],
  [0.25, -0.43, 0.19],
  [0.24, -0.62, 0.17],
  [0.25, -0.8, 0.16],
];
const QUIFF: readonly Puff[] = [
  [-0.13, -0.19, 0.085],
  [0, -0.24, 0.1],
  [0.13, -0.19, 0.085],
];

/** One outline round all the puffs. */
function drawFleece(ctx: Context, puffs: readonly Puff[], outline: number): void {
  for (const width of [outline * 2, 0]) for (const [x, y, radius] of puffs) disc(ctx, x, y, radius, WOOL, width);
}

function drawHead(ctx: Context, colour: string): void {
  shape(ctx, 'M-.22-.1Q-.36-.34-.25-.45Q-.1-.36-.09-.16ZM.22-.1Q.36-.34.25-.45Q.1-.36.09-.16Z', WOOL, 0.055);
  line(ctx, 'M-.2-.24l-.035-.1M.2-.24l.035-.1', rose, 0.045);
  box(ctx, -0.29, -0.22, 0.58, 0.47, 0.22, WOOL);
  drawFleece(ctx, QUIFF, 0.04);
  disc(ctx, -0.35, -0.2, 0.065, colour, 0.04);
  disc(ctx, 0.35, -0.2, 0.065, yolk, 0.04);
  line(ctx, 'M-.2.1h.02M.21.1h.01', rose, 0.085);
  box(ctx, -0.09, 0, 0.23, 0.2, 0.1, sand, 0);
  line(ctx, 'M-.13-.01v.01M.17-.01v.01', ink, 0.085);
  line(ctx, 'M-.14-.025h.001M.16-.025h.001', '#fff', 0.03);
  line(ctx, 'M-.01.05l.035.03l.035-.03M.025.08v.04M-.045.125q.04.04.07-.005q.03.045.07.005', ink, 0.028);
}

/** In a woven blanket, with pompoms on its ears. The origin is between its feet, and it faces right. */
export function drawAlpaca(ctx: Context, colour: string, isLaden: boolean): void {
  tube(ctx, 'M-.42-.3v.24M-.22-.3v.24M.08-.3v.24M.28-.3v.24', WOOL, 0.085);
  line(ctx, 'M-.42-.04h.001M-.22-.04h.001M.08-.04h.001M.28-.04h.001', WOOD, 0.085);
  drawFleece(ctx, BODY, 0.055);
  if (isLaden) {
    box(ctx, -0.42, -0.93, 0.34, 0.24, 0.08, WOOD, 0.05);
    line(ctx, 'M-.25-.9v.18', yolk, 0.05);
  }
  for (const x of [-0.38, -0.2, -0.02]) disc(ctx, x, -0.29, 0.05, ember, 0.03);
  shape(ctx, 'M-.44-.7Q-.2-.77.04-.7L.06-.34H-.46Z', colour, 0.05);
  line(ctx, 'M-.38-.47l.06-.08l.06.08l.06-.08l.06.08l.06-.08l.06.08', '#fff', 0.045);
  tube(ctx, 'M.1-.72q.15.09.3 0', colour, 0.04);
  disc(ctx, 0.27, -0.6, 0.065, yolk, 0.04);
  placed(ctx, { x: 0.27, y: -1.02, turn: 0.1 }, () => drawHead(ctx, colour));
}
