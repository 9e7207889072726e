import type { Figure } from '@oscurilandia/core/room';
import { palette } from './palette.ts';
import { box, type Context, cycle, disc, line, shape, tube } from './pen.ts';

const { ink, paper, ember, yolk, sky } = palette;
export const TIN = '#c3cde6';
export const SKINS = ['#f2b78c', '#b9764a', '#ffd9b8', '#d99a66', '#96603c', '#7a4b32'] as const;
/** None is quite black, which would vanish against the night. */
const HAIR_COLOURS = ['#8a4b2a', '#5d4468', '#e8792e', '#453a45', '#e6e2ee', '#f0c05a', '#a8404e', '#3fb6d8'] as const;
const FRINGE = 'M-.33 0C-.42-.47.42-.47.33 0Q.2-.08.14-.18Q-.1-.06-.24-.13Z';

/** Drawn about the head's centre. */
type Part = (ctx: Context, colour: string) => void;
const outlined =
  (path: string): Part =>
  (ctx, colour) =>
    shape(ctx, path, colour);

/** A hat that covers the crown hides what is on `top`. */
const HAIRS: readonly [{ behind?: Part; top?: Part }, ...{ behind?: Part; top?: Part }[]] = [
  { top: outlined('M-.31-.1l-.05-.24l.14.02l.04-.14l.14.08l.12-.1l.07.12l.17-.03l-.01.29Q0-.24-.31-.1Z') },
  {
    top(ctx, colour) {
      for (const x of [-0.27, 0.27]) disc(ctx, x, -0.29, 0.13, colour);
      shape(ctx, FRINGE, colour);
    },
  },
  {
    behind: outlined('M-.3.14a.13.13 0 0 1-.04-.26h.68a.13.13 0 0 1-.04.26Z'),
    top: outlined(
      'M-.3.03a.13.13 0 0 1-.06-.24a.15.15 0 0 1 .2-.18a.2.2 0 0 1 .32 0a.15.15 0 0 1 .2.18a.13.13 0 0 1-.06.24Q.26-.17.14-.15Q0-.22-.14-.15Q-.26-.17-.3.03Z',
    ),
  },
  {
    behind: (ctx, colour) => tube(ctx, 'M-.31 0q-.09.17-.03.36M.31 0q.09.17.03.36', colour, 0.1),
    top: outlined(FRINGE),
  },
  { top: outlined('M-.09-.17l-.12-.27l.14.06l.07-.12l.07.12l.14-.06l-.12.27Z') },
  { behind: outlined('M-.4.33Q-.44-.3 0-.3T.4.33Q0 .42-.4.33Z'), top: outlined(FRINGE) },
  { top: outlined('M-.32-.02C-.42-.36-.1-.42.1-.38Q.3-.46.36-.34Q.38-.2.32-.02L.24-.16Q0-.1-.24-.17Z') },
  {},
];

const HATS: readonly [{ draw?: Part; covers?: true }, ...{ draw?: Part; covers?: true }[]] = [
  {},
  { draw: (ctx, colour) => shape(ctx, 'M-.31-.22h.62l.02.11h-.66l-.13.09l-.04-.17Z', colour, 0.05) },
  {
    covers: true,
    draw(ctx, colour) {
      disc(ctx, 0, -0.4, 0.07, paper, 0.05);
      shape(ctx, 'M-.33.2C-.52-.55.52-.55.33.2L.24-.12H-.24Z', colour);
      line(ctx, 'M-.21-.2l.07-.06l.07.06l.07-.06l.07.06l.07-.06l.07.06', paper, 0.04);
    },
  },
  {
    covers: true,
    draw(ctx, colour) {
      shape(ctx, 'M-.32-.12C-.32-.46.32-.46.32-.12Z', colour);
      tube(ctx, 'M-.44-.14H0', paper, 0.05);
    },
  },
  {
    covers: true,
    draw(ctx) {
      tube(ctx, 'M-.3-.22l-.2-.04', ember, 0.05);
      shape(ctx, 'M-.34-.13l.05-.05l.03-.23h.52l.03.23l.05.05Z', TIN);
    },
  },
  {
    covers: true,
    draw(ctx) {
      shape(ctx, 'M-.22-.18l.03-.23h.38l.03.23Z', yolk);
      tube(ctx, 'M-.4-.18H.4', yolk, 0.04);
    },
  },
  {
    covers: true,
    draw: (ctx) => shape(ctx, 'M-.34-.1C-.32-.62.32-.62.34-.1l-.12-.1l-.11.08l-.11-.1l-.11.1l-.11-.08Z', '#fff'),
  },
  {
    draw(ctx) {
      shape(ctx, 'M-.31.1Q0 .16.31.1Q.25.33 0 .44Q-.25.33-.31.1Z', ember, 0.05);
      line(ctx, 'M-.13.22h.001M.13.22h.001M0 .31h.001', paper, 0.05);
    },
  },
];

