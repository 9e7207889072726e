import { type PlayerId, sameCell } from '@oscurilandia/core';
import { type Field, forecast, heldBy, type Unit, type UnitId, unitsAfter } from '@oscurilandia/core/games/tactics';
import { prefersStillness, progressOf } from '../../art/motion.ts';
import { type Context, placed, shape } from '../../art/pen.ts';
import { Sprites } from '../../art/sprites.ts';
import { drawEdge, drawHealth, drawReadyFlag, drawReceiver, type Livery } from './art/badges.ts';
import { drawHearts } from './art/effects.ts';
import type { Costume } from './art/figures.ts';
import { stampFigure } from './art/stamps.ts';
import { centreOf, drawAfterglow, drawFlight } from './flourishes.ts';
import type { Plan } from './plans.ts';
import { type Pose, poseDuring, restingPose, takesPart } from './poses.ts';
import { LANDS_AT, Timeline } from './timeline.ts';

const PRANCE_MS = 700;
const GROUND = 'M-.37 0a.37.13 0 1 0 .74 0a.37.13 0 1 0-.74 0Z';

export interface Scene {
  field: Field;
  units: readonly Unit[];
  turn: PlayerId | null;
  /** The units of the player to move that can still act. */
  ready: ReadonlySet<UnitId>;
  selected: Unit | undefined;
  plans: readonly Plan[];
  /** The plan being considered. */
  plan: Plan | undefined;
  /** Those who could take the item on offer. */
  receivers?: readonly Unit[];
  liveryOf(player: PlayerId): Livery;
}

export function costumeOf(unit: Unit, colour: string): Costume {
  return { kind: unit.kind, colour, held: heldBy(unit).kind, isLaden: unit.items.length > 0 };
}

/** Draws the units: as the timeline has them while it plays, and otherwise as the view does. */
export class Stage {
  readonly timeline = new Timeline();
  readonly #sprites = new Sprites();
  #picked: { id: UnitId | undefined; at: number } = { id: undefined, at: 0 };

  /** Returns whether anything is still moving. */
  draw(ctx: Context, time: number, scene: Scene): boolean {
    const cellPixels = ctx.getTransform().a;
    const beat = this.timeline.current(time);
    const progress = beat ? progressOf(time, beat.startsAt, beat.duration) : 0;
    const hasLanded = beat && 'hp' in beat.event && progress >= LANDS_AT;
    const units = hasLanded ? unitsAfter(beat.units, beat.event) : (beat?.units ?? scene.units);
    const prance = this.#pranceOf(scene.selected, time);
    const posed = units.map((unit) => {
      const rest = restingPose(unit, units);
      if (unit.id === scene.selected?.id) rest.hop = Math.abs(Math.sin(prance * Math.PI * 2)) * 0.16;
      return { unit, pose: beat ? poseDuring(unit, rest, beat.event, progress) : rest };
    });

    for (const { unit, pose } of posed.sort((a, b) => a.pose.row - b.pose.row)) {
      const isActing = beat !== undefined && takesPart(unit, beat.event);
      const isReady = scene.ready.has(unit.id);
      const isSpent = unit.owner === scene.turn && !isReady && !isActing && (unit.moved || unit.acted);
      const livery = scene.liveryOf(unit.owner);
      placed(ctx, { x: pose.column, y: pose.row, alpha: pose.alpha ?? 1 }, () => {
        placed(ctx, { x: 0.5, y: 0.76 }, () => shape(ctx, GROUND, '#14122b2e', 0));
        this.#drawFigure(ctx, cellPixels, costumeOf(unit, livery.colour), pose, isSpent);
        drawHealth(ctx, unit, livery, cellPixels / devicePixelRatio);
        if (isReady) placed(ctx, { x: pose.facesLeft ? 0.87 : 0.13, y: 0.14 }, () => drawReadyFlag(ctx));
      });
    }
    for (const { row, column } of scene.receivers ?? []) placed(ctx, { x: column, y: row }, () => drawReceiver(ctx));
    if (!beat) this.#drawPlans(ctx, cellPixels, scene);
    if (beat && progress < LANDS_AT) drawFlight(ctx, scene.field, beat, progress / LANDS_AT);
    const showing = this.timeline.showing(time);
    for (const shown of showing) drawAfterglow(ctx, shown, time);
    if (scene.selected && prance < 1) placed(ctx, centreOf(scene.selected), () => drawHearts(ctx, prance));
    return showing.length > 0 || prance < 1;
  }

  /** An alpaca is glad to be picked. This is how far through its prance it is, and 1 for anyone else. */
  #pranceOf(selected: Unit | undefined, time: number): number {
    if (selected?.id !== this.#picked.id) this.#picked = { id: selected?.id, at: time };
    return selected?.kind === 'alpaca' && !prefersStillness() ? progressOf(time, this.#picked.at, PRANCE_MS) : 1;
  }

  #drawFigure(ctx: Context, cellPixels: number, costume: Costume, pose: Pose, isSpent = false): void {
    placed(ctx, { x: 0.5, y: 0.82 - (pose.hop ?? 0) }, () => {
      if (pose.facesLeft) ctx.scale(-1, 1);
      ctx.rotate(pose.tilt ?? 0);
      stampFigure(ctx, this.#sprites, cellPixels, costume, pose.isStruck ? 'struck' : isSpent ? 'spent' : undefined);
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
