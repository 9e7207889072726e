import type { BotLevel, Moment, Ms, PlayerId } from '../../../../game.ts';
import { planThrow, TEMPERAMENTS } from '../../bot.ts';
import { limousineAt, MOST_LIMOUSINE_HITS } from './limousine.ts';
import { type ChaseView, type HuntView, type PartyTypes, SMEAR_SHIELD_MS } from './view.ts';

type Plan = { command: PartyTypes['command']; afterMs: Ms };

/** How long a bot loses to wiping its board. */
const WIPE_MS: Ms = 1500;
/** How far from the limousine's middle its egg may stray, in cells. */
const STRAY: Record<BotLevel, number> = { easy: 4.5, normal: 3, hard: 2 };

export function planPartyMove(
  seat: PlayerId,
  view: PartyTypes['view'],
  level: BotLevel,
  moment: Moment,
): Plan | undefined {
  if ('limousine' in view)
    return planChase(view, moment.random.between(...TEMPERAMENTS[level].aimMs), STRAY[level], moment);
  const plan = planThrow(seat, view, level, moment);
  return plan && withSpecials(plan, seat, view, moment.now);
}

/** Uses the special egg in hand, if there is one, and loses time to a smear. */
export function withSpecials(plan: Plan, seat: PlayerId, view: HuntView, now: Ms): Plan {
  const { special, smears } = view;
  const smearedAt = (player: PlayerId): Ms => smears[player]?.at ?? Number.NEGATIVE_INFINITY;
  const afterMs = plan.afterMs + Math.max(0, smearedAt(seat) + WIPE_MS - now);
  if (special !== 'rotten') {
    return {
      afterMs,
      command: special && plan.command.type === 'throw' ? { ...plan.command, egg: special } : plan.command,
    };
  }
  const hitsOf = (player: PlayerId): number => view.tallies[player]?.hits ?? 0;
  const [player] = view.rivals
    .filter((rival) => now >= smearedAt(rival) + SMEAR_SHIELD_MS)
    .sort((a, b) => hitsOf(b) - hitsOf(a));
  return player ? { afterMs: Math.round(afterMs / 2), command: { type: 'smear', player } } : { ...plan, afterMs };
}

/** Aims at where the limousine will be when the egg lands, give or take `stray` cells. */
export function planChase(
  view: ChaseView & { options: { flightMs: Ms } },
  aimMs: Ms,
  stray: number,
  { now, random }: Moment,
): Plan | undefined {
  const size = view.board.length;
  const afterMs = Math.max(0, view.opensAt - now) + aimMs;
  const place = limousineAt(view.limousine, size, now + afterMs + view.options.flightMs);
  if (!place || view.endedAt !== null || view.limousineHits === MOST_LIMOUSINE_HITS) return undefined;
  const column = Math.floor(place.middle + (2 * random.fraction() - 1) * stray);
  return { command: { type: 'throw', row: place.row, column: Math.min(size - 1, Math.max(0, column)) }, afterMs };
}
