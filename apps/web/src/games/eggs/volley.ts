import type { Cell, Ms, PlayerId } from '@oscurilandia/core';
import type { Hit } from '@oscurilandia/core/games/eggs';
import { signal } from '@preact/signals';
import { drawEgg } from '../../art/egg.ts';
import { drawNumber } from '../../art/lettering.ts';
import { between, prefersStillness, progressOf } from '../../art/motion.ts';
import { palette } from '../../art/palette.ts';
import { type Context, disc, placed } from '../../art/pen.ts';
import type { Frame } from '../../board/layer.tsx';
import type { Point, Viewport } from '../../board/viewport.ts';
import type { SoundName } from '../../sound/sounds.ts';
import { drawBurst } from './art/bursts.ts';
import type { Crowd } from './crowd.ts';
import { accentOf } from './plaza-contents.ts';

/** Another player's egg has already landed when we hear of it, so its arc is only a flourish. */
const QUICK_ARC_MS: Ms = 220;
const SWING_MS: Ms = 380;
const POINTS_MS: Ms = 1100;
const PELT_MS: Ms = 450;
const SPLASH_MS: Ms = 900;
const BURST_MS = { miss: 350, hit: 450, disabled: 1000 } as const;
/** An egg whose answer is late waits here, just short of the ground. */
const HOVER = 0.94;

/** What sets a special egg apart, in the air and on the ground. */
export interface EggLook {
  /** Centred on the origin, in cells. */
  draw(ctx: Context): void;
  /** Times the height of an ordinary arc. */
  lift: number;
  /** Times the spin of an ordinary egg. */
  spin: number;
  /** Centred on the origin, in cells. Nothing is left when `progress` reaches 1. */
  splash(ctx: Context, progress: number): void;
  sound: SoundName;
}

type Throwers = Pick<Crowd, 'draw' | 'handOf'>;

interface Toss {
  player: PlayerId;
  colour: string;
  cell: Cell;
  /** Where it lands, in place of `cell`. */
  victim?: PlayerId;
  look?: EggLook | undefined;
  startedAt: number;
}

interface Flight extends Toss {
  duration: Ms;
  isAwaitingAnswer: boolean;
}

interface Impact extends Toss {
  hit: Hit | undefined;
  isOwn: boolean;
}

/** Everything that moves: eggs in the air, bursts and points. It decorates the state and never decides it. */
export class Volley {
  /** Changes whenever something starts to move, which is when a resting layer must wake. */
  readonly stirred = signal(0);
  #flights: Flight[] = [];
  #impacts: Impact[] = [];

  /** Your own egg, from the tap. Call the result once the server has answered. */
  launch(toss: Omit<Toss, 'startedAt'>, flightMs: Ms): () => void {
    const duration = Math.max(flightMs, QUICK_ARC_MS);
    const flight = { ...toss, startedAt: performance.now(), duration, isAwaitingAnswer: true };
    this.#flights.push(flight);
    this.stirred.value++;
    return () => {
      flight.isAwaitingAnswer = false;
    };
  }

  /** With an `arcMs` of 0, the egg was launched here and has already flown. */
  land(
    toss: Omit<Toss, 'startedAt'>,
    hit: Hit | null | undefined,
    isOwn: boolean,
    arcMs = isOwn ? 0 : QUICK_ARC_MS,
  ): void {
    const now = performance.now();
    if (arcMs > 0) this.#flights.push({ ...toss, startedAt: now, duration: arcMs, isAwaitingAnswer: false });
    this.#impacts.push({ ...toss, startedAt: now + arcMs, hit: hit ?? undefined, isOwn });
    this.stirred.value++;
  }

  /** An egg that one of the crowd throws at another. */
  pelt(player: PlayerId, victim: PlayerId, colour: string, look: EggLook): void {
    this.land({ player, victim, colour, look, cell: { row: 0, column: 0 } }, undefined, false, PELT_MS);
  }

