import type { Cell } from '@oscurilandia/core';
import { type Field, pathBetween } from '@oscurilandia/core/games/tactics';
import { drawNumber } from '../../art/lettering.ts';
import { progressOf } from '../../art/motion.ts';
import { palette } from '../../art/palette.ts';
import { type Context, placed } from '../../art/pen.ts';
import { along } from '../../art/route.ts';
import { drawDust, drawImpact, drawMissile, drawSparkles, isThrown } from './art/effects.ts';
import { drawItemIcon } from './art/items.ts';
import { AFTERGLOW_MS, type Beat, LANDS_AT } from './timeline.ts';

export function centreOf({ row, column }: Cell): { x: number; y: number } {
  return { x: column + 0.5, y: row + 0.45 };
}

/** Arrows and spells go round walls, as distance does. */
export function drawFlight(ctx: Context, field: Field, { event }: Beat, progress: number): void {
  if (!('target' in event)) return;
  const point = along(pathBetween(field, event.unit, event.target), progress);
  if (event.type === 'give') placed(ctx, { ...centreOf(point), scale: 0.55 }, () => drawItemIcon(ctx, event.item));
  else if (event.type === 'heal') placed(ctx, centreOf(point), () => drawSparkles(ctx, 0.4));
  else if (isThrown(event.weapon)) {
    placed(ctx, { ...centreOf(point), turn: point.heading }, () => drawMissile(ctx, event.weapon));
  }
}

/** The sparks, dust and numbers that a beat leaves once it has landed. */
export function drawAfterglow(ctx: Context, { event, startsAt, duration }: Beat, time: number): void {
  const landedAt = startsAt + duration * LANDS_AT;
  if (time < landedAt) return;
  // A beat of no length is for someone who prefers stillness: its number stands still, and there are no sparks.
  const glow = duration === 0 ? 0.4 : progressOf(time, landedAt, AFTERGLOW_MS);
  const spark = glow * 2.5;
  const fallen = event.type === 'out' ? event.units : event.type === 'fall' ? [event.unit] : [];
  if (spark < 1) for (const unit of fallen) placed(ctx, centreOf(unit), () => drawDust(ctx, spark));
  if (!('hp' in event)) return;
  const { x, y } = centreOf(event.target);
  const isStrong = event.type !== 'heal' && event.edge === 'strong';
  if (spark < 1) {
    placed(ctx, { x, y }, () =>
      event.type === 'heal' ? drawSparkles(ctx, spark) : drawImpact(ctx, spark, isStrong ? 1.2 : 0.8),
    );
  }
  const [text, colour] =
    event.type === 'heal' ? [`+${event.amount}`, '#7fe6b6'] : [`-${event.damage}`, isStrong ? palette.yolk : '#fff'];
  placed(ctx, { x, y: Math.max(0.25, y - 0.25 - glow * 0.3), alpha: Math.min(1, (1 - glow) * 4) }, () =>
    drawNumber(ctx, text, isStrong ? 0.46 : 0.38, colour),
  );
}
