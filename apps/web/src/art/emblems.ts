import { drawEgg } from './egg.ts';
import { palette } from './palette.ts';
import { type Context, disc, line, placed, shape, tube } from './pen.ts';

const { ink, yolk, ember, rose, leaf, sky, paper } = palette;
const LILAC = '#c792ff';
const PETALS = 12;

export type Emblem =
  'bolt' | 'cloud' | 'egg' | 'eye' | 'flag' | 'flame' | 'hammer' | 'lens' | 'mask' | 'shield' | 'star';

/** Each is its rosette's colour, and a picture about 0.9 across. */
const EMBLEMS: Record<Emblem, [colour: string, draw: (ctx: Context) => void]> = {
  bolt: [sky, (ctx) => shape(ctx, 'M.14-.46L-.3.08H-.03L-.14.46L.3-.1H.03Z', yolk)],
  cloud: [
    LILAC,
    (ctx) => {
      line(ctx, 'M-.17.2l-.06.16M.03.2l-.07.22M.22.2l-.06.16', '#2346d8', 0.07);
      shape(ctx, 'M-.26.1a.16.16 0 0 1-.02-.31a.23.23 0 0 1 .44-.05a.19.19 0 0 1 .12.36Z', '#8d97c4');
    },
  ],
  egg: [ember, (ctx) => placed(ctx, { scale: 1.35, turn: 0.3 }, () => drawEgg(ctx))],
  eye: [
    leaf,
    (ctx) => {
      shape(ctx, 'M-.46 0Q0-.55.46 0Q0 .55-.46 0Z', '#fff');
      disc(ctx, 0, 0, 0.19, sky);
      disc(ctx, 0, 0, 0.09, ink, 0);
    },
  ],
  flag: [
    yolk,
    (ctx) => {
      shape(ctx, 'M-.22-.34H.38l-.15.19l.15.19H-.22Z', ember);
      line(ctx, 'M-.24-.38V.4', ink, 0.09);
    },
  ],
  flame: [
    rose,
    (ctx) => {
      shape(ctx, 'M0-.46Q.34-.16.32.12A.32.32 0 0 1-.32.12Q-.32-.08-.2-.2L-.12-.06Q.02-.24 0-.46Z', ember);
      shape(ctx, 'M0 .02Q.16.16.14.26A.14.13 0 0 1-.14.26Q-.14.14 0 .02Z', yolk, 0);
    },
  ],
  hammer: [
    ember,
    (ctx) =>
      placed(ctx, { turn: 0.6 }, () => {
        tube(ctx, 'M0-.1V.38', '#c98a52', 0.08);
        shape(ctx, 'M-.3-.36h.6v.28h-.6Z', '#c3cde6');
      }),
  ],
  lens: [
    yolk,
    (ctx) => {
      tube(ctx, 'M.12.12L.3.3', ember, 0.08);
      disc(ctx, -0.08, -0.08, 0.27, sky, 0.08);
      line(ctx, 'M-.22-.1q.02-.11.12-.13', '#fff');
    },
  ],
  mask: [
    LILAC,
    (ctx) => {
      shape(ctx, 'M0-.13Q.3-.3.45-.12Q.48.24.16.2L0 .1L-.16.2Q-.48.24-.45-.12Q-.3-.3 0-.13Z', ink);
      shape(ctx, 'M.1 0Q.24-.14.35-.04Q.26.14.1 0ZM-.1 0Q-.24-.14-.35-.04Q-.26.14-.1 0Z', '#fff', 0);
    },
  ],
  shield: [leaf, (ctx) => shape(ctx, 'M0-.4L.33-.28Q.38.24 0 .43Q-.38.24-.33-.28Z', sky)],
  star: [rose, (ctx) => shape(ctx, 'M0-.44L.14-.15L.44-.12L.22.1L.28.4L0 .25L-.28.4L-.22.1L-.44-.12L-.14-.15Z', yolk)],
};

/** A prize rosette, centred on the origin and 2 across. */
export function drawRosette(ctx: Context, emblem: Emblem): void {
  const [colour, draw] = EMBLEMS[emblem];
  for (const outline of [0.14, 0]) {
    for (let petal = 0; petal < PETALS; petal++) {
      placed(ctx, { turn: (petal / PETALS) * Math.PI * 2 }, () => disc(ctx, 0, 0.69, 0.22, colour, outline));
    }
  }
  disc(ctx, 0, 0, 0.64, paper);
  placed(ctx, { scale: 1.08 }, () => draw(ctx));
}
