import type { NodeId } from './entry.ts';
import type { RoomParts } from './host-commands.ts';
import type { MatchClock } from './match-clock.ts';
import { isPresent } from './seat.ts';
import { isClass, type Phase, type PlayerView, type RoomView } from './vocabulary.ts';

interface Shown extends RoomParts {
  clock: MatchClock;
  spectators: Map<NodeId, number>;
  phase: Phase;
}

/** Built field by field, so that nothing added to a seat reaches a client by accident. */
export function viewOfRoom({ seating, matches, next, night, clock, spectators, phase }: Shown): RoomView {
  const { game } = next;
  const { ranking, running } = matches;
  const teamPlay = (running?.game ?? game).teams ?? 'sum';
  const placings = new Map(ranking.map((row) => [row.id, row]));
  const lineup = new Set(seating.lineup(game.seats.max));
  const players = seating.seated.map(
    (seat): PlayerView => ({
      id: seat.id,
      name: seat.name,
      look: seat.look,
      ...(seat.figure && { figure: seat.figure }),
      bot: seat.bot,
      ...(seat.isProgram && { isProgram: true }),
      connected: isPresent(seat),
      team: matches.teamOf(seat),
      score: placings.get(seat.id)?.score ?? 0,
      rank: placings.get(seat.id)?.rank ?? null,
      reserve: placings.get(seat.id)?.reserve,
      total: night.tallyOf(seat.id).score,
      wins: night.tallyOf(seat.id).wins,
      playsNext: lineup.has(seat),
      sitsOut: seat.sitsOut,
      ...(seat.isNameFixed && { isNameFixed: true }),
      loadout: seat.loadouts[game.id] ?? null,
    }),
  );
  return {
    host: seating.state.host,
    teacher: isClass(seating.state.house) || seating.hasRealNames ? seating.state.teacher : null,
    game: game.id,
    options: (running ?? next).options,
    phase,
    deal: matches.deal,
    paused: matches.state.paused,
    clockRunning: clock.state.running,
    locked: seating.state.locked,
    keepHost: seating.state.keepHost,
    teams: teamPlay === 'none' ? 0 : seating.state.teams,
    teamPlay,
    matchesPlayed: matches.state.matchesPlayed,
    spectators: [...spectators.values()].reduce((sum, count) => sum + count, 0),
    players,
    removed: seating.state.seats.filter(({ status }) => status === 'removed').map(({ id, name }) => ({ id, name })),
    departed: ranking.filter(({ id, sameAs }) => (!sameAs || !running) && !players.some((player) => player.id === id)),
    result: matches.state.result,
    house: seating.state.house,
    night: night.state.number,
    discarded: night.state.discarded,
    absent: night.absent,
    amendments: matches.state.amendments,
    playlist: night.state.playlist,
    idleSince: night.state.idleSince,
  };
}