  /** In pixels, crowd included. True while anything still moves. */
  draw(ctx: Context, { time, viewport }: Frame, crowd: Throwers): boolean {
    this.#flights = this.#flights.filter(
      (flight) => flight.isAwaitingAnswer || time < flight.startedAt + Math.max(flight.duration, SWING_MS),
    );
    this.#impacts = this.#impacts.filter(
      ({ startedAt, hit, look }) => time < startedAt + (hit || look ? POINTS_MS : BURST_MS.miss),
    );
    const isStill = prefersStillness();
    const swings = new Map(
      this.#flights.map(({ player, startedAt }) => [player, progressOf(time, startedAt, SWING_MS)]),
    );
    const scorers = this.#impacts.flatMap(({ player, hit }) => (hit ? player : []));
    crowd.draw(ctx, isStill ? new Map() : swings, scorers);
    for (const impact of this.#impacts) if (!isStill) drawImpact(ctx, viewport, crowd, impact, time);
    for (const flight of this.#flights) drawFlight(ctx, viewport, crowd, flight, time);
    for (const impact of this.#impacts) drawPoints(ctx, viewport, impact, time);
    return this.#flights.length + this.#impacts.length > 0;
  }
}

function targetOf({ cell, victim }: Toss, viewport: Viewport, crowd: Throwers): Point {
  return victim === undefined ? viewport.centreOf(cell) : crowd.handOf(victim);
}

function drawFlight(ctx: Context, viewport: Viewport, crowd: Throwers, flight: Flight, time: number): void {
  const progress = Math.min(progressOf(time, flight.startedAt, flight.duration), flight.isAwaitingAnswer ? HOVER : 1);
  if (progress === 1) return;
  const from = crowd.handOf(flight.player);
  const to = targetOf(flight, viewport, crowd);
  const size = Math.max(viewport.cell, 22);
  if (flight.isAwaitingAnswer) disc(ctx, to.x, to.y, viewport.cell * (0.14 + 0.2 * progress), `${palette.ink}55`, 0);
  if (prefersStillness()) return;
  const { draw = drawEgg, spin = 1, lift: height = 1 } = flight.look ?? {};
  const lift = (viewport.window.height * 0.1 + Math.abs(from.y - to.y) * 0.16) * height;
  const at = (share: number) => {
    const rise = 4 * share * (1 - share);
    return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) - rise * lift, rise };
  };
  for (let behind = 1; behind <= 5 && progress > behind * 0.045; behind++) {
    const { x, y } = at(progress - behind * 0.045);
    disc(ctx, x, y, size * (0.17 - behind * 0.022), flight.colour, 1);
  }
  const { x, y, rise } = at(progress);
  const scale = size * (0.95 + rise * 0.75) * (flight.look ? 1.5 : 1);
  placed(ctx, { x, y, turn: (spin * (time - flight.startedAt)) / 55, scale }, () => draw(ctx));
}

function drawImpact(ctx: Context, viewport: Viewport, crowd: Throwers, impact: Impact, time: number): void {
  const { cell, hit, colour, look, startedAt } = impact;
  const target = targetOf(impact, viewport, crowd);
  const splashed = (time - startedAt) / SPLASH_MS;
  if (look && splashed >= 0 && splashed < 1) {
    placed(ctx, { ...target, scale: viewport.cell }, () => look.splash(ctx, splashed));
  }
  const kind = hit?.wreck ? 'disabled' : hit ? 'hit' : 'miss';
  const ink = (hit?.wreck && accentOf(hit.wreck)) ?? colour;
  // Trupallas fall all the time, so they burst smaller.
  const scale = viewport.cell * (hit?.kind === 'T' ? 0.55 : 1);
  placed(ctx, { ...target, scale }, () =>
    drawBurst(ctx, kind, (time - startedAt) / BURST_MS[kind], ink, cell.row * 31 + cell.column),
  );
}

function drawPoints(
  ctx: Context,
  viewport: Viewport,
  { cell, hit, colour, isOwn, startedAt }: Impact,
  time: number,
): void {
  if (!hit?.points || time < startedAt) return;
  const progress = progressOf(time, startedAt, POINTS_MS);
  const size = Math.max(viewport.cell, 24) * (isOwn ? 1.05 : 0.7) * (hit.points > 5 ? 1.3 : 1);
  const { x, y } = viewport.centreOf(cell);
  const rise = prefersStillness() ? 0.8 : 0.5 + Math.sqrt(progress);
  placed(ctx, { x, y: Math.max(size / 2, y - size * rise), alpha: Math.min(1, (1 - progress) * 4) }, () =>
    drawNumber(ctx, `+${hit.points}`, size, colour),
  );
}
