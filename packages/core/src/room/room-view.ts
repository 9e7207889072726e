import type { Room } from './room.ts';
import { isPresent } from './seat.ts';
import type { PlayerView, RoomView } from './vocabulary.ts';

/** Built field by field, so that nothing added to a seat reaches a client by accident. */
export function viewOfRoom({ seating, evening, clock, spectators }: Room): RoomView {
  const { game } = evening;
  const placings = new Map(evening.placings().map((placing) => [placing.seat, placing]));
  const lineup = new Set(seating.lineup(game.seats.max));
  const players = seating.seated.map(
    (seat): PlayerView => ({
      id: seat.id,
      name: seat.name,
      look: seat.look,
      bot: seat.bot,
      connected: isPresent(seat),
      team: seat.team,
      score: placings.get(seat)?.score ?? 0,
      rank: placings.get(seat)?.rank ?? null,
      total: seat.total,
      wins: seat.wins,
      playsNext: lineup.has(seat),
      loadout: seat.loadouts[game.id] ?? null,
    }),
  );
  return {
    host: seating.state.host,
    game: game.id,
    options: evening.options,
    phase: evening.state.phase,
    deal: evening.deal,
    paused: evening.state.paused,
    clockRunning: clock.state.running,
    locked: seating.state.locked,
    keepHost: seating.state.keepHost,
    teams: seating.state.teams,
    matchesPlayed: evening.state.matchesPlayed,
    spectators: [...spectators.values()].reduce((sum, count) => sum + count, 0),
    players,
    removed: seating.state.seats.filter(({ status }) => status === 'removed').map(({ id, name }) => ({ id, name })),
  };
}
