import type { BotLevel, BotPlan, Moment, Ms, PlayerId } from '../../../../game.ts';
import { provenCells } from '../../solver/index.ts';
import type { LookoutsTypes } from './view.ts';

/** A person's pace: from a friend's egg to the next call, and from a call to the throw. */
const PACES: Record<BotLevel, Record<'callMs' | 'throwMs', [least: Ms, most: Ms]>> = {
  easy: { callMs: [2500, 4500], throwMs: [700, 1300] },
  normal: { callMs: [1800, 3200], throwMs: [500, 900] },
  hard: { callMs: [1200, 2000], throwMs: [300, 600] },
};

/** It throws where it is told, right or wrong, and points only at what the clues prove. */
export function planLookout(
  seat: PlayerId,
  { endedAt, pointed, watching, searching }: LookoutsTypes['view'],
  level: BotLevel,
  { now, random }: Moment,
): BotPlan<LookoutsTypes> | undefined {
  const { callMs, throwMs } = PACES[level];
  if (endedAt !== null) return undefined;
  if (pointed) return { command: { type: 'throw', ...pointed }, afterMs: random.between(...throwMs) };
  if (!watching?.canPoint || watching.pointed || !searching.includes(watching.player)) return undefined;
  const [cell] = provenCells(watching, 2);
  // Those who have come to help leave the first word to the yard's own lookout.
  const waitMs = random.between(...callMs) * (watching.lookouts[0] === seat ? 1 : 2);
  return cell && { command: { type: 'point', ...cell }, afterMs: watching.lastEggAt + waitMs - now };
}
