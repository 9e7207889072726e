import { type Cell, type PlayerId, sameCell } from '@oscurilandia/core';
import { type Field, forecast, heldBy, pathBetween, type Unit, type UnitId } from '@oscurilandia/core/games/tactics';
import { palette } from '../../art/palette.ts';
import { type Context, placed, shape } from '../../art/pen.ts';
import { progressOf } from '../../ui/motion.ts';
import { drawEdge, drawHealth, drawNumber, drawReadyFlag, type Livery } from './art/badges.ts';
import { drawDust, drawImpact, drawMissile, drawSparkles, isThrown } from './art/effects.ts';
import type { Costume } from './art/figures.ts';
import { drawItemIcon } from './art/items.ts';
import { Sprites } from './art/sprites.ts';
import type { Plan } from './plans.ts';
import { along, type Pose, poseDuring, restingPose } from './poses.ts';
import { AFTERGLOW_MS, type Beat, LANDS_AT, Timeline, unitsAfter } from './timeline.ts';

const GROUND = 'M-.37 0a.37.13 0 1 0 .74 0a.37.13 0 1 0-.74 0Z';

export interface Scene {
  field: Field;
  units: readonly Unit[];
  turn: PlayerId | null;
  /** The units of the player to move that can still act. */
  ready: ReadonlySet<UnitId>;
  plans: readonly Plan[];
  /** The plan being considered. */
  plan: Plan | undefined;
  liveryOf(player: PlayerId): Livery;
}

export function costumeOf(unit: Unit, colour: string): Costume {
  return { kind: unit.kind, colour, held: heldBy(unit).kind, isLaden: unit.items.length > 0 };
}

/** Draws the units: as the timeline has them while it plays, and otherwise as the view does. */
export class Stage {
  readonly timeline = new Timeline();
  readonly #sprites = new Sprites();

  /** Returns whether anything is still moving. */
  draw(ctx: Context, time: number, scene: Scene): boolean {
    const cellPixels = ctx.getTransform().a;
    const beat = this.timeline.current(time);
    const progress = beat ? progressOf(time, beat.startsAt, beat.duration) : 0;
    const hasLanded = beat && 'hp' in beat.event && progress >= LANDS_AT;
    const units = hasLanded ? unitsAfter(beat.units, beat.event) : (beat?.units ?? scene.units);
    const posed = units.map((unit) => {
      const rest = restingPose(unit, units);
      return { unit, pose: beat ? poseDuring(unit, rest, beat.event, progress) : rest };
    });

    for (const { unit, pose } of posed.sort((a, b) => a.pose.row - b.pose.row)) {
      const isActing = beat !== undefined && 'unit' in beat.event && beat.event.unit.id === unit.id;
      const isReady = scene.ready.has(unit.id);
      const isSpent = unit.owner === scene.turn && !isReady && !isActing && (unit.moved || unit.acted);
      const livery = scene.liveryOf(unit.owner);
      placed(ctx, { x: pose.column, y: pose.row, alpha: pose.alpha ?? 1 }, () => {
        placed(ctx, { x: 0.5, y: 0.76 }, () => shape(ctx, GROUND, '#14122b2e', 0));
        this.#drawFigure(ctx, cellPixels, costumeOf(unit, livery.colour), pose, isSpent);
        drawHealth(ctx, unit.hp, unit.maxHp, livery);
        if (isReady) placed(ctx, { x: pose.facesLeft ? 0.87 : 0.13, y: 0.14 }, () => drawReadyFlag(ctx));
      });
    }
    if (!beat) this.#drawPlans(ctx, cellPixels, scene);
    if (beat && progress < LANDS_AT) drawFlight(ctx, scene.field, beat, progress / LANDS_AT);
    const showing = this.timeline.showing(time);
    for (const shown of showing) drawAfterglow(ctx, shown, time);
    return showing.length > 0;
  }

  #drawFigure(ctx: Context, cellPixels: number, costume: Costume, pose: Pose, isSpent = false): void {
    placed(ctx, { x: 0.5, y: 0.82 - (pose.hop ?? 0) }, () => {
      if (pose.facesLeft) ctx.scale(-1, 1);
      ctx.rotate(pose.tilt ?? 0);
      this.#sprites.stamp(ctx, cellPixels, costume, pose.isStruck ? 'struck' : isSpent ? 'spent' : undefined);
    });
  }

  /** How each target would take the blow, and a ghost on the cell that it would come from. */
  #drawPlans(ctx: Context, cellPixels: number, { field, units, plans, plan, liveryOf }: Scene): void {
    for (const target of units) {
      const attack = (plan ? [plan] : plans).find((other) => other.type === 'attack' && other.target.id === target.id);
      if (!attack) continue;
      const { edge } = forecast(field, attack.actor, target).strike;
      placed(ctx, { x: target.column + 0.82, y: target.row + 0.18, scale: 0.32 }, () => drawEdge(ctx, edge));
    }
    if (!plan || units.some((unit) => sameCell(unit, plan.actor))) return;
    const { actor, target } = plan;
    placed(ctx, { x: actor.column, y: actor.row, alpha: 0.7 }, () =>
      this.#drawFigure(ctx, cellPixels, costumeOf(actor, liveryOf(actor.owner).colour), restingPose(actor, [target])),
    );
  }
}

function centreOf({ row, column }: Cell): { x: number; y: number } {
  return { x: column + 0.5, y: row + 0.45 };
}

/** Arrows and spells go round walls, as distance does. */
function drawFlight(ctx: Context, field: Field, { event }: Beat, progress: number): void {
  if (!('target' in event)) return;
  const point = along(pathBetween(field, event.unit, event.target), progress);
  if (event.type === 'give') placed(ctx, { ...centreOf(point), scale: 0.55 }, () => drawItemIcon(ctx, event.item));
  else if (event.type === 'heal') placed(ctx, centreOf(point), () => drawSparkles(ctx, 0.4));
  else if (isThrown(event.weapon)) {
    placed(ctx, { ...centreOf(point), turn: point.heading }, () => drawMissile(ctx, event.weapon));
  }
}

function drawAfterglow(ctx: Context, { event, startsAt, duration }: Beat, time: number): void {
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
  placed(ctx, { x, y: Math.max(0.25, y - 0.1 - glow * 0.45), alpha: Math.min(1, (1 - glow) * 4) }, () =>
    drawNumber(ctx, text, isStrong ? 0.56 : 0.44, colour),
  );
}
