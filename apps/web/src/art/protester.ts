import { drawEgg } from './egg.ts';
import { palette } from './palette.ts';
import { box, type Context, cycle, disc, line, placed, shape, tube } from './pen.ts';

const { ink, paper, ember, yolk, rose, sky } = palette;
const TIN = '#c3cde6';
const DENIM = '#7480d6';
const SKINS = ['#f2b78c', '#b9764a', '#ffd9b8', '#d99a66', '#96603c'] as const;
/** None is black, which would vanish against the night. */
const HAIRS = ['#8a4b2a', '#5d4468', '#e8792e', '#6e4030', '#e6e2ee', '#f0c05a', '#a8404e'] as const;
const FRINGE = 'M-.33 0C-.42-.47.42-.47.33 0Q.2-.08.14-.18Q-.1-.06-.24-.13Z';
const CAP = 'M-.32-.12C-.32-.46.32-.46.32-.12Z';

/** Drawn about the head's centre, over the face. */
type Headwear = (ctx: Context, hair: string, colour: string) => void;

const HEADWEAR: readonly [Headwear, ...Headwear[]] = [
  function headband(ctx, hair, colour) {
    shape(ctx, 'M-.31-.14l-.05-.2l.14.02l.04-.14l.14.08l.12-.1l.07.12l.17-.03l-.01.25Z', hair);
    shape(ctx, 'M-.31-.22h.62l.02.11h-.66l-.13.09l-.04-.17Z', colour, 0.05);
  },
  function buns(ctx, hair) {
    for (const x of [-0.27, 0.27]) disc(ctx, x, -0.29, 0.13, hair);
    shape(ctx, FRINGE, hair);
  },
  function chullo(ctx, _hair, colour) {
    disc(ctx, 0, -0.4, 0.07, paper, 0.05);
    shape(ctx, 'M-.33.2C-.52-.55.52-.55.33.2L.24-.12H-.24Z', colour);
    line(ctx, 'M-.21-.2l.07-.06l.07.06l.07-.06l.07.06l.07-.06l.07.06', paper, 0.04);
  },
  function curls(ctx, hair) {
    shape(
      ctx,
      'M-.3.03a.13.13 0 0 1-.06-.24a.15.15 0 0 1 .2-.18a.2.2 0 0 1 .32 0a.15.15 0 0 1 .2.18a.13.13 0 0 1-.06.24Q.26-.17.14-.15Q0-.22-.14-.15Q-.26-.17-.3.03Z',
      hair,
    );
  },
  function baseballCap(ctx, _hair, colour) {
    shape(ctx, CAP, colour);
    tube(ctx, 'M-.44-.14H0', paper, 0.05);
  },
  function braids(ctx, hair) {
    tube(ctx, 'M-.31 0q-.07.15-.02.3M.31 0q.07.15.02.3', hair, 0.09);
    shape(ctx, FRINGE, hair);
    disc(ctx, -0.2, -0.26, 0.08, rose, 0.04);
  },
  function saucepan(ctx) {
    tube(ctx, 'M-.3-.22l-.2-.04', ember, 0.05);
    shape(ctx, 'M-.34-.13l.05-.05l.03-.23h.52l.03.23l.05.05Z', TIN);
  },
  function mohawk(ctx, _hair, colour) {
    shape(ctx, 'M-.09-.17l-.12-.27l.14.06l.07-.12l.07.12l.14-.06l-.12.27Z', colour);
  },
  function strawHat(ctx) {
    shape(ctx, 'M-.22-.18l.03-.23h.38l.03.23Z', yolk);
    tube(ctx, 'M-.4-.18H.4', yolk, 0.04);
  },
];

function drawHumanHead(ctx: Context, colour: string, look: number, shouting: boolean): void {
  disc(ctx, 0, 0, 0.31, cycle(SKINS, look));
  line(ctx, 'M-.11.03v.02M.12.03v.02', ink, 0.075);
  line(ctx, 'M-.18-.06l.12.035M.19-.06l-.12.035', ink, 0.035);
  if (look % 4 === 2) {
    shape(ctx, 'M-.31.1Q0 .16.31.1Q.25.33 0 .44Q-.25.33-.31.1Z', ember, 0.05);
    line(ctx, 'M-.13.22h.001M.13.22h.001M0 .31h.001', paper, 0.05);
  } else if (shouting || look % 4 === 0) {
    shape(ctx, 'M-.09.14h.19a.095.11 0 0 1-.19 0Z', shouting ? ink : '#fff', 0.04);
  } else {
    line(ctx, 'M-.07.17q.09.07.17-.02', ink, 0.04);
  }
  cycle(HEADWEAR, look)(ctx, cycle(HAIRS, look), colour);
}

function drawRobotHead(ctx: Context, colour: string, look: number): void {
  tube(ctx, 'M-.33 0v.06M.33 0v.06M0-.25v-.1', colour, 0.06);
  disc(ctx, 0, -0.4, 0.07, colour, 0.05);
  box(ctx, -0.3, -0.25, 0.6, 0.54, cycle([0.07, 0.2], look), TIN);
  box(ctx, -0.22, -0.14, 0.44, 0.21, 0.09, ink, 0);
  line(ctx, cycle(['M-.1-.035h.001M.1-.035h.001', 'M-.1-.035h.2', 'M-.11-.035h.03M.08-.035h.03'], look), sky, 0.1);
  line(ctx, 'M-.1.15v.05M0 .15v.05M.1.15v.05', ink, 0.04);
}

export interface Protester {
  colour: string;
  look: number;
  bot: boolean;
  /** From 0 to 1 through the swing. At both ends the arm is at rest, with an egg in hand. */
  throwing: number;
}

/** The origin is between the feet. The throw goes to the right: mirror the context to throw left. */
export function drawProtester(ctx: Context, { colour, look, bot, throwing }: Protester): void {
  const midThrow = throwing > 0 && throwing < 1;
  // The root makes the arm snap out and come back slowly.
  const swing = midThrow ? Math.sin(Math.sqrt(throwing) * Math.PI) : 0;
  const skin = bot ? TIN : cycle(SKINS, look);
  tube(ctx, 'M-.11-.36l-.04.26M.11-.36l.04.26', bot ? TIN : DENIM, bot ? 0.08 : 0.14);
  tube(ctx, 'M-.14-.07h-.09M.14-.07h.09', bot ? colour : paper, 0.08);
  placed(ctx, { y: -0.33, turn: swing * 0.22 }, () => {
    tube(ctx, 'M-.2-.4l-.2.15l.12.13', bot ? TIN : colour, 0.11);
    placed(ctx, { x: 0.2, y: -0.38, turn: 0.72 + swing * 1.1 }, () => {
      tube(ctx, 'M0 0q.05-.15 0-.34', bot ? TIN : colour, 0.11);
      disc(ctx, 0, -0.36, 0.08, skin, 0.05);
      if (!midThrow) placed(ctx, { x: -0.04, y: -0.53, turn: -0.5, scale: 0.56 }, () => drawEgg(ctx));
    });
    shape(ctx, bot ? 'M-.26.02v-.5h.52v.5Z' : 'M-.27.02L-.25-.36Q-.23-.5 0-.5T.25-.36L.27.02Z', colour);
    disc(ctx, 0, -0.18, 0.1, paper, bot ? 0.04 : 0);
    disc(ctx, 0, -0.18, 0.05, bot ? ember : yolk, 0);
    placed(ctx, { x: -0.04, y: -0.77 }, () =>
      bot ? drawRobotHead(ctx, colour, look) : drawHumanHead(ctx, colour, look, midThrow),
    );
  });
}
