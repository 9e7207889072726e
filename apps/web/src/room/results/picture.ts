import type { MatchResult } from '@oscurilandia/core/room';
import { DISPLAY_FONT, palette, playerColour } from '../../art/palette.ts';
import { box, type Context, placed, scatter, shape } from '../../art/pen.ts';
import { drawProtester } from '../../art/protester.ts';
import skyline from '../../art/skyline.svg';
import { colourOf } from '../../art/teams.ts';
import { language } from '../../language/language.ts';
import { linesOf, nameOf, playedIn, verdictOf } from '../../shell/result-wording.ts';
import { type Step, stepsOf } from '../../shell/steps.ts';
import type { GameUi } from '../../table/game-ui.ts';
import { protesterOf } from '../../ui/player.tsx';

const SIDE = 1080;
const GROUND = 930;
const STEP_WIDTH = 320;
const BLOCKS = [
  { height: 230, metal: palette.yolk },
  { height: 175, metal: '#d5dbe8' },
  { height: 130, metal: '#e3a06b' },
];
const MOST_ON_A_STEP = 6;
const MOST_IN_A_ROW = 10;

/** A square poster of the podium. It holds no room code, so it is safe to post anywhere. */
export async function pictureOf(result: MatchResult, ui: GameUi): Promise<HTMLCanvasElement> {
  const city = Object.assign(new Image(), { src: skyline });
  await city.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const ctx = canvas.getContext('2d');
  if (!ctx) throw new Error('No canvas to draw on');
  drawDusk(ctx, city);
  write(ctx, verdictOf(result, null), SIDE / 2, 130, 116, palette.yolk, SIDE - 100);
  const steps = stepsOf(result);
  const leftToRight = [...steps].sort((a, b) => Number(b.rank === 2) - Number(a.rank === 2));
  leftToRight.forEach((step, place) => {
    const x = SIDE / 2 + (place - (steps.length - 1) / 2) * STEP_WIDTH;
    placed(ctx, { x, y: GROUND }, () => drawStep(ctx, step, linesOf(result, ui, step).join(' · ')));
  });
  if (result.together) placed(ctx, { x: SIDE / 2, y: GROUND }, () => drawRoom(ctx, result));
  box(ctx, 0, GROUND, SIDE, SIDE - GROUND, 0, palette.ink, 0);
  const date = new Date(result.endedAt).toLocaleDateString(language.value, { dateStyle: 'long' });
  write(ctx, 'OSCURILANDIA', SIDE / 2, 985, 60, palette.yolk, SIDE);
  write(ctx, `${playedIn(result)} · ${date}`, SIDE / 2, 1042, 32, palette.paper, SIDE);
  return canvas;
}

function drawDusk(ctx: Context, city: HTMLImageElement): void {
  const sky = ctx.createLinearGradient(0, 0, 0, GROUND);
  sky.addColorStop(0, palette.night);
  sky.addColorStop(1, '#4b3d94');
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, SIDE, SIDE);
  for (let ray = 0; ray < 16; ray++) {
    placed(ctx, { x: SIDE / 2, y: 560, turn: (ray * Math.PI) / 8 }, () =>
      shape(ctx, 'M0 0L-90-900H90Z', '#ffffff12', 0),
    );
  }
  ctx.drawImage(city, -260, GROUND - 400, 1600, 420);
  for (let piece = 0; piece < 60; piece++) {
    const place = { x: scatter(piece, 0) * SIDE, y: scatter(piece, 1) * 620, turn: piece };
    placed(ctx, place, () => box(ctx, 0, 0, 12, 20, 3, playerColour(piece), 0));
  }
}

/** The origin is at the middle of its foot. */
function drawStep(ctx: Context, { rank, medallists }: Step, caption: string): void {
  const { height, metal } = BLOCKS[rank - 1] ?? { height: 0, metal: '' };
  box(ctx, -STEP_WIDTH / 2, -height, STEP_WIDTH, height + 20, 16, metal, 7);
  write(ctx, String(rank), 0, -height * 0.62, height * 0.52, palette.ink, STEP_WIDTH);
  write(ctx, caption, 0, -height * 0.2, 32, palette.ink, STEP_WIDTH - 30);
  const people = medallists.flatMap(({ members }) => members).slice(0, MOST_ON_A_STEP);
  const scale = people.length > 1 ? 125 : 185;
  people.forEach((person, place) => {
    const x = ((place + 0.5) / people.length - 0.5) * (STEP_WIDTH - 50);
    const protester = { ...protesterOf(person), pose: rank === 1 ? ('cheering' as const) : ('ready' as const) };
    placed(ctx, { x, y: 8 - height, scale }, () => drawProtester(ctx, protester));
  });
  const named = medallists.slice(0, MOST_ON_A_STEP);
  const tall = Math.min(72, 270 / named.length);
  named.forEach((medallist, place) => {
    placed(ctx, { y: -height - scale * 1.7 - (place + 0.5) * tall, turn: place % 2 ? 0.02 : -0.025 }, () => {
      box(ctx, -148, -tall * 0.46, 296, tall * 0.92, 12, colourOf(medallist.members[0]), 6);
      write(ctx, nameOf(medallist), 0, 2, tall * 0.62, palette.ink, 272);
    });
  });
}

/** A room that played together stands side by side, on no step. */
function drawRoom(ctx: Context, { placings, together }: MatchResult): void {
  const people = placings.slice(0, MOST_IN_A_ROW);
  const apart = Math.min(STEP_WIDTH, (SIDE - 120) / people.length);
  people.forEach((person, place) => {
    const protester = { ...protesterOf(person), pose: together === 'won' ? ('cheering' as const) : ('egged' as const) };
    placed(ctx, { x: (place - (people.length - 1) / 2) * apart, scale: 230 }, () => drawProtester(ctx, protester));
  });
}

/** Centred, and smaller if it would be wider than `widest`. Any colour but ink gets an outline. */
function write(ctx: Context, text: string, x: number, y: number, size: number, colour: string, widest: number): void {
  ctx.font = `${size}px ${DISPLAY_FONT}`;
  const fitted = size * Math.min(1, widest / ctx.measureText(text).width);
  Object.assign(ctx, { font: `${fitted}px ${DISPLAY_FONT}`, textAlign: 'center', textBaseline: 'middle' });
  Object.assign(ctx, { lineJoin: 'round', lineWidth: fitted / 5, strokeStyle: palette.ink, fillStyle: colour });
  if (colour !== palette.ink) ctx.strokeText(text, x, y);
  ctx.fillText(text, x, y);
}
