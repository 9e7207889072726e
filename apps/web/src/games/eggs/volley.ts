import type { Cell, Ms, PlayerId } from '@oscurilandia/core';
import type { Hit } from '@oscurilandia/core/games/eggs';
import { drawEgg } from '../../art/egg.ts';
import { drawNumber } from '../../art/lettering.ts';
import { palette } from '../../art/palette.ts';
import { type Context, disc, placed } from '../../art/pen.ts';
import type { Frame } from '../../board/layer.tsx';
import type { Viewport } from '../../board/viewport.ts';
import { between, prefersStillness, progressOf } from '../../ui/motion.ts';
import { drawBurst } from './art/bursts.ts';
import type { Crowd } from './crowd.ts';
import { accentOf } from './plaza-contents.ts';

/** Another player's egg has already landed when we hear of it, so its arc is only a flourish. */
const QUICK_ARC_MS: Ms = 220;
const SWING_MS: Ms = 380;
const POINTS_MS: Ms = 1100;
const BURST_MS = { miss: 350, hit: 450, disabled: 1000 } as const;
/** An egg whose answer is late waits here, just short of the ground. */
const HOVER = 0.94;

interface Toss {
  player: PlayerId;
  colour: string;
  cell: Cell;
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
  #flights: Flight[] = [];
  #impacts: Impact[] = [];

  /** Your own egg, from the tap. Call the result once the server has answered. */
  launch(toss: Omit<Toss, 'startedAt'>, flightMs: Ms): () => void {
    const duration = Math.max(flightMs, QUICK_ARC_MS);
    const flight = { ...toss, startedAt: performance.now(), duration, isAwaitingAnswer: true };
    this.#flights.push(flight);
    return () => {
      flight.isAwaitingAnswer = false;
    };
  }

  land(toss: Omit<Toss, 'startedAt'>, hit: Hit | undefined, isOwn: boolean): void {
    const now = performance.now();
    if (!isOwn) this.#flights.push({ ...toss, startedAt: now, duration: QUICK_ARC_MS, isAwaitingAnswer: false });
    this.#impacts.push({ ...toss, startedAt: now + (isOwn ? 0 : QUICK_ARC_MS), hit, isOwn });
  }

  /** In pixels, crowd included. True while anything still moves. */
  draw(ctx: Context, { time, viewport }: Frame, crowd: Crowd): boolean {
    this.#flights = this.#flights.filter(
      (flight) => flight.isAwaitingAnswer || time < flight.startedAt + Math.max(flight.duration, SWING_MS),
    );
    this.#impacts = this.#impacts.filter(({ startedAt, hit }) => time < startedAt + (hit ? POINTS_MS : BURST_MS.miss));
    const isStill = prefersStillness();
    const swings = new Map(
      this.#flights.map(({ player, startedAt }) => [player, progressOf(time, startedAt, SWING_MS)]),
    );
    const scorers = this.#impacts.flatMap(({ player, hit }) => (hit ? player : []));
    crowd.draw(ctx, isStill ? new Map() : swings, scorers);
    for (const impact of this.#impacts) if (!isStill) drawImpact(ctx, viewport, impact, time);
    for (const flight of this.#flights) drawFlight(ctx, viewport, crowd, flight, time);
    for (const impact of this.#impacts) drawPoints(ctx, viewport, impact, time);
    return this.#flights.length + this.#impacts.length > 0;
  }
}

function drawFlight(ctx: Context, viewport: Viewport, crowd: Crowd, flight: Flight, time: number): void {
  const progress = Math.min(progressOf(time, flight.startedAt, flight.duration), flight.isAwaitingAnswer ? HOVER : 1);
  if (progress === 1) return;
  const from = crowd.handOf(flight.player);
  const to = viewport.centreOf(flight.cell);
  const size = Math.max(viewport.cell, 22);
  if (flight.isAwaitingAnswer) disc(ctx, to.x, to.y, viewport.cell * (0.14 + 0.2 * progress), `${palette.ink}55`, 0);
  if (prefersStillness()) return;
  const lift = viewport.window.height * 0.1 + Math.abs(from.y - to.y) * 0.16;
  const at = (share: number) => {
    const height = 4 * share * (1 - share);
    return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) - height * lift, height };
  };
  for (let behind = 1; behind <= 5 && progress > behind * 0.045; behind++) {
    const { x, y } = at(progress - behind * 0.045);
    disc(ctx, x, y, size * (0.17 - behind * 0.022), flight.colour, 1);
  }
  const { x, y, height } = at(progress);
  placed(ctx, { x, y, turn: (time - flight.startedAt) / 55, scale: size * (0.95 + height * 0.75) }, () => drawEgg(ctx));
}

function drawImpact(ctx: Context, viewport: Viewport, { cell, hit, colour, startedAt }: Impact, time: number): void {
  const kind = hit?.wreck ? 'disabled' : hit ? 'hit' : 'miss';
  const ink = (hit?.wreck && accentOf(hit.wreck)) ?? colour;
  // Trupallas fall all the time, so they burst smaller.
  const scale = viewport.cell * (hit?.kind === 'T' ? 0.55 : 1);
  placed(ctx, { ...viewport.centreOf(cell), scale }, () =>
    drawBurst(ctx, kind, (time - startedAt) / BURST_MS[kind], ink, cell.row * 31 + cell.column),
  );
}

function drawPoints(
  ctx: Context,
  viewport: Viewport,
  { cell, hit, colour, isOwn, startedAt }: Impact,
  time: number,
): void {
  if (!hit || time < startedAt) return;
  const progress = progressOf(time, startedAt, POINTS_MS);
  const size = Math.max(viewport.cell, 24) * (isOwn ? 1.05 : 0.7) * (hit.points > 5 ? 1.3 : 1);
  const { x, y } = viewport.centreOf(cell);
  const rise = prefersStillness() ? 0.8 : 0.5 + Math.sqrt(progress);
  placed(ctx, { x, y: Math.max(size / 2, y - size * rise), alpha: Math.min(1, (1 - progress) * 4) }, () =>
    drawNumber(ctx, `+${hit.points}`, size, colour),
  );
}