export const FIGURE_CHOICES: Figure = {
  skin: SKINS.length,
  hair: HAIRS.length,
  hairColour: HAIR_COLOURS.length,
  hat: HATS.length,
};

/** What a seat looks like until its owner chooses. Neighbouring seats differ in every part. */
export function figureOfLook(look: number): Figure {
  const [hair, hat] = cycle<[number, number]>(
    [
      [0, 1],
      [1, 0],
      [6, 2],
      [2, 0],
      [6, 3],
      [3, 0],
      [5, 4],
      [4, 7],
      [3, 5],
      [5, 0],
      [2, 6],
    ],
    look,
  );
  return { skin: look % SKINS.length, hair, hairColour: look % (HAIR_COLOURS.length - 1), hat };
}

export type Mood = 'keen' | 'shouting' | 'glad' | 'egged';

export function drawHumanHead(ctx: Context, figure: Figure, colour: string, mood: Mood): void {
  const hair = cycle(HAIRS, figure.hair);
  const hairColour = cycle(HAIR_COLOURS, figure.hairColour);
  const hat = cycle(HATS, figure.hat);
  hair.behind?.(ctx, hairColour);
  disc(ctx, 0, 0, 0.31, cycle(SKINS, figure.skin));
  drawFace(ctx, mood);
  if (!hat.covers) hair.top?.(ctx, hairColour);
  else if (hair.top) shape(ctx, 'M-.33.04l.01-.2h.64l.01.2l-.09-.13h-.48Z', hairColour, 0.04);
  hat.draw?.(ctx, colour);
}

function drawFace(ctx: Context, mood: Mood): void {
  if (mood === 'glad') line(ctx, 'M-.17.04q.06-.09.12 0M.06.04q.06-.09.12 0', ink, 0.045);
  else if (mood === 'egged') line(ctx, 'M-.17-.02l.1.05l-.1.05M.18-.02l-.1.05l.1.05', ink, 0.045);
  else {
    line(ctx, 'M-.11.03v.02M.12.03v.02', ink, 0.075);
    line(ctx, 'M-.18-.06l.12.035M.19-.06l-.12.035', ink, 0.035);
  }
  if (mood === 'keen') line(ctx, 'M-.07.17q.09.07.17-.02', ink, 0.04);
  else if (mood === 'egged') line(ctx, 'M-.08.2q.08-.07.17 0', ink, 0.04);
  else shape(ctx, 'M-.09.13h.19a.095.11 0 0 1-.19 0Z', mood === 'glad' ? '#fff' : ink, 0.04);
}

export function drawRobotHead(ctx: Context, colour: string, look: number): void {
  tube(ctx, 'M-.33 0v.06M.33 0v.06M0-.25v-.1', colour, 0.06);
  disc(ctx, 0, -0.4, 0.07, colour, 0.05);
  box(ctx, -0.3, -0.25, 0.6, 0.54, cycle([0.07, 0.2], look), TIN);
  box(ctx, -0.22, -0.14, 0.44, 0.21, 0.09, ink, 0);
  line(ctx, cycle(['M-.1-.035h.001M.1-.035h.001', 'M-.1-.035h.2', 'M-.11-.035h.03M.08-.035h.03'], look), sky, 0.1);
  line(ctx, 'M-.1.15v.05M0 .15v.05M.1.15v.05', ink, 0.04);
}
