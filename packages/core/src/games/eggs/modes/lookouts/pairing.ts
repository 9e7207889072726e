import type { PlayerId } from '../../../../game.ts';
import type { Random } from '../../../../random.ts';

export interface Member {
  id: PlayerId;
  team: number | null;
  yard: 'searching' | 'clear' | 'none';
}

/** A few shuffles nearly always find an order in which nobody has the same neighbour as before. */
const SHUFFLES = 12;

/** The order in which a wave's players look out for each other: each for the next, and the last for the first. */
export function nextOrder(players: PlayerId[], last: PlayerId[], random: Random): PlayerId[] {
  const after = (order: PlayerId[], id: PlayerId): PlayerId | undefined =>
    order[(order.indexOf(id) + 1) % order.length];
  // Of three, only the reverse is new.
  const reversed = [...players].sort((a, b) => last.indexOf(b) - last.indexOf(a));
  const orders = [...Array.from({ length: SHUFFLES }, () => random.shuffled(players)), reversed];
  const repeats = orders.map((order) => order.filter((id) => after(order, id) === after(last, id)).length);
  return orders[repeats.indexOf(Math.min(...repeats))] ?? reversed;
}

/**
 * Whose yard each of those present is shown: the next in their ring that is not done, or else the next in any ring.
 * So whoever is searching has at least the one before them as a lookout, whoever has finished or gone.
 */
export function pairUp(present: Member[]): Record<PlayerId, PlayerId> {
  const watching: Record<PlayerId, PlayerId> = {};
  for (const ring of ringsOf(present)) {
    for (const member of ring) {
      const others = [...following(member, ring), ...following(member, present)];
      const friend = others.find(({ yard }) => yard === 'searching') ?? others.find(({ yard }) => yard === 'clear');
      if (friend) watching[member.id] = friend.id;
    }
  }
  return watching;
}

/** A ring for each team. Those with no teammate here make one of their own, and one who is left over joins the first. */
function ringsOf(present: Member[]): Member[][] {
  const teams = [...new Set(present.map(({ team }) => team))].map((team) => present.filter((one) => one.team === team));
  const [first = [], ...rest] = teams.filter(({ length }) => length > 1);
  const loners = teams.filter(({ length }) => length === 1).flat();
  return loners.length === 1 ? [[...first, ...loners], ...rest] : [first, ...rest, loners];
}

function following(member: Member, ring: Member[]): Member[] {
  const at = ring.indexOf(member);
  return [...ring.slice(at + 1), ...ring.slice(0, at)];
}
