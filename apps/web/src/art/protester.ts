import type { Figure } from '@oscurilandia/core/room';
import { drawEgg, drawFriedEgg } from './egg.ts';
import { drawHumanHead, drawRobotHead, figureOfLook, type Mood, SKINS, TIN } from './head.ts';
import { palette } from './palette.ts';
import { type Context, cycle, disc, placed, shape, tube } from './pen.ts';
import { drawSign } from './teams.ts';

const { paper, ember, yolk } = palette;
const DENIM = '#7480d6';

export type Pose = 'ready' | 'portrait' | 'cheering' | 'picketing' | 'egged';

const MOODS: Partial<Record<Pose, Mood>> = { cheering: 'glad', egged: 'egged' };

export interface Protester {
  colour: string;
  look: number;
  bot: boolean;
  /** Without one, `look` picks it. */
  figure?: Figure | undefined;
  /** Its sign goes on the shirt. */
  team?: number | null | undefined;
  pose?: Pose;
  /** From 0 to 1 through the swing. At both ends the arm is at rest, with an egg in hand. */
  throwing: number;
}

/** The origin is between the feet. The throw goes to the right: mirror the context to throw left. */
export function drawProtester(ctx: Context, protester: Protester): void {
  const { colour, look, bot, throwing, team = null, pose = 'ready' } = protester;
  const figure = protester.figure ?? figureOfLook(look);
  const midThrow = throwing > 0 && throwing < 1;
  // The root makes the arm snap out and come back slowly.
  const swing = midThrow ? Math.sin(Math.sqrt(throwing) * Math.PI) : 0;
  const holdsPole = pose === 'picketing' || pose === 'egged';
  const drawRaisedArm = (holdsEgg: boolean): void =>
    placed(ctx, { x: 0.2, y: -0.38, turn: 0.72 + swing * 1.1 }, () => {
      tube(ctx, 'M0 0q.05-.15 0-.34', bot ? TIN : colour, 0.11);
      disc(ctx, 0, -0.36, 0.08, bot ? TIN : cycle(SKINS, figure.skin), 0.05);
      if (holdsEgg) placed(ctx, { x: -0.04, y: -0.53, turn: -0.5, scale: 0.56 }, () => drawEgg(ctx));
    });
  tube(ctx, 'M-.11-.36l-.04.26M.11-.36l.04.26', bot ? TIN : DENIM, bot ? 0.08 : 0.14);
  tube(ctx, 'M-.14-.07h-.09M.14-.07h.09', bot ? colour : paper, 0.08);
  placed(ctx, { y: -0.33, turn: swing * 0.22 }, () => {
    if (holdsPole) tube(ctx, 'M.43-.45V-1.5', '#c98a52', 0.05);
    if (pose === 'cheering') {
      placed(ctx, {}, () => {
        ctx.scale(-1, 1);
        drawRaisedArm(false);
      });
    } else tube(ctx, 'M-.2-.4l-.2.15l.12.13', bot ? TIN : colour, 0.11);
    if (pose !== 'portrait') drawRaisedArm(!midThrow && pose === 'ready');
    shape(ctx, bot ? 'M-.26.02v-.5h.52v.5Z' : 'M-.27.02L-.25-.36Q-.23-.5 0-.5T.25-.36L.27.02Z', colour);
    if (team === null) {
      disc(ctx, 0, -0.18, 0.1, paper, bot ? 0.04 : 0);
      disc(ctx, 0, -0.18, 0.05, bot ? ember : yolk, 0);
    } else placed(ctx, { y: -0.21 }, () => drawSign(ctx, team, 0.32, '#fff'));
    placed(ctx, { x: -0.04, y: -0.77 }, () => {
      const mood = midThrow ? 'shouting' : (MOODS[pose] ?? 'keen');
      if (bot) drawRobotHead(ctx, colour, look);
      else drawHumanHead(ctx, figure, colour, mood);
      if (pose === 'egged') placed(ctx, { x: 0.08, y: -0.27, turn: 0.4, scale: 0.72 }, () => drawFriedEgg(ctx));
    });
  });
}
